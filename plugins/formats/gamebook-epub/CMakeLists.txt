pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
plotloom_add_plugin(plotloom-gamebook plotloom-markup PkgConfig::Zip)
