cmake_minimum_required(VERSION 3.22)
project(mote VERSION 0.1.0 DESCRIPTION "A particle-effect editor" LANGUAGES C CXX)

option(MOTE_TESTS "Build the tests and benchmarks" OFF)
option(MOTE_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(engine)
add_subdirectory(app)

if(MOTE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(textures/generator)
else()
    add_subdirectory(textures/generator EXCLUDE_FROM_ALL)
endif()
