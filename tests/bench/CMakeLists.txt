add_executable(mote_bench main.cpp floor.cpp)
target_link_libraries(mote_bench PRIVATE mote_format mote_sim fmt::fmt)
# The floor gets all that this processor has, as the engine does by dispatching at run time.
set_source_files_properties(floor.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
