# Most of a file's compile time goes on the standard headers, so they are compiled once.

set(GRUNDY_STANDARD_HEADERS
    <algorithm> <array> <bit> <chrono> <cmath> <compare> <cstddef> <cstdint> <cstdlib> <cstring> <functional> <map>
    <memory> <numeric> <optional> <span> <string> <string_view> <utility> <variant> <vector>)

# grundy_precompile(NAME [HEADER...]) makes the target NAME, of the standard headers and any others.
function(grundy_precompile name)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.dir)
  file(CONFIGURE OUTPUT ${folder}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${folder}/empty.cpp)
  target_compile_features(${name} PRIVATE cxx_std_20)
  if(NOT GRUNDY_PRECOMPILE)
    return()
  endif()
  target_precompile_headers(${name} PRIVATE ${GRUNDY_STANDARD_HEADERS} ${ARGN})
  # A precompiled header differs each time it is made. ccache reads this in its place, so clones share a cache.
  file(CONFIGURE OUTPUT ${folder}/cmake_pch.hxx${CMAKE_PCH_EXTENSION}.sum
       CONTENT "${GRUNDY_STANDARD_HEADERS} ${ARGN} ${CMAKE_CXX_COMPILER_VERSION} ${Catch2_VERSION}")
endfunction()

function(grundy_use_precompiled target headers)
  if(GRUNDY_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()
