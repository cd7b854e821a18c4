include(GoogleTest)

function(use_support target)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE GOMOKU_PROGRAMS="${PROJECT_BINARY_DIR}"
                                               GOMOKU_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}"
                                               GOMOKU_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
                                               GOMOKU_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds")
  target_link_libraries(${target} PRIVATE gomoku_records GTest::gmock)
  add_dependencies(${target} pbrain-fake)
  optimise_lightly(${target})
endfunction()

add_executable(pbrain-fake support/fake_engine.cpp)
set_target_properties(pbrain-fake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(layers base rules os records engine storage bots play analysis coach study net server terminal lab)
if(GOMOKU_WINDOW)
  list(APPEND layers ui gui)
endif()
foreach(layer ${layers})
  find_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
  add_executable(${layer}_tests ${sources})
  use_support(${layer}_tests)
  target_link_libraries(${layer}_tests PRIVATE gomoku_${layer} GTest::gtest_main)
  set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 1500)
endforeach()
add_dependencies(server_tests gomoku-server)
expose_headers(engine_tests PRIVATE engine)
target_compile_options(engine_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # False, in std::stop_source.
add_dependencies(os_tests gomoku-tool)
add_dependencies(bots_tests pbrain-gomoku)
add_dependencies(terminal_tests five-in-a-row gomoku-tool)

if(GOMOKU_WINDOW)
  target_link_libraries(gui_tests PRIVATE gomoku_server)
endif()

if(NOT WIN32)
  add_executable(gomoku-server-benchmark benchmarks/server_benchmark.cpp)
  use_support(gomoku-server-benchmark)
  target_link_libraries(gomoku-server-benchmark PRIVATE gomoku_net)
endif()

if(GOMOKU_WINDOW AND NOT WIN32)
  add_test(NAME EndToEnd.TwoWindows COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/two_windows.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(EndToEnd.TwoWindows PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON TIMEOUT 300)
  add_test(NAME EndToEnd COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end.sh $<TARGET_FILE:gomoku>)
  set_tests_properties(EndToEnd PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON TIMEOUT 300)

  add_test(NAME Catalogues.MatchTheSource COMMAND ${PROJECT_SOURCE_DIR}/packaging/translations check)

  add_executable(gomoku-benchmark benchmarks/benchmark.cpp)
  use_support(gomoku-benchmark)
  target_link_libraries(gomoku-benchmark PRIVATE gomoku_gui)

  add_executable(gomoku-study-benchmark benchmarks/study_benchmark.cpp)
  use_support(gomoku-study-benchmark)
  target_link_libraries(gomoku-study-benchmark PRIVATE gomoku_gui)

  add_executable(gomoku-screenshots screenshots/screenshots.cpp)
  use_support(gomoku-screenshots)
  target_link_libraries(gomoku-screenshots PRIVATE gomoku_gui gomoku_server CLI11::CLI11)
endif()

# Every build compiles the fuzz code, so that it cannot rot.
add_library(fuzz_check OBJECT fuzz/fuzz.cpp)
target_compile_definitions(fuzz_check PRIVATE GOMOKU_FUZZ_TARGET=sgf)
target_compile_options(fuzz_check PRIVATE $<$<CONFIG:Release>:-O0>)
target_link_libraries(fuzz_check PRIVATE gomoku_terminal gomoku_server)
if(GOMOKU_FUZZ)
  add_custom_target(fuzzers)
  foreach(target classic sgf psq pos renlib yixin proof entries sets imports stored journal protocol messages)
    add_executable(fuzz-${target} fuzz/fuzz.cpp)
    target_compile_definitions(fuzz-${target} PRIVATE GOMOKU_FUZZ_TARGET=${target})
    target_link_libraries(fuzz-${target} PRIVATE gomoku_terminal gomoku_server)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${target})
  endforeach()
endif()
