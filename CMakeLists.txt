cmake_minimum_required(VERSION 3.25)
project(Plotloom VERSION 0.1.0 LANGUAGES CXX)

option(PLOTLOOM_BUILD_TESTS "Build the tests" ON)
option(PLOTLOOM_UNITY "Compile sources in groups: a quicker first build, and slower rebuilds" OFF)
option(PLOTLOOM_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PLOTLOOM_WERROR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has the install layout, so programs find their plugins the same way in both.
set(PLOTLOOM_PLUGIN_DIR lib/plotloom/plugins)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/../lib)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(NOT MSVC)
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
    # To g++, a source that a group includes is a header, whose classes may not hold private types.
    add_compile_options($<$<AND:$<BOOL:${PLOTLOOM_UNITY}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>)
endif()

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    # tests/support/thread_annotations.cpp has the wrapper, and the reason for it.
    add_link_options(LINKER:--wrap=__tsan_atomic32_load)
endif()

set(PLOTLOOM_CORE_HEADERS
    <QCoreApplication> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QPointF>
    <QRegularExpression> <QSet> <QStringList> <QVariant> <algorithm> <cmath> <memory> <optional>
    <random> <span> <tl/expected.hpp> <variant>)
set(PLOTLOOM_WIDGET_HEADERS
    ${PLOTLOOM_CORE_HEADERS} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel>
    <QPainter> <QPushButton> <QTimer> <QUndoStack> <QWidget>)

# Precompiled once for everything without widgets.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(plotloom-headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(plotloom-headers PRIVATE Qt6::Core tl::expected)
target_precompile_headers(plotloom-headers PRIVATE ${PLOTLOOM_CORE_HEADERS})

# For front ends, which spend their time in Qt and the model: it takes a third off their build.
set(PLOTLOOM_LIGHT_OPTIMISATION $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-Og>)
set(PLOTLOOM_FULL_OPTIMISATION $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O2>)

add_subdirectory(model)
add_subdirectory(plugins)
add_subdirectory(views)
add_subdirectory(app)

if(PLOTLOOM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

# Groups the sources of each folder, for every target in and below a directory. Most of a file's time, in the
# compiler and in clang-tidy, goes to Qt's headers, which a group reads once.
function(plotloom_group_sources directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            string(FIND ${source} ${directory}/ inDirectory)
            string(FIND ${source} ${PROJECT_BINARY_DIR}/ inBuild)
            get_source_file_property(alone ${source} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
            if(inDirectory EQUAL 0 AND NOT inBuild EQUAL 0 AND NOT alone)
                cmake_path(GET source PARENT_PATH folder)
                file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
                string(MAKE_C_IDENTIFIER ${folder} folder)
                math(EXPR part "(0${count_${target}_${folder}}) / 12")
                math(EXPR count_${target}_${folder} "0${count_${target}_${folder}} + 1")
                set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                                            PROPERTIES UNITY_GROUP ${folder}_${part})
                set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
            endif()
        endforeach()
    endforeach()
    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        plotloom_group_sources(${child})
    endforeach()
endfunction()

if(PLOTLOOM_UNITY)
    plotloom_group_sources(${PROJECT_SOURCE_DIR})
endif()
