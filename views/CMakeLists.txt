add_compile_options(${PLOTLOOM_LIGHT_OPTIMISATION})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(plotloom-views STATIC ${sources})
target_link_libraries(plotloom-views PUBLIC plotloom-project Qt6::Widgets Qt6::Charts Qt6::Svg)
target_precompile_headers(plotloom-views PRIVATE ${PLOTLOOM_WIDGET_HEADERS})
set_target_properties(plotloom-views PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(plotloom-views look PREFIX / BASE ${resources}
                 FILES ${resources}/studio.qss ${resources}/icons/plotloom.svg)

find_path(BOOTSTRAP_ICONS_DIR diagram-3.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED
          DOC "The folder of Bootstrap Icons' SVG files")
set(icons
    arrow-counterclockwise arrow-right arrows-fullscreen book box-arrow-in-down box-arrow-up check-lg cpu diagram-3
    dice-5 exclamation-triangle-fill file-earmark-plus folder2-open graph-up info-circle map pencil-square people
    plus-lg star-fill table x-circle-fill)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(plotloom-views icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
