plotloom_add_plugin(plotloom-skills)
