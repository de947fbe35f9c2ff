if(BUILD_SHARED_LIBS)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

mote_layer(effect PRIVATE fmt::fmt)
mote_layer(format PUBLIC mote_effect PRIVATE fmt::fmt)
mote_layer(sim PUBLIC mote_effect glm::glm PRIVATE hwy::hwy)
mote_layer(image PRIVATE fmt::fmt mote_stb)
mote_layer(assets PUBLIC mote_image mote_sim PRIVATE fmt::fmt)
mote_layer(api PRIVATE mote_assets mote_format fmt::fmt)
target_include_directories(mote_api PUBLIC api)
target_compile_definitions(mote_api PRIVATE MOTE_BUILDING ${mote_dll_definition})

target_compile_definitions(mote_sim PRIVATE ${mote_highway_definitions})
if(NOT CMAKE_CXX_FLAGS MATCHES HWY_COMPILE_ONLY_STATIC)
    # A kernel includes itself for each instruction set, so it must stay out of a unity build.
    file(GLOB kernels sim/kernels/*.cpp)
    set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

mote_public_library(runtime FILE mote HEADERS api/mote.h api/mote.hpp
    OBJECTS mote_api mote_assets mote_effect mote_format mote_image mote_sim mote_stb)
target_link_libraries(mote_runtime PRIVATE fmt::fmt hwy::hwy)

if(MOTE_EDITOR OR MOTE_GL)
    mote_layer(render PUBLIC mote_image mote_sim mote_glad PRIVATE fmt::fmt)
    mote_embed_shaders(mote_render)
endif()

if(MOTE_GL)
    mote_layer(api_gl PUBLIC mote_api PRIVATE mote_render)
    target_include_directories(mote_api_gl PUBLIC api_gl)
    target_compile_definitions(mote_api_gl PRIVATE MOTE_GL_BUILDING ${mote_dll_definition})

    mote_public_library(gl FILE mote_gl HEADERS api_gl/mote_gl.h OBJECTS mote_api_gl mote_glad mote_render)
    target_link_libraries(mote_gl PUBLIC mote_runtime PRIVATE fmt::fmt)
    if(BUILD_SHARED_LIBS)
        target_link_libraries(mote_gl PRIVATE mote_image mote_sim)  # the little that it uses, which libmote hides
    endif()
endif()

# GCC would copy structs of lanes in narrow pieces or with string instructions, and stall on reading them back.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12
   AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    file(GLOB kernels CONFIGURE_DEPENDS sim/kernels/*.cpp)
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
        "-mmove-max=512;-mstore-max=512;-mstringop-strategy=vector_loop;--param=sra-max-scalarization-size-Ospeed=2048")
endif()
