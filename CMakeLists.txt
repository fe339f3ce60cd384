cmake_minimum_required(VERSION 3.21)
project(grundy LANGUAGES CXX)

option(GRUNDY_TESTS "Build the Catch2 tests" OFF)
option(GRUNDY_FUZZ "Build the libFuzzer targets, with Clang" OFF)
option(GRUNDY_BENCHMARK "Build the program that scripts/bench times natively" OFF)
option(GRUNDY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GRUNDY_PRECOMPILE "Precompile the standard headers" ON)

include(cmake/precompiled.cmake)

if(GRUNDY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined)
  add_link_options(-fsanitize=address,undefined)
endif()

if(GRUNDY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(engine)

if(GRUNDY_TESTS)
  enable_testing()
  add_subdirectory(tests/engine)
endif()

if(GRUNDY_FUZZ)
  enable_testing()
  add_subdirectory(tests/fuzz)
endif()

if(GRUNDY_BENCHMARK)
  add_executable(grundy_call scripts/benchmarks/native/call.cpp)
  target_link_libraries(grundy_call PRIVATE grundy::engine)
endif()
