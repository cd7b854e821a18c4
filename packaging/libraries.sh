# Sourced by each platform's build-libraries, which sets $prefix and defines `configure`, a cmake for that
# platform. The libraries are built from Debian's source packages.

start_libraries() {
  mkdir -p "$prefix"/{sources/lists/partial,include,lib/pkgconfig,share/cmake,licences}
  cd "$prefix/sources"
  # The system's own mirror, as a source of sources, without changing its settings.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Created-By: Packages' | sort -u >sources.list
  private=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
    -o "Dir::Cache=$PWD" -o APT::Sandbox::User="$(id -un)")
  apt-get "${private[@]}" -qq update
}

unpack() {
  echo "Building $1"
  rm -rf "$1"
  apt-get "${private[@]}" -qq source --only-source --download-only "$1"
  dpkg-source -x "$1"_*.dsc "$1" >"$1.log" 2>&1
}

# Debian's changes to some are not on every mirror, and are not needed.
unpack_original() {
  echo "Building $1"
  apt-get "${private[@]}" -qq source --only-source --tar-only "$1"
  rm -rf "$1"
  mkdir "$1"
  tar -xf "$1"_*.orig.tar.?z -C "$1" --strip-components=1
}

# quietly PACKAGE COMMAND...: for a library that has no CMake build. The command runs in its folder.
quietly() {
  (cd "$1" && "${@:2}") >"$1.log" 2>&1 || { tail -n 30 "$1.log"; exit 1; }
}

# one_file NAME VERSION SOURCE HEADER FLAG...: the library NAME, as pkg-config knows it.
one_file() {
  local project=$1-project
  mkdir -p "$project"
  cat >"$project/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.22)
project($1)
add_library($1 STATIC $PWD/$3)
target_compile_options($1 PRIVATE ${*:5})
install(TARGETS $1)
install(FILES $PWD/$4 TYPE INCLUDE)
END
  install_project "$project"
  printf 'Name: %s\nDescription:\nVersion: %s\nLibs: -L%s/lib -l%s\nCflags: -I%s/include\n' \
    "$1" "$2" "$prefix" "$1" "$prefix" >"$prefix/lib/pkgconfig/$1.pc"
}

# install_project FOLDER SETTING...
install_project() {
  local folder=$1
  shift
  {
    configure -S "$folder" -B "$folder/built" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
      -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@/#/-D}" &&
      cmake --build "$folder/built" --target install
  } >"$folder.log" 2>&1 || { tail -n 30 "$folder.log"; exit 1; }
}

# library PACKAGE SETTING...
library() {
  [ ! -e "$1.done" ] || return 0
  unpack "$1"
  install_project "$@"
  touch "$1.done"
}

# These need zlib to be there. A platform may add $highway_settings and $sdl_settings.
common_libraries() {
  library fmtlib FMT_{DOC,TEST}=OFF
  library utf8proc
  library uchardet BUILD_BINARY=OFF
  library pugixml
  library highway HWY_ENABLE_{TESTS,EXAMPLES,CONTRIB}=OFF "${highway_settings[@]}"
  library freetype FT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON FT_REQUIRE_ZLIB=ON # Its own zlib would clash with ours.
  library libsdl2 SDL_{SHARED,TEST,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,VULKAN}=OFF "${sdl_settings[@]}"
  library libsdl2-ttf SDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
  library libsdl2-image SDL2IMAGE_BACKEND_STB=ON \
    SDL2IMAGE_{SAMPLES,VENDORED,AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF

  # Debian 12's sources of this one are not on every mirror, so these are Debian 13's.
  awk 'NR == 1 { print $1, $2, "trixie main" }' sources.list >later.list
  mkdir -p later/partial
  (
    private+=(-o "Dir::Etc::SourceList=$PWD/later.list" -o "Dir::State::Lists=$PWD/later")
    apt-get "${private[@]}" -qq update
    unpack libunibreak
  )
  printf '#include "%s.c"\n' linebreak{,data,def} unibreak{base,def} eastasianwidthdef >libunibreak/src/whole.c
  one_file libunibreak 6.1 libunibreak/src/{whole.c,linebreak.h}
  cp libunibreak/src/unibreakbase.h "$prefix/include"

  unpack_original qr-code-generator
  one_file qrcodegencpp 1.8 qr-code-generator/cpp/qrcodegen.{cpp,hpp}

  unpack lz4
  printf '#include "%s.c"\n' lz4 lz4hc lz4frame xxhash >lz4/lib/whole.c
  one_file liblz4 1.9 lz4/lib/{whole.c,lz4frame.h}

  # These are headers alone, and the same on every system.
  cp -r /usr/include/{CLI,cereal,nlohmann,stb} "$prefix/include"
  cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
}

# The programs hold these libraries, so their licences go with them. A platform may name more packages.
finish_libraries() {
  for notice in */debian/copyright; do cp "$notice" "$prefix/licences/${notice%%/*}.txt"; done
  for package in libcereal-dev libcli11-dev nlohmann-json3-dev libstb-dev libqrcodegencpp-dev "$@"; do
    cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
  done
  cd "$prefix"
  rm -rf sources licences/googletest.txt
  touch complete
}
