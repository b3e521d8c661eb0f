plotloom_add_plugin(plotloom-gamebook plotloom-state)
