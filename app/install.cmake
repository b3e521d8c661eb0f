# What a desktop and a shell need beside the programs, and the Debian package.
install(TARGETS plotloom plotloom-studio)

# The studio shows the manual from the build tree too.
file(GLOB_RECURSE manualFiles CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
foreach(file IN ITEMS README.md LISTS manualFiles)
    set(copy ${PROJECT_BINARY_DIR}/share/plotloom/manual/${file})
    add_custom_command(OUTPUT ${copy} DEPENDS ${PROJECT_SOURCE_DIR}/${file} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/${file} ${copy})
    list(APPEND manualCopies ${copy})
endforeach()
add_custom_target(plotloom-manual DEPENDS ${manualCopies})
add_dependencies(plotloom-studio plotloom-manual)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/plotloom/manual)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/plotloom/manual)

if(NOT UNIX)
    return()
endif()

file(GLOB describeSources CONFIGURE_DEPENDS cli/describe/*.cpp)
add_executable(plotloom-describe ${describeSources})
target_link_libraries(plotloom-describe PRIVATE plotloom-cli)
target_precompile_headers(plotloom-describe REUSE_FROM plotloom-headers)
set(described ${CMAKE_CURRENT_BINARY_DIR}/plotloom.1 ${CMAKE_CURRENT_BINARY_DIR}/plotloom.bash)
add_custom_command(OUTPUT ${described} COMMAND plotloom-describe ${PROJECT_VERSION} ${described}
                   DEPENDS plotloom-describe VERBATIM)
add_custom_target(plotloom-descriptions ALL DEPENDS ${described})

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/plotloom.1 ${desktop}/plotloom-studio.1 DESTINATION share/man/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/plotloom.bash DESTINATION share/bash-completion/completions RENAME plotloom)
install(FILES ${desktop}/plotloom-studio.desktop DESTINATION share/applications)
install(FILES ${desktop}/plotloom.xml DESTINATION share/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/plotloom.svg DESTINATION share/icons/hicolor/scalable/apps)

set(PLOTLOOM_PACKAGER "Plotloom" CACHE STRING "The Debian package's maintainer, as Name <address>")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME plotloom)
set(CPACK_PACKAGE_CONTACT ${PLOTLOOM_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for stories and missions that adapt to each player")
set(CPACK_PACKAGE_DESCRIPTION "Plotloom edits choose-your-own-adventure books as graphs, learns models of
players from ratings and play logs, and gives each player a story or a mission.
It has a desktop studio, a command line and a small web server.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins name no folder for the library, which the program has loaded before them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
# These are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-inter, fonts-sil-charis")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hunspell-en-us, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, qt6-wayland")
include(CPack)
