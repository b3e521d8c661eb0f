# Charts for the screen and for files. Apart from the rest, because only these sources see Cairo.
pkg_check_modules(PangoCairo REQUIRED pangocairo)
file(GLOB figureSources CONFIGURE_DEPENDS figure/*.cpp)
add_library(plotloom-figure OBJECT ${figureSources})
target_include_directories(plotloom-figure SYSTEM PRIVATE ${PangoCairo_INCLUDE_DIRS})
target_link_libraries(plotloom-figure PRIVATE Qt6::Core tl::expected ${PangoCairo_LINK_LIBRARIES})
target_precompile_headers(plotloom-figure REUSE_FROM plotloom-headers)

pkg_check_modules(Zip REQUIRED libzip)

# What plugins link to: everything but the project.
file(GLOB modelSources CONFIGURE_DEPENDS
     core/*.cpp core/tables/*.cpp story/*.cpp story/layered/*.cpp story/plan/*.cpp prose/*.cpp drama/*.cpp
     mission/*.cpp battle/*.cpp study/*.cpp analysis/*.cpp extension/*.cpp)
add_library(plotloom-model SHARED ${modelSources})
target_link_libraries(plotloom-model PUBLIC Qt6::Core tl::expected
                      PRIVATE Boost::headers Eigen3::Eigen PkgConfig::Uchardet PkgConfig::Yaml)
target_link_libraries(plotloom-model PRIVATE plotloom-figure ${Zip_LINK_LIBRARIES})
target_compile_definitions(plotloom-model PRIVATE PLOTLOOM_PLUGIN_DIR="${PLOTLOOM_PLUGIN_DIR}")
target_precompile_headers(plotloom-model REUSE_FROM plotloom-headers)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(plotloom-model TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiledTranslations OPTIONS -silent)
qt_add_resources(plotloom-model translations
                 PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledTranslations})
qt_add_resources(plotloom-model prose
                 PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/prose/phrases.txt)
include(package.cmake)

file(GLOB_RECURSE projectSources CONFIGURE_DEPENDS project/*.cpp)
add_library(plotloom-project STATIC ${projectSources})
target_link_libraries(plotloom-project PUBLIC plotloom-model PRIVATE SQLiteCpp SQLite::SQLite3)
target_precompile_headers(plotloom-project REUSE_FROM plotloom-headers)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE exampleSources CONFIGURE_DEPENDS ${resources}/example/* ${resources}/domains/*)
qt_add_resources(plotloom-project example PREFIX / BASE ${resources} FILES ${exampleSources})
