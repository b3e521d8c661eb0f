plotloom_add_plugin_library(plotloom-factorisation plotloom-skills Eigen3::Eigen)
