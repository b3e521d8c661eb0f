plotloom_add_plugin(plotloom-gamebook)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB pageFiles CONFIGURE_DEPENDS ${resources}/playable/*.*)
qt_add_resources(formats-playable playable PREFIX /playable-export BASE ${resources}
                 FILES ${pageFiles} ${resources}/web/reading.css)
