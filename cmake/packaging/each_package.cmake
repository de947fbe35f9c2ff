# Read once for each kind of package. The Debian package depends on the fonts, and the tarball carries them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} mote fonts /)
endif()

if(NOT CPACK_MOTE_ALL_INSTRUCTION_SETS)
    message(FATAL_ERROR "This build would be slow on other processors. "
        "Configure it with -DMOTE_ALL_INSTRUCTION_SETS=ON, build it, and run cpack again.")
endif()
