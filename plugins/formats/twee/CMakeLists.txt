plotloom_add_plugin(plotloom-twine plotloom-package)
