# Cross-compiles for 64-bit Windows. The libraries come as headers alone, from the folder MOTE_HEADERS.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_CXX_FLAGS_INIT "-msse4.2 -maes -mpclmul")  # Highway's SSE4
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

if(MOTE_HEADERS AND NOT TARGET fmt::fmt)
    foreach(library fmt::fmt glm::glm hwy::hwy nlohmann_json::nlohmann_json)
        add_library(${library} INTERFACE IMPORTED)
        target_include_directories(${library} INTERFACE ${MOTE_HEADERS})
    endforeach()
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
    target_compile_definitions(hwy::hwy INTERFACE HWY_IS_DEBUG_BUILD=0)  # its assertions need its library
    set(STB_INCLUDE_DIR ${MOTE_HEADERS}/stb)
    foreach(reader TINYGLTF NLOHMANN_JSON TINYOBJLOADER)
        if(EXISTS ${MOTE_HEADERS}/tiny_gltf.h)
            set(${reader}_INCLUDE_DIR ${MOTE_HEADERS})
        endif()
    endforeach()
endif()
