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

function(grundy_binary name)
  add_executable(grundy_${name})
  target_link_libraries(grundy_${name} PRIVATE grundy_bindings)
  target_link_options(grundy_${name} PRIVATE ${ARGN})
  set_target_properties(grundy_${name} PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${name})
endfunction()

grundy_binary(release -O3)
grundy_binary(quick -O1 --profiling-funcs)
