find_path(GRUNDY_BOOST_DIR boost/multiprecision/cpp_int.hpp REQUIRED DOC "The folder that holds boost/")

# One library for each folder. A layer's include path holds a link to its own folder and to those of the
# layers that it names, so an include that points the wrong way does not compile.
function(grundy_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  set(view ${CMAKE_CURRENT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${view}/${name} SYMBOLIC)
  list(TRANSFORM ARGN PREPEND grundy_ OUTPUT_VARIABLE below)
  add_library(grundy_${name} STATIC ${sources})
  target_include_directories(grundy_${name} PUBLIC ${view})
  target_link_libraries(grundy_${name} PUBLIC ${below})
  target_compile_features(grundy_${name} PUBLIC cxx_std_20)
  target_compile_options(grundy_${name} PRIVATE -Wall -Wextra)
  # In a unity build, each file's local names would shadow the other files' private ones.
  if(NOT CMAKE_UNITY_BUILD)
    target_compile_options(grundy_${name} PRIVATE -Wshadow)
  endif()
  grundy_use_precompiled(grundy_${name} grundy_headers)
endfunction()

# A reader waits for the download, so the engine is compiled for size, except for the files named here.
function(grundy_hot_files)
  if(EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

if(EMSCRIPTEN)
  add_compile_options(-Oz -msimd128 -fwasm-exceptions)
endif()

grundy_precompile(grundy_headers)

grundy_layer(core)
grundy_layer(impartial core)
grundy_layer(partizan core)
grundy_layer(language impartial)
grundy_layer(positions impartial partizan)
grundy_layer(solvers positions)
grundy_layer(own language positions)
grundy_layer(games own)
grundy_layer(notation games solvers)
grundy_layer(tables notation)
grundy_layer(homework tables)
grundy_layer(api homework)

# Boost may live in /usr/include, whose other headers must not reach a WebAssembly build.
set(boost_view ${CMAKE_CURRENT_BINARY_DIR}/include/third-party)
file(MAKE_DIRECTORY ${boost_view})
file(CREATE_LINK ${GRUNDY_BOOST_DIR}/boost ${boost_view}/boost SYMBOLIC)
target_include_directories(grundy_core SYSTEM PRIVATE ${boost_view})

grundy_hot_files(partizan/canonical.cpp partizan/game_order.cpp partizan/game_store.cpp partizan/pair_table.cpp
                 solvers/board_values.cpp solvers/search.cpp)
grundy_hot_files(core/key.cpp core/key_table.cpp positions/board.cpp positions/grid/bit_grid.cpp solvers/component_table.cpp solvers/misere_sums.cpp)
grundy_hot_files(language/expression.cpp language/chooser.cpp language/number_mover.cpp language/square_mover.cpp
                 language/square_parts.cpp language/square_images.cpp own/memo.cpp own/own_solver.cpp own/own_values.cpp
                 own/falling_heaps.cpp)
grundy_hot_files(solvers/bit_search.cpp games/bits/domineering_bits.cpp games/bits/clobber_bits.cpp games/bits/toads_bits.cpp
                 games/hackenbush/red_blue.cpp)
grundy_hot_files(impartial/graph.cpp notation/graph/cursor.cpp)
grundy_hot_files(impartial/repeats.cpp impartial/value_row.cpp impartial/solvers/octal_solver.cpp
                 impartial/solvers/split_kernels.cpp)

add_library(grundy::engine ALIAS grundy_api)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm)
endif()
