# Only a DLL's functions are marked differently from a static library's.
set(mote_dll_definition "")
if(WIN32 AND BUILD_SHARED_LIBS)
    set(mote_dll_definition MOTE_SHARED)
endif()

# What a C program must add to link a static library that is written in C++.
set(mote_cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM mote_cxx_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})

# Makes mote::<name>, a library for games, of objects that the layers have compiled already.
function(mote_public_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "FILE" "HEADERS;OBJECTS")
    set(target mote_${name})
    list(TRANSFORM library_HEADERS PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    list(TRANSFORM library_OBJECTS REPLACE "^.+$" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(${target} ${objects})
    add_library(mote::${name} ALIAS ${target})
    add_dependencies(${target} ${library_OBJECTS})
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${library_FILE} EXPORT_NAME ${name} PUBLIC_HEADER "${library_HEADERS}" LINKER_LANGUAGE CXX
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH $ORIGIN)
    target_compile_definitions(${target} INTERFACE ${mote_dll_definition})

    # Copies, so that the private headers beside them stay off a game's include path.
    foreach(header IN LISTS library_HEADERS)
        cmake_path(GET header FILENAME file)
        configure_file(${header} ${PROJECT_BINARY_DIR}/include/${file} COPYONLY)
    endforeach()
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)

    if(NOT BUILD_SHARED_LIBS)
        target_link_libraries(${target} INTERFACE "$<$<LINK_LANGUAGE:C>:${mote_cxx_libraries}>")
    elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
        # Hidden visibility alone would still export the standard library's templates.
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
    endif()
endfunction()
