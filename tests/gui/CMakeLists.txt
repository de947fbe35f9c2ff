find_package(X11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mote_gui_tests ${sources})
mote_unite_folders(mote_gui_tests)
set_source_files_properties(desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Xlib defines None and Bool
target_link_libraries(mote_gui_tests PRIVATE mote_test_support GTest::gmock_main nlohmann_json::nlohmann_json X11::X11)
gtest_discover_tests(mote_gui_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
