mote_layer(os PRIVATE fmt::fmt)
mote_layer(window PUBLIC glm::glm PRIVATE mote_glad glfw PkgConfig::egl)
mote_layer(import PUBLIC mote_assets mote_format PRIVATE mote_os fmt::fmt pugixml::pugixml TIFF::TIFF ZLIB::ZLIB)
mote_layer(view PUBLIC mote_draw)
mote_layer(rendering PUBLIC mote_draw mote_render)
mote_layer(editor PUBLIC mote_view mote_assets mote_format mote_import mote_os
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
mote_layer(export PUBLIC mote_assets mote_rendering mote_view
    PRIVATE mote_os fmt::fmt nlohmann_json::nlohmann_json GIF::GIF PkgConfig::webpmux PNG::PNG ZLIB::ZLIB)
mote_layer(ui PRIVATE mote_editor mote_export mote_render mote_window fmt::fmt glfw imgui::imgui)
mote_layer(cli PUBLIC mote_editor PRIVATE mote_export mote_window fmt::fmt)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/mote)
target_compile_definitions(mote_os PRIVATE
    MOTE_DATA_FROM_PROGRAM="${data_from_program}" MOTE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_executable(mote main.cpp)
target_compile_options(mote PRIVATE $<$<CONFIG:Release>:-O0>)  # it only reads the command line
target_compile_definitions(mote PRIVATE MOTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(mote PRIVATE mote_cli mote_ui CLI11::CLI11 fmt::fmt)
