plotloom_add_plugin(Eigen3::Eigen)
