add_executable(grundy_wasm bindings.cpp)
target_link_libraries(grundy_wasm PRIVATE grundy::engine)
set_target_properties(grundy_wasm PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# The page hands over the WebAssembly bytes itself, so the glue needs neither files nor Node's modules.
target_link_options(
  grundy_wasm PRIVATE
  $<IF:$<BOOL:${GRUNDY_QUICK_LINK}>,-O1,-O3>
  $<$<BOOL:${GRUNDY_QUICK_LINK}>:--profiling-funcs>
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
