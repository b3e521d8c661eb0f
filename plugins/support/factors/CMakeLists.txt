plotloom_add_plugin_library(plotloom-factors)
target_link_libraries(plotloom-factors PUBLIC Eigen3::Eigen)
# GCC 12 vectorises these loops only at -O3.
set_property(SOURCE normal_equations.cpp
             PROPERTY COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
