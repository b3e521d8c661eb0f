# Installs what a plugin is built against: the library, the interfaces' headers and the CMake package.
include(CMakePackageConfigHelpers)

set_target_properties(plotloom-model PROPERTIES EXPORT_NAME model)
target_compile_features(plotloom-model INTERFACE cxx_std_20)
install(TARGETS plotloom-model EXPORT PlotloomTargets LIBRARY DESTINATION lib INCLUDES DESTINATION include/plotloom)
install(EXPORT PlotloomTargets NAMESPACE Plotloom:: DESTINATION lib/cmake/Plotloom)
write_basic_package_version_file(PlotloomConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES PlotloomConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PlotloomConfigVersion.cmake
        DESTINATION lib/cmake/Plotloom)

# These and whatever they include. Other headers are no promise to anyone, so they stay out.
set(waiting model/extension/story_backend.h model/extension/skill_backend.h model/extension/book_format.h
            model/core/backend_failure.h model/core/packing.h model/core/parallel.h model/core/scale.h)
while(waiting)
    list(POP_FRONT waiting header)
    if(NOT header IN_LIST publicHeaders)
        list(APPEND publicHeaders ${header})
        cmake_path(GET header PARENT_PATH folder)
        install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION include/plotloom/${folder})
        file(STRINGS ${PROJECT_SOURCE_DIR}/${header} includes REGEX "^#include \"")
        list(TRANSFORM includes REPLACE "^#include \"(.*)\"" "\\1")
        list(APPEND waiting ${includes})
    endif()
endwhile()

# The Python helper and the examples, also in the build tree.
set(backends ${PROJECT_SOURCE_DIR}/resources/backends)
file(GLOB backendFiles CONFIGURE_DEPENDS RELATIVE ${backends} ${backends}/python/*.py ${backends}/native/*.*)
foreach(file IN LISTS backendFiles)
    cmake_path(GET file PARENT_PATH folder)
    configure_file(${backends}/${file} ${PROJECT_BINARY_DIR}/share/plotloom/backends/${file} COPYONLY)
    install(FILES ${backends}/${file} DESTINATION share/plotloom/backends/${folder})
endforeach()
