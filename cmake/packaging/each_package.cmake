# Read once for each kind of package. The Debian package depends on the fonts, and the tarball carries them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} mote fonts /)
endif()
