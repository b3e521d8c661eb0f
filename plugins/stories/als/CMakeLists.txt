plotloom_add_plugin(plotloom-factors)
