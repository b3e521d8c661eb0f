plotloom_add_plugin(plotloom-graph)
