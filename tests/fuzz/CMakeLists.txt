add_executable(fuzz_calls calls_fuzz.cpp probe.cpp)
target_compile_options(fuzz_calls PRIVATE -Wall -Wextra)
grundy_use_precompiled(fuzz_calls grundy_headers)
target_link_options(fuzz_calls PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_calls PRIVATE grundy::engine)

# Hints from comparisons and the hunt for a leak after each input would make runs differ. A leak is still
# reported at the end.
add_test(NAME calls COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:fuzz_calls>
                            -seed=1 -runs=3000 -use_cmp=0 -detect_leaks=0)
set_tests_properties(calls PROPERTIES LABELS fuzz)
