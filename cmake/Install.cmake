# What `cmake --install` puts in a prefix. An APK is made from the target alone (app/gui/CMakeLists.txt).
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/layon)

# The programs go on finding a Qt that is not the system's.
set_target_properties(layon layon-cli layon-report PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS layon layon-cli layon-report)

install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The notices: ours, then the licence of each font and of each library that was built from source.
file(GLOB font_licences qml/assets/fonts/*-licence.txt)
get_property(library_licences GLOBAL PROPERTY LAYON_LICENCES)
file(READ packaging/notices.txt notices)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/notices.txt ${font_licences})
foreach(file IN LISTS font_licences library_licences)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
    file(READ ${file} licence)
    string(APPEND notices "\n==== ${name}\n\n${licence}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${notices}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(WIN32)
    include(packaging/windows/Deploy.cmake)
else()
    include(packaging/linux/Desktop.cmake)
    include(packaging/linux/Debian.cmake)
endif()
