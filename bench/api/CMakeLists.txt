# What the API costs the CPU, beside wgpu-native and raw Vulkan. Each contender is a module, since
# two of them export the same functions. See docs/performance.md.

set(ALBA_WGPU_NATIVE "" CACHE PATH "Where wgpu-native 27 and its headers are installed, to compare")

function(add_contender name source)
  add_library(api_${name} MODULE ${source})
  set_target_properties(api_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name})
  target_link_libraries(api_${name} PRIVATE ${ARGN})
  add_dependencies(api_bench api_${name})
endfunction()

alba_program(api_bench SOURCES main.c LIBRARIES pthread ${CMAKE_DL_LIBS})
add_contender(alba webgpu.c alba::webgpu_static)
add_contender(vulkan vulkan.c alba::shader_static vulkan)
if(ALBA_WGPU_NATIVE)
  add_contender(wgpu webgpu.c ${ALBA_WGPU_NATIVE}/lib/libwgpu_native.so)
  target_include_directories(api_wgpu SYSTEM PRIVATE ${ALBA_WGPU_NATIVE}/include)
  target_compile_definitions(api_wgpu PRIVATE WGPU_NATIVE)
endif()

alba_command_test(api_bench LABELS threads
                  COMMAND api_bench --rounds 1 $<TARGET_FILE:api_alba> $<TARGET_FILE:api_vulkan>)
