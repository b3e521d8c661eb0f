add_compile_options(${PLOTLOOM_LIGHT_OPTIMISATION})

# The HTTP service, which both programs can run.
pkg_check_modules(Httplib REQUIRED cpp-httplib)
file(GLOB serverSources CONFIGURE_DEPENDS server/*.cpp)
add_library(plotloom-server STATIC ${serverSources})
target_link_libraries(plotloom-server PUBLIC plotloom-project PRIVATE ${Httplib_LINK_LIBRARIES} $<$<PLATFORM_ID:Windows>:ws2_32>)
target_precompile_headers(plotloom-server REUSE_FROM plotloom-headers)
# Its header must see the definitions with which the library was built, and the precompiled headers have not.
set_source_files_properties(server/connection.cpp PROPERTIES
    COMPILE_OPTIONS "${Httplib_CFLAGS}" SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
set(webFiles reader.html reader.js reading.css openapi.json)
list(TRANSFORM webFiles PREPEND ${PROJECT_SOURCE_DIR}/resources/web/)
qt_add_resources(plotloom-server server PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${webFiles})

# Each program is a library, which the tests drive too, and a main().
file(GLOB cliSources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cliSources EXCLUDE REGEX "/main\\.cpp$")
add_library(plotloom-cli STATIC ${cliSources})
target_link_libraries(plotloom-cli PUBLIC plotloom-server PRIVATE CLI11::CLI11)
target_precompile_headers(plotloom-cli REUSE_FROM plotloom-headers)

add_executable(plotloom cli/main.cpp)
target_link_libraries(plotloom PRIVATE plotloom-cli)
add_dependencies(plotloom plotloom-plugins)

file(GLOB studioSources CONFIGURE_DEPENDS studio/*.cpp studio/*.h)
list(FILTER studioSources EXCLUDE REGEX "/main\\.cpp$")
add_library(plotloom-window STATIC ${studioSources})
target_link_libraries(plotloom-window PUBLIC plotloom-views plotloom-server)
target_precompile_headers(plotloom-window REUSE_FROM plotloom-views)
set_target_properties(plotloom-window PROPERTIES AUTOMOC ON)

add_executable(plotloom-studio WIN32 studio/main.cpp)
target_link_libraries(plotloom-studio PRIVATE plotloom-window)
add_dependencies(plotloom-studio plotloom-plugins)

set_property(SOURCE cli/command_line.cpp studio/main.cpp PROPERTY COMPILE_DEFINITIONS PLOTLOOM_VERSION="${PROJECT_VERSION}")
include(install.cmake)
