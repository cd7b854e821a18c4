# Run by embed_file: writes INPUT to OUTPUT as a C++ function called FUNCTION.
file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
string(REGEX MATCH "^(.*)::([^:]*)$" _ ${FUNCTION})
file(WRITE ${OUTPUT} "#include <string_view>
namespace ${CMAKE_MATCH_1} {
std::string_view ${CMAKE_MATCH_2}() { return {\"${bytes}\", ${size}}; }
}
")
