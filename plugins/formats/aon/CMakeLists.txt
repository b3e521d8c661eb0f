plotloom_add_plugin(plotloom-markup)
