# What `cpack` makes: a Debian package and a tarball.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Mote authors")
set(CPACK_PACKAGE_VENDOR "The Mote authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Particle-effect editor and runtime")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
string(TOLOWER "mote-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/each_package.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Mote edits particle effects, bakes them to sprite sheets and video, and\nplays them in games through a C library.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Linked libraries are found for us. These are the rest: GLFW loads libGL as it runs.
if(MOTE_EDITOR)
    list(APPEND debian_depends libgl1 fonts-inter fonts-fork-awesome)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-droid-fallback")
endif()
if(NOT BUILD_SHARED_LIBS)
    list(APPEND debian_depends libfmt-dev libhwy-dev)
endif()
list(JOIN debian_depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
