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

stage_eslint() {
  npx eslint --max-warnings 0 .
  # Imports of types count too, and so do those that are fetched later.
  npx dpdm --no-tree --no-warning --no-progress --exit-code circular:1 'web/src/entries/*.ts'
}

stage_tidy() {
  need_clang_tool clang-tidy
  need_catch
  configure_native build/tidy "$catch_option" -S . -DGRUNDY_TESTS=ON "${BY_FOLDER[@]}" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  node --import tsx scripts/lib/tidy.ts "$clang_tool" build/tidy "$TOOLS/tidied" "$JOBS"
}

stage_scripts() {
  need_script_linters
  shellcheck --external-sources --check-sourced .ci/run scripts/{bench,build,catalogue,pictures,run,test} tests/fuzz/run
  actionlint .github/workflows/*.yml
}

# native_tests FOLDER CTEST-OPTION...
native_tests() { ctest --parallel "$JOBS" --output-on-failure --no-tests=error --timeout 900 --test-dir "$@"; }

stage_engine() {
  local folder=build/tests
  if [[ ${fuzzing:-} ]]; then
    folder=build/fuzz
    configure_fuzzer
  else
    configure_engine_tests
  fi
  compile $folder
  native_tests $folder --label-exclude fuzz
}

stage_fuzz() {
  configure_fuzzer
  compile build/fuzz fuzz_calls
  native_tests build/fuzz --label-regex fuzz
}

stage_build() { build_dist release; }

stage_unit() {
  need_blog_engines
  node_tests unit
}

stage_contract() { node_tests contract; }

stage_package() {
  need_chromium
  configure_native build/consumer -S tests/package/consumer "${BY_FOLDER[@]}"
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
