plotloom_add_plugin(plotloom-html plotloom-package)
