pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c)
plotloom_add_plugin(plotloom-html plotloom-package PkgConfig::Md4c)
