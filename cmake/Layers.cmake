# Makes the headers of LAYER that are named after it, or else all of them, visible to TARGET with that SCOPE.
function(expose_headers target scope layer)
  set(view ${PROJECT_BINARY_DIR}/views/${target}-${scope})
  set(headers ${PROJECT_SOURCE_DIR}/include/gomoku/${layer})
  if(ARGN)
    file(MAKE_DIRECTORY ${view}/gomoku/${layer})
    foreach(header ${ARGN})
      file(CREATE_LINK ${headers}/${header} ${view}/gomoku/${layer}/${header} SYMBOLIC)
    endforeach()
  else()
    file(MAKE_DIRECTORY ${view}/gomoku)
    file(CREATE_LINK ${headers} ${view}/gomoku/${layer} SYMBOLIC)
  endif()
  target_include_directories(${target} ${scope} ${view})
endfunction()

# The sources in FOLDER and in its sub-folders, of which only the `platforms` are taken from those that are
# named after one. A platform's file replaces an earlier one of the same name.
function(find_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(src|tests)/[a-z]+/(native|posix|windows|web)/[^/]*$")
  foreach(platform ${platforms})
    file(GLOB twins CONFIGURE_DEPENDS ${folder}/${platform}/*.cpp)
    foreach(twin ${twins})
      cmake_path(GET twin FILENAME name)
      list(FILTER sources EXCLUDE REGEX "/${name}$")
    endforeach()
    list(APPEND sources ${twins})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# For targets that spend their time in the layers below. They compile much faster so, and share one precompiled
# copy of the common headers, which works only at the level of optimisation that made it. In a browser, size
# matters more.
function(optimise_lightly)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Og>>)
    if(NOT target STREQUAL gomoku_common_headers)
      target_precompile_headers(${target} REUSE_FROM gomoku_common_headers)
    endif()
  endforeach()
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(gomoku_common_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(gomoku_common_headers PRIVATE fmt::fmt Threads::Threads)
target_precompile_headers(gomoku_common_headers PRIVATE
  <algorithm> <array> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map> <memory> <optional> <random>
  <set> <span> <sstream> <stop_token> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
optimise_lightly(gomoku_common_headers)

# add_layer(NAME USES other layers... LINKS libraries... FACADE headers...)
#
# Builds src/NAME as one library. Its include path holds its own headers and those of the layers that it
# uses, and no others, so reaching into the wrong layer does not compile. With a FACADE, other layers see
# only those headers.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "" "USES;LINKS;FACADE" ${ARGN})
  find_sources(sources ${PROJECT_SOURCE_DIR}/src/${name})
  add_library(gomoku_${name} STATIC ${sources})
  if(LAYER_FACADE)
    expose_headers(gomoku_${name} PRIVATE ${name})
    expose_headers(gomoku_${name} INTERFACE ${name} ${LAYER_FACADE})
  else()
    expose_headers(gomoku_${name} PUBLIC ${name})
  endif()

  list(TRANSFORM LAYER_USES PREPEND gomoku_)
  target_link_libraries(gomoku_${name} PUBLIC ${LAYER_USES} ${LAYER_LINKS})
endfunction()

# Defines `std::string_view FUNCTION()` in TARGET, which returns the contents of FILE.
function(embed_file target function file)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(source ${PROJECT_BINARY_DIR}/embedded/${stem}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DINPUT=${PROJECT_SOURCE_DIR}/${file} -DOUTPUT=${source} -P ${script}
    DEPENDS ${PROJECT_SOURCE_DIR}/${file} ${script}
    VERBATIM)
  # A library of its own, so that TARGET's other sources do not wait for it.
  add_library(${stem} STATIC ${source})
  target_link_libraries(${target} PRIVATE ${stem})
endfunction()

function(add_program name source layer)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/src/programs/${source}.cpp)
  target_link_libraries(${name} PRIVATE gomoku_${layer} gomoku_flags)
  optimise_lightly(${name})
endfunction()
