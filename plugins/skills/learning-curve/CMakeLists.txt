plotloom_add_plugin(plotloom-skills Eigen3::Eigen)
