plotloom_add_plugin_library(plotloom-factors)
target_link_libraries(plotloom-factors PUBLIC Eigen3::Eigen)
# GCC 12 vectorises these loops only at -O3, and square roots only if they need not set errno.
set_property(SOURCE kernels.cpp normal_equations.cpp
             PROPERTY COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
set_property(SOURCE kernels.cpp APPEND PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)
set_property(SOURCE kernels.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
