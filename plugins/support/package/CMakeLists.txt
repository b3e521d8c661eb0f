pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
plotloom_add_plugin_library(plotloom-package PkgConfig::Zip)
