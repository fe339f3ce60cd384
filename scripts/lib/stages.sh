# shellcheck shell=bash
# The stages of scripts/test. `stage_NAME` fetches what it needs, and fails if a check does.

source scripts/lib/builds.sh

# node_tests FOLDER runs tests/FOLDER/**/*.test.mjs.
node_tests() {
  local file files=()
  while read -r file; do files+=("$file"); done < <(find "tests/$1" -name '*.test.mjs' | sort)
  ((${#files[@]} > 0)) || die "There are no tests in tests/$1."
  node --import tsx --test --test-reporter=spec --test-concurrency="$JOBS" --test-timeout=900000 "${files[@]}"
}

cpp_files() { find engine tests scripts -name '*.[ch]pp' -print0; }

stage_format() {
  need_clang_tool clang-format
  local status=0
  cpp_files | xargs -0 "$clang_tool" --dry-run --Werror || status=1
  npx prettier --check --log-level warn . || status=1
  ((status == 0)) || die 'Run scripts/test --fix to format these.'
}

fix_format() {
  need_clang_tool clang-format
  cpp_files | xargs -0 "$clang_tool" -i
  npx prettier --write --log-level warn .
}

stage_types() { npx tsc; }

stage_eslint() { npx eslint --max-warnings 0 .; }

stage_tidy() {
  need_clang_tool clang-tidy
  need_catch
  configure_native build/tidy "$catch_option" -S . -DGRUNDY_TESTS=ON -DGRUNDY_PRECOMPILE=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  node --import tsx scripts/lib/tidy.ts "$clang_tool" build/tidy "$TOOLS/tidied" "$JOBS"
}

stage_scripts() {
  need_script_linters
  shellcheck --external-sources --check-sourced .ci/run scripts/{bench,build,run,test} tests/fuzz/run
  actionlint .github/workflows/*.yml
}

stage_engine() {
  configure_engine_tests
  compile build/tests
  ctest --test-dir build/tests --parallel "$JOBS" --output-on-failure --no-tests=error --timeout 900
}

stage_fuzz() {
  need_fuzzer
  configure_native build/fuzz -S . -DGRUNDY_FUZZ=ON -DGRUNDY_SANITIZE=ON -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_CXX_FLAGS=-O1
  compile build/fuzz
  ctest --test-dir build/fuzz --parallel "$JOBS" --output-on-failure --no-tests=error --timeout 900
}

stage_build() { build_dist release; }

stage_unit() {
  need_xz
  need_blog_engines
  node_tests unit
}

stage_contract() { node_tests contract; }

stage_package() {
  need_chromium
  configure_native build/consumer -S tests/package/consumer
  compile build/consumer
  node_tests package
}

stage_docs() {
  need_chromium
  node_tests docs
}

stage_browser() {
  need_chromium
  need_blog_engines
  node_tests browser
}

stage_browsers() {
  need_chromium
  need_other_browsers
  node_tests browsers
}
