# Generates the OpenGL loader. --reproducible makes glad use its own copy of the specification, where it would
# otherwise download one.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad_dir}/src/gl.c)
    execute_process(
        COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_dir} c
        COMMAND_ERROR_IS_FATAL ANY)
endif()

# Every symbol gets a prefix, so that a game can link its own glad beside ours.
file(READ ${glad_dir}/include/glad/gl.h glad_header)
if(NOT glad_header MATCHES "mote_glad")
    string(REGEX MATCHALL "GLAD_API_CALL [A-Za-z0-9_]+ (glad|GLAD_)[A-Za-z0-9_]+" glad_renames "${glad_header}")
    list(TRANSFORM glad_renames REPLACE "^.* ([A-Za-z0-9_]+)$" "#define \\1 mote_\\1\n")
    file(WRITE ${glad_dir}/include/glad/gl.h ${glad_renames} "${glad_header}")
endif()

add_library(mote_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(mote_glad SYSTEM PUBLIC ${glad_dir}/include)
if(BUILD_SHARED_LIBS)
    set_target_properties(mote_glad PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endif()
