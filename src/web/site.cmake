# The module that src/web/site loads, in the page and in each worker.
add_layer(web USES gui)
add_executable(gomoku-web programs/web.cpp terminal/bench.cpp)
expose_headers(gomoku-web PRIVATE terminal bench.hpp)
target_link_libraries(gomoku-web PRIVATE gomoku_web)
set_target_properties(gomoku-web PROPERTIES OUTPUT_NAME gomoku RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/module)
target_link_options(gomoku-web PRIVATE
  -Os -lembind --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEXPORTED_RUNTIME_METHODS=FS -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
optimise_lightly(gomoku_web)
target_compile_options(gomoku_records PRIVATE -Os)
target_compile_options(gomoku_web PRIVATE -Wno-missing-designated-field-initializers)
