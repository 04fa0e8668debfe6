alba_program(create_module SOURCES create_module.c LIBRARIES alba::webgpu m)

# wgpu-native has its own, older webgpu.h.
set(ALBA_WGPU_NATIVE "" CACHE PATH "Where wgpu-native is installed, to compare with it")
if(ALBA_WGPU_NATIVE)
  alba_program(create_module_wgpu SOURCES create_module.c LIBRARIES ${ALBA_WGPU_NATIVE}/lib/libwgpu_native.so m)
  target_include_directories(create_module_wgpu SYSTEM PRIVATE ${ALBA_WGPU_NATIVE}/include)
  target_compile_definitions(create_module_wgpu PRIVATE WGPU_NATIVE)
endif()

# The linker sends calls of these functions through phases.c, so the compiler needs no hooks.
alba_program(phases SOURCES phases.c LIBRARIES alba_command alba_compiler)
file(STRINGS phases.c wrapped REGEX "^(WRAPPER|TIMED|TIMED_VOID)\\(")
list(TRANSFORM wrapped REPLACE "^[A-Z_]+\\(([a-z_]+).*" "LINKER:--wrap=\\1")
list(FILTER wrapped INCLUDE REGEX "^LINKER")
target_link_options(phases PRIVATE ${wrapped})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS phases.c)
