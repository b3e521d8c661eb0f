pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)
plotloom_add_plugin_library(plotloom-html plotloom-package PkgConfig::Gumbo)
