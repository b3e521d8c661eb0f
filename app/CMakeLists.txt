add_compile_definitions(PLOTLOOM_VERSION="${PROJECT_VERSION}")

# Each program is a library, which the tests drive too, and a main().
file(GLOB cliSources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cliSources EXCLUDE REGEX "/main\\.cpp$")
add_library(plotloom-cli STATIC ${cliSources})
target_link_libraries(plotloom-cli PUBLIC plotloom-project PRIVATE CLI11::CLI11)
target_precompile_headers(plotloom-cli PRIVATE ${PLOTLOOM_CORE_HEADERS})

add_executable(plotloom cli/main.cpp)
target_link_libraries(plotloom PRIVATE plotloom-cli)
add_dependencies(plotloom plotloom-plugins)

install(TARGETS plotloom)
