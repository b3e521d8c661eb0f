plotloom_add_plugin(plotloom-package)
