# shellcheck shell=bash
# The builds that the scripts share. Each has its own folder in build/.

source scripts/lib/setup/tools.sh

JOBS=${GRUNDY_JOBS:-$(getconf _NPROCESSORS_ONLN)}
mkdir -p build

# Paths are made relative, so that one cache serves every clone that shares $TOOLS.
export CCACHE_DIR=${CCACHE_DIR:-$TOOLS/compiled} CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD} CCACHE_NOHASHDIR=1

# configure FOLDER COMMAND... runs CMake. A change of tools or options starts the folder afresh, because
# CMake keeps the compiler and the libraries that it found first.
configure() {
  local folder=$1 recipe
  shift
  recipe="$PWD $(command -v "$1" cmake ninja) ${CXX:-} $*"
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
  local launcher=
  if have ccache; then launcher=$(command -v ccache); fi
  configure "$1" cmake "$boost_option" "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher" "${@:2}"
}

# Unoptimised, because under the sanitizers the optimiser takes longer than the tests do.
configure_engine_tests() {
  need_catch
  configure_native build/tests "$catch_option" -S . -DGRUNDY_TESTS=ON -DGRUNDY_SANITIZE=ON \
    -DCMAKE_CXX_FLAGS=-O0 -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
}

compile() { cmake --build "$1" --parallel "$JOBS" >&2; }

build_dist() {
  need_node
  need_cmake
  need_emscripten
  need_xz
  need_boost
  if have ccache; then
    EM_COMPILER_WRAPPER=$(command -v ccache)
    export EM_COMPILER_WRAPPER
  fi
  say 'Compiling the engine to WebAssembly'
  [[ -e build/wasm/engine.wasm ]] || say "The first build takes a few minutes"
  configure build/wasm emcmake cmake -S . -DCMAKE_BUILD_TYPE=Release "$boost_option"
  compile build/wasm
  say 'Writing dist/'
  node --import tsx scripts/lib/bundle.ts build/wasm >&2
  node --import tsx scripts/lib/dist/types.ts >&2
}
