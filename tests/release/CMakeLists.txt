# Each program is built twice: with the released headers, as a game that is only linked anew, and with today's, as one
# that is compiled anew.
foreach(program layout.c game.cpp)
    cmake_path(GET program STEM name)
    foreach(headers released current)
        set(target mote_${headers}_${name})
        add_executable(${target} ${program})
        target_compile_options(${target} PRIVATE -O0)
        target_link_libraries(${target} PRIVATE mote::gl PkgConfig::egl)
        add_dependencies(mote_tests ${target})
    endforeach()
    target_include_directories(mote_released_${name} BEFORE PRIVATE frozen/include)
endforeach()


