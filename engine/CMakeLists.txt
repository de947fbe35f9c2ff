if(BUILD_SHARED_LIBS)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

mote_layer(effect PRIVATE fmt::fmt)
mote_layer(format PUBLIC mote_effect PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
mote_layer(sim PUBLIC mote_effect glm::glm PRIVATE hwy::hwy)
mote_layer(image PRIVATE fmt::fmt mote_stb)
mote_layer(assets PUBLIC mote_image mote_sim PRIVATE fmt::fmt)
mote_layer(render PUBLIC mote_image mote_sim glad PRIVATE fmt::fmt)
mote_embed_shaders(mote_render)

# Kernels keep vectors in structs, which sizeless vectors do not allow. SSSE3 is too rare to be worth a copy.
target_compile_definitions(mote_sim PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

mote_layer(api PRIVATE mote_assets mote_format fmt::fmt)
mote_layer(api_gl PUBLIC mote_api PRIVATE mote_render)
target_include_directories(mote_api PUBLIC api)
target_include_directories(mote_api_gl PUBLIC api_gl)
target_compile_definitions(mote_api PRIVATE MOTE_BUILDING)
target_compile_definitions(mote_api_gl PRIVATE MOTE_GL_BUILDING)
