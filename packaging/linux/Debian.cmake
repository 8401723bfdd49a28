# layon_VERSION_ARCH.deb, for `./run package`.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME layon)
set(CPACK_PACKAGE_CONTACT "Lay On developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "marshal's tablet app for SCA live chess")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"In live chess, people in armour stand on a field-sized board and each capture
is a real fight. Lay On knows the rules, asks the marshal one question at a
time, saves each answer, and gives the herald the words to call.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# dpkg finds the libraries that are linked, but not what Qt loads as it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tools/packages.txt)
file(STRINGS tools/packages.txt loaded REGEX "^build +(qml6-module-|libqt6sql6-|fonts-|[^ ]+-plugins? )")
list(TRANSFORM loaded REPLACE "^build +([^ ]+).*" "\\1")
list(APPEND loaded hicolor-icon-theme shared-mime-info)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)

include(CPack)
