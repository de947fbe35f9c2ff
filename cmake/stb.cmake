# Compiles stb's image reader and writer with a prefix on every symbol. Many games have a copy of their own, whose
# settings, such as flipping images, would otherwise become ours.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
set(stb_dir ${PROJECT_BINARY_DIR}/stb)
foreach(header stb_image.h stb_image_write.h)
    file(READ ${STB_INCLUDE_DIR}/${header} text)
    string(REGEX MATCHALL "\nSTBIW?DEF [a-z_ *]+[ *]stbi_[a-z0-9_]+" renames "${text}")
    list(TRANSFORM renames REPLACE "^.*[ *](stbi_[a-z0-9_]+)$" "#define \\1 mote_\\1\n")
    list(JOIN renames "" renames)
    file(CONFIGURE OUTPUT ${stb_dir}/${header} CONTENT "${renames}#include \"${STB_INCLUDE_DIR}/${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT ${stb_dir}/stb.c CONTENT [[
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include "stb_image.h"
#include "stb_image_write.h"
]])

add_library(mote_stb STATIC ${stb_dir}/stb.c)
target_include_directories(mote_stb SYSTEM INTERFACE ${stb_dir})
if(BUILD_SHARED_LIBS)
    set_target_properties(mote_stb PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endif()
