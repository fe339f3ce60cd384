# shellcheck shell=bash
# One function for each tool that the scripts need. Each returns at once if the tool is there.

source scripts/lib/setup/routes.sh

# at_least PROGRAM VERSION
at_least() {
  local version
  version=$("$1" --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+' | head -n 1) || true
  [[ $version && $(printf '%s\n' "$2" "$version" | sort -V | head -n 1) == "$2" ]]
}

has_node() { at_least node 20.0 && have npm; }

# Names Debian's packages only where they are new enough. Debian 12 has Node 18.
debian_node() {
  local major
  major=$(apt-cache show --no-all-versions nodejs 2>/dev/null | sed -nE 's/^Version: ([0-9]+).*/\1/p') || true
  ((${major:-0} < 20)) || echo nodejs npm
}

need_node() {
  if ! has_node; then
    ! have node || say "The Node.js here is $(node --version)"
    provide 'Node.js 20 or later, with npm,' has_node node nodejs=22 "$(debian_node)"
  fi
  node scripts/lib/setup/packages-installed.mjs && return
  say 'Installing the npm packages'
  # This package's own `prepare` script is the build that is calling.
  npm ci --ignore-scripts --include=dev --no-audit --no-fund --no-dry-run >&2
}

need_cmake() {
  provide 'CMake 3.21 or later' 'at_least cmake 3.21' cmake cmake=3.31 cmake
  provide Ninja 'have ninja' ninja ninja ninja-build
}

need_compiler() { provide 'A C++20 compiler' "have ${CXX:-c++}" '' '' g++; }

need_emscripten() {
  # Later versions on conda-forge come with a Binaryen that is too old to link them at -O3.
  provide Emscripten 'have emcmake' emscripten emscripten=3.1.58 emscripten
  # Debian's Emscripten loads Debian's Node modules, which only Debian's own Node would find.
  if [[ $(command -v emcmake) -ef /usr/bin/emcmake ]]; then
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  fi
}

# find_library FILE sets `library_prefix` to the first prefix that holds FILE.
find_library() {
  for library_prefix in /usr /usr/local /opt/homebrew "$TOOLS/libraries"; do
    [[ $library_prefix != "$TOOLS/libraries" ]] || has_prefix libraries || continue
    [[ -e $library_prefix/$1 ]] && return
  done
  return 1
}

LIBRARIES='libboost-headers=1.91 catch2=3.16'

# Sets `boost_option`, for CMake.
need_boost() {
  provide "Boost's headers" 'find_library include/boost/multiprecision' libraries "$LIBRARIES" libboost-dev
  boost_option=-DGRUNDY_BOOST_DIR=$library_prefix/include
}

# Sets `catch_option`, for CMake.
need_catch() {
  provide Catch2 'find_library include/catch2' libraries "$LIBRARIES" catch2
  catch_option=-DCatch2_ROOT=$library_prefix
}

need_ccache() { provide ccache 'have ccache' ccache ccache ccache; }

# Other versions format and warn differently, so the version is part of the name.
need_clang_tool() { provide "$1 14" "find_clang_tool $1" clang-tools clang-tools=14 "$1-14"; }

# find_clang_tool NAME sets `clang_tool` to version 14 of that program.
find_clang_tool() {
  for clang_tool in "$1-14" "$1" "$TOOLS/clang-tools/bin/$1"; do
    [[ $("$clang_tool" --version 2>/dev/null) == *'version 14.'* ]] && return
  done
  return 1
}

need_fuzzer() { provide 'Clang with libFuzzer' has_fuzzer '' '' 'clang libclang-rt-dev'; }

has_fuzzer() {
  echo 'extern "C" int LLVMFuzzerTestOneInput() { return 0; }' |
    clang++ -fsanitize=fuzzer -x c++ - -o "$PWD/build/fuzzer-probe" 2>/dev/null
}

need_script_linters() {
  provide ShellCheck 'have shellcheck' shellcheck shellcheck=0.9 shellcheck
  provide actionlint 'have actionlint' actionlint actionlint=1.7.12 ''
}

need_chromium() {
  provide Chromium find_chromium '' '' 'chromium-headless-shell fonts-dejavu-core fonts-noto-core'
}

# Exports CHROMIUM.
find_chromium() {
  local name mac='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome "$mac"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  unset CHROMIUM
  return 1
}

has_liquid() { ruby -r liquid -e '' 2>/dev/null; }

need_blog_engines() {
  provide Pandoc 'have pandoc' pandoc pandoc=3 pandoc
  provide 'Ruby with the liquid gem' has_liquid '' '' 'ruby ruby-liquid'
}

has_webkit() { have WebKitWebDriver && have xvfb-run && have xauth; }

need_other_browsers() {
  provide 'Firefox ESR' 'have firefox-esr' '' '' firefox-esr
  provide "WebKitGTK's driver, with Xvfb," has_webkit '' '' 'webkit2gtk-driver xvfb xauth'
}
