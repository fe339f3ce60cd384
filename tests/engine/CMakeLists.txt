# Catch2 3 where there is one; Debian 12 has only Catch2 2.
find_package(Catch2 REQUIRED)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  set(catch_main Catch2::Catch2WithMain)
  set(catch_header <catch2/catch_test_macros.hpp>)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # conda-forge's Catch2 needs a newer C++ library than the system's, and finds its own when it is loaded.
    add_link_options(-Wl,--allow-shlib-undefined)
  endif()
else()
  add_library(catch_main STATIC catch_main.cpp)
  target_include_directories(catch_main PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  set(catch_main catch_main)
endif()

# Under the sanitizers, optimising the tests' own code takes longer than running it.
add_compile_options(-O0)

grundy_precompile(test_headers ${catch_header})
target_link_libraries(test_headers PRIVATE ${catch_main})

# Each folder here is one program, test_<folder>.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(subject IN LISTS entries)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${subject})
    file(GLOB sources CONFIGURE_DEPENDS ${subject}/*.cpp)
    add_executable(test_${subject} ${sources})
    target_include_directories(test_${subject} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_options(test_${subject} PRIVATE -Wall -Wextra)
    grundy_use_precompiled(test_${subject} test_headers)
    target_link_libraries(test_${subject} PRIVATE grundy::engine ${catch_main})
    add_test(NAME ${subject} COMMAND test_${subject})
  endif()
endforeach()
