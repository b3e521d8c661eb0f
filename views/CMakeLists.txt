add_compile_options(${PLOTLOOM_LIGHT_OPTIMISATION})

pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(plotloom-views STATIC ${sources})
target_link_libraries(plotloom-views PUBLIC plotloom-project Qt6::Widgets Qt6::Charts Qt6::Svg PRIVATE PkgConfig::Hunspell)
target_precompile_headers(plotloom-views PRIVATE ${PLOTLOOM_WIDGET_HEADERS})
set_target_properties(plotloom-views PROPERTIES AUTOMOC ON)

# These pass over every passage of a book for each frame or keystroke. g++ 12 crashes if they share the
# header that is precompiled with light optimisation.
set_source_files_properties(
    common/graph/card_style.cpp common/graph/graph_arrows.cpp common/graph/graph_cards.cpp
    common/graph/graph_scene.cpp write/outline.cpp
    PROPERTIES COMPILE_OPTIONS "${PLOTLOOM_FULL_OPTIMISATION}" SKIP_PRECOMPILE_HEADERS ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(plotloom-views look PREFIX / BASE ${resources}
                 FILES ${resources}/studio.qss ${resources}/icons/plotloom.svg)

find_path(BOOTSTRAP_ICONS_DIR diagram-3.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED
          DOC "The folder of Bootstrap Icons' SVG files")
# Each folder names the icons that it uses, one to a line, in its icons.txt.
file(GLOB iconLists CONFIGURE_DEPENDS */icons.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${iconLists})
foreach(iconList IN LISTS iconLists)
    file(STRINGS ${iconList} names)
    list(APPEND icons ${names})
endforeach()
list(REMOVE_DUPLICATES icons)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(plotloom-views icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
