# shellcheck shell=bash
# The builds that the scripts share. Each has its own folder in build/.

source scripts/lib/setup/tools.sh

JOBS=${GRUNDY_JOBS:-$(getconf _NPROCESSORS_ONLN)}
mkdir -p build

# Paths are made relative, so that one cache serves every clone that shares $TOOLS.
export CCACHE_DIR=${CCACHE_DIR:-$TOOLS/compiled} CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD} CCACHE_NOHASHDIR=1
# What ccache needs to work beside precompiled headers: see cmake/precompiled.cmake.
export CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

# The tests fetch ccache, and a plain build uses it only if it is there.
launcher_option() {
  echo "-DCMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || command -v "$TOOLS/ccache/bin/ccache")"
}

# configure FOLDER COMMAND... runs CMake. A change of tools or options starts the folder afresh, because
# CMake keeps the compiler and the libraries that it found first.
configure() {
  local folder=$1 recipe
  shift
  recipe="$PWD $(command -v "$1" cmake ninja | sort -u) ${CXX:-} $*"
  [[ $(cat "$folder/recipe" 2>/dev/null) == "$recipe" ]] || rm -rf "$folder"
  if ! "$@" -B "$folder" -G Ninja >"$folder.log" 2>&1; then
    cat "$folder.log" >&2
    die "CMake could not set up $folder."
  fi
  printf '%s' "$recipe" >"$folder/recipe"
}

# configure_native FOLDER OPTION...
configure_native() {
  need_cmake
  need_compiler
  need_boost
  configure "$1" cmake "$boost_option" "$(launcher_option)" "${@:2}"
}

# Compiles each folder as one file. That is several times quicker from cold, and slower after one edit.
BY_FOLDER=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DGRUNDY_PRECOMPILE=OFF)

quick_linker() { if have ld.lld; then echo -fuse-ld=lld; elif have ld.gold; then echo -fuse-ld=gold; fi; }

# Unoptimised, because under the sanitizers the optimiser takes longer than the tests do.
configure_engine_tests() {
  need_catch
  configure_native build/tests "$catch_option" -S . -DGRUNDY_TESTS=ON -DGRUNDY_SANITIZE=ON \
    -DCMAKE_CXX_FLAGS=-O0 "-DCMAKE_EXE_LINKER_FLAGS=$(quick_linker)"
}

# The fuzzer's build holds the tests too, so that a run of both compiles the engine once.
configure_fuzzer() {
  need_fuzzer
  need_catch
  configure_native build/fuzz "$catch_option" -S . -DGRUNDY_TESTS=ON -DGRUNDY_FUZZ=ON -DGRUNDY_SANITIZE=ON \
    "${BY_FOLDER[@]}" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-O1 "-DCMAKE_EXE_LINKER_FLAGS=$(quick_linker)"
}

# compile FOLDER [TARGET...]
compile() { cmake --build "$1" --parallel "$JOBS" ${2:+--target "${@:2}"} >&2; }

configure_wasm() {
  need_node
  need_cmake
  need_emscripten
  need_boost
  # ccache stands before em++ and not behind it, because em++ takes longer to start than a hit does.
  export CCACHE_COMPILERTYPE=clang
  say 'Compiling the engine to WebAssembly'
  [[ -e build/wasm ]] || say "The first build takes a few minutes"
  configure build/wasm emcmake cmake -S . -DCMAKE_BUILD_TYPE=Release "$boost_option" "$(launcher_option)"
}

# build_dist release|quick
build_dist() {
  configure_wasm
  compile build/wasm "grundy_$1"
  unset CCACHE_COMPILERTYPE
  say 'Writing dist/'
  node --import tsx scripts/lib/bundle.ts "build/wasm/$1" >&2
  [[ $1 == quick ]] || node --import tsx scripts/lib/dist/types.ts >&2
}
