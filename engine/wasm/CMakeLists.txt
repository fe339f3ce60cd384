add_library(grundy_bindings OBJECT bindings.cpp)
target_link_libraries(grundy_bindings PUBLIC grundy::engine)

# The page hands over the WebAssembly bytes itself, so the glue needs neither files nor Node's modules.
add_link_options(
  --bind
  --no-entry
  -msimd128
  -fwasm-exceptions
  -sALLOW_MEMORY_GROWTH
  -sASSERTIONS=0
  -sDYNAMIC_EXECUTION=0
  -sENVIRONMENT=web,worker
  -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sMAXIMUM_MEMORY=1GB
  -sMODULARIZE
  -sTOTAL_STACK=2MB
  -sWASM_BIGINT)

# grundy_binary(BUILD NAME [SUBJECT...]) links BUILD/NAME.wasm for the target grundy_BUILD. A subject is a
# function of api/calls.hpp, and with none the binary answers every call.
function(grundy_binary build name)
  set(target grundy_${build}_${name})
  add_executable(${target} subjects.cpp)
  if(ARGN)
    list(JOIN ARGN , subjects)
    target_compile_definitions(${target} PRIVATE GRUNDY_SUBJECTS=${subjects})
  endif()
  target_link_libraries(${target} PRIVATE grundy_bindings)
  target_link_options(${target} PRIVATE ${${build}_options})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${build})
  add_dependencies(grundy_${build} ${target})
  set_property(TARGET grundy_${build} APPEND PROPERTY binaries ${name})
endfunction()

set(release_options -O3)
# It skips the optimiser, and keeps the functions' names for a profiler.
set(quick_options -O1 --profiling-funcs)

foreach(build release quick)
  add_custom_target(grundy_${build})
  file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/${build}/binaries.txt CONTENT $<TARGET_PROPERTY:grundy_${build},binaries>)
endforeach()

# A page fetches the first of these that answers its call, so the smallest comes first.
set(heaps nimber_calls heap_calls period_calls scale_calls)
grundy_binary(release products nim_product_calls)
grundy_binary(release heaps ${heaps})
grundy_binary(release attempts scale_answer_calls)
grundy_binary(release games ${heaps} position_calls play_calls value_calls graph_calls own_game_calls
              table_calls)
grundy_binary(release whole)
foreach(name products heaps attempts)
  target_sources(grundy_release_${name} PRIVATE without_language.cpp)
endforeach()

grundy_binary(quick whole)
