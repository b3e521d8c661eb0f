plotloom_add_plugin(plotloom-state)
