find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set_property(SOURCE support/test.cpp PROPERTY COMPILE_DEFINITIONS PLOTLOOM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp)
add_library(plotloom-test-support STATIC ${supportSources})
target_link_libraries(plotloom-test-support PUBLIC plotloom-project Qt6::Test rapidcheck PRIVATE SQLiteCpp)
add_dependencies(plotloom-test-support plotloom-plugins)
# Tests spend their time in the product, so optimising them would only slow the build.
target_compile_options(plotloom-test-support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# Assertions name their file from the top of the tree, so that checkouts can share a compiler cache.
target_compile_options(plotloom-test-support
                       PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>)

# Builds the tests in some folders as one executable, and makes each PLOTLOOM_TEST class a CTest test.
function(plotloom_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;HEADERS")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${target} main.cpp ${sources})
    target_link_libraries(${target} PRIVATE plotloom-test-support ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS} <QTest> <QTemporaryDir>)
    # Without the dependency, moc is not run for a file that is added to an existing build.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} registrations REGEX "^PLOTLOOM_TEST\\(")
        foreach(registration IN LISTS registrations)
            string(REGEX REPLACE "^PLOTLOOM_TEST\\((.*)\\)" "\\1" class ${registration})
            add_test(NAME ${class} COMMAND ${target} ${class})
            set_tests_properties(${class} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
            if(class MATCHES "BrowserTest$")
                set_tests_properties(${class} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: ")
            endif()
        endforeach()
    endforeach()
endfunction()

plotloom_add_tests(plotloom-model-tests
    FOLDERS model plugins app/cli app/server frozen fuzz
    LIBRARIES plotloom-cli plotloom-factorisation plotloom-factors plotloom-package HEADERS ${PLOTLOOM_CORE_HEADERS})
add_dependencies(plotloom-model-tests plotloom)
# Each of these skips as a whole when a program that it needs is not installed.
set_tests_properties(NodeToolsTest SystemToolsTest PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: ")
plotloom_add_tests(plotloom-studio-tests
    FOLDERS views app/studio LIBRARIES plotloom-window HEADERS ${PLOTLOOM_WIDGET_HEADERS})
add_dependencies(plotloom-studio-tests plotloom plotloom-studio)

# Run by `./dev bench`, never by CTest.
file(GLOB benchmarkSources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(plotloom-benchmarks ${benchmarkSources})
# The linker keeps the first copy of an inline function that it meets, so none may come unoptimised.
set_source_files_properties(${benchmarkSources} PROPERTIES COMPILE_OPTIONS "${PLOTLOOM_LIGHT_OPTIMISATION}")
# It measures what the processor can do.
set_source_files_properties(benchmarks/kernel_benchmark.cpp
                            PROPERTIES COMPILE_OPTIONS "${PLOTLOOM_FULL_OPTIMISATION}" SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(plotloom-benchmarks PRIVATE plotloom-window plotloom-factors plotloom-test-support)
target_precompile_headers(plotloom-benchmarks REUSE_FROM plotloom-views)

# Run by `./dev fuzz`. Other builds only compile its entry points, so that they can be linted.
add_library(plotloom-fuzzer-main OBJECT fuzzer_main.cpp)
target_link_libraries(plotloom-fuzzer-main PUBLIC plotloom-test-support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    file(GLOB fuzzTargets CONFIGURE_DEPENDS fuzz/*targets.cpp)
    add_executable(plotloom-fuzzer ${fuzzTargets})
    target_link_libraries(plotloom-fuzzer PRIVATE plotloom-fuzzer-main plotloom-server plotloom-package SQLiteCpp)
    target_link_options(plotloom-fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Tests start the programs too.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    add_library(plotloom-thread-annotations OBJECT support/thread_annotations.cpp)
    target_link_libraries(plotloom-thread-annotations PRIVATE Qt6::Core)
    foreach(program plotloom plotloom-studio plotloom-describe)
        target_link_libraries(${program} PRIVATE plotloom-thread-annotations)
    endforeach()
endif()

# InstallationTest builds this example as its users do. Here it is compiled so that it can be linted.
add_library(plotloom-native-example OBJECT ${PROJECT_SOURCE_DIR}/resources/backends/native/running_mean.cpp)
target_link_libraries(plotloom-native-example PRIVATE plotloom-model)
set_target_properties(plotloom-native-example PROPERTIES AUTOMOC ON)
