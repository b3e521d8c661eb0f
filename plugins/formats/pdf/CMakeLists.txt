pkg_check_modules(Poppler REQUIRED IMPORTED_TARGET poppler-qt6)
plotloom_add_plugin(PkgConfig::Poppler Qt6::Gui)
