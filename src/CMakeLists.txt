add_layer(base LINKS fmt::fmt PkgConfig::libutf8proc)
add_layer(rules USES base LINKS Threads::Threads)
add_layer(os USES base LINKS Threads::Threads PkgConfig::libunibreak ${system_libraries})
add_layer(records USES rules os LINKS PkgConfig::uchardet PkgConfig::pugixml PkgConfig::zlib PkgConfig::liblz4)
target_compile_definitions(gomoku_records PRIVATE ZLIB_CONST)
add_layer(engine USES rules LINKS hwy::hwy Threads::Threads FACADE engine.hpp prover.hpp score.hpp)
add_layer(storage USES records LINKS nlohmann_json::nlohmann_json ${database_libraries})
add_layer(bots USES engine os LINKS cereal)
add_layer(play USES storage bots)
add_layer(analysis USES storage bots)
add_layer(coach USES play analysis)
add_layer(study USES coach LINKS stb ${pdf_libraries} PkgConfig::freetype2 PkgConfig::zlib)
add_layer(net USES play LINKS ${socket_libraries})
add_layer(terminal USES study)
add_layer(lab USES study)
expose_headers(gomoku_lab PUBLIC engine) # Training and tuning work on the engine's insides.
target_compile_definitions(gomoku_base PUBLIC GOMOKU_VERSION="${PROJECT_VERSION}")

add_library(gomoku_flags STATIC programs/flags.cpp)
target_link_libraries(gomoku_flags PRIVATE gomoku_records CLI11::CLI11)
optimise_lightly(gomoku_os gomoku_storage gomoku_bots gomoku_play gomoku_analysis gomoku_coach gomoku_study gomoku_net gomoku_terminal gomoku_flags)
target_compile_options(gomoku_records PRIVATE $<$<CONFIG:Release>:-O1>) # More reads no file sooner.
# It looks at every game of a database after each key.
set_source_files_properties(study/game_filter.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

# Searches would be too slow to test, however little the rest is optimised.
if(GOMOKU_SANITIZE)
  foreach(layer base rules engine)
    target_compile_options(gomoku_${layer} PRIVATE -O1)
  endforeach()
endif()

# Highway includes vector_kernels.cpp again by name.
target_include_directories(gomoku_engine PRIVATE engine)
set_source_files_properties(engine/vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
embed_file(gomoku_engine gomoku::engine::built_in_weights assets/network.bin)
embed_file(gomoku_coach gomoku::coach::built_in_puzzle_text assets/puzzles.txt)
embed_file(gomoku_study gomoku::study::built_in_book_text assets/book.txt)
embed_file(gomoku_study gomoku::study::built_in_font fonts/Inter-SemiBold.otf)

# Apart from their layers, so that a program loads only the libraries that it needs.
set_source_files_properties(storage/native/database.cpp os/posix/system_fonts.cpp os/line_breaks.cpp os/windows/network.cpp study/font_stack.cpp study/png_writer.cpp study/native/pdf_writer.cpp terminal/tool.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_program(gomoku-text text terminal)
add_program(five-in-a-row pipe terminal)
add_program(pbrain-gomoku pbrain terminal)
add_program(gomoku-tool tool terminal)
add_program(gomoku-lab lab lab)
if(NOT EMSCRIPTEN)
  embed_file(gomoku_bots gomoku::bots::built_in_strategy assets/strategy.bin) # A page fetches it.
  add_layer(server USES net)
  optimise_lightly(gomoku_server)
  add_program(gomoku-server server server)
endif()

if(GOMOKU_WINDOW)
  add_layer(ui USES os LINKS SDL2::SDL2 SDL2_ttf::SDL2_ttf)
  add_layer(gui USES ui study net LINKS SDL2_image::SDL2_image PkgConfig::qrcodegencpp)
  optimise_lightly(gomoku_ui gomoku_gui)
  set_target_properties(gomoku_gui PROPERTIES UNITY_BUILD_BATCH_SIZE 52) # It is compiled last, so both cores share it.
  add_layer(art USES gui)
  file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/gomoku)
  target_compile_definitions(gomoku_gui PRIVATE GOMOKU_DATA_FROM_BIN="${data_from_bin}")
  add_program(gomoku window gui)
  if(EMSCRIPTEN)
    include(web/site.cmake)
  else()
    target_link_libraries(gomoku PRIVATE gomoku_server)
  endif()
  if(WIN32)
    enable_language(RC)
    target_sources(gomoku PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/gomoku.rc)
    set_target_properties(gomoku PROPERTIES WIN32_EXECUTABLE ON) # No console.
  endif()
  add_program(gomoku-art art art)
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/languages)
  foreach(source ${catalogues})
    cmake_path(GET source STEM code)
    set(output ${PROJECT_BINARY_DIR}/languages/${code}.mo)
    add_custom_command(OUTPUT ${output} DEPENDS ${source}
                       COMMAND ${MSGFMT} --endianness=little --no-hash -o ${output} ${source} VERBATIM)
    list(APPEND compiled ${output})
  endforeach()
  add_custom_target(catalogues DEPENDS ${compiled})
  # Programs wait for them. The layer, which takes longest to compile, does not.
  add_library(needs_catalogues INTERFACE)
  add_dependencies(needs_catalogues catalogues)
  target_link_libraries(gomoku_gui INTERFACE needs_catalogues)
  # The window finds its files beside itself, in a build folder as after installing.
  foreach(folder assets fonts)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  endforeach()
  if(NOT CMAKE_CROSSCOMPILING)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build-web/site ${PROJECT_BINARY_DIR}/site SYMBOLIC) # Once `make web` has run.
  endif()
endif()
