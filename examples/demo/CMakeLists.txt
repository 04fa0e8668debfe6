add_executable(demo demo.c)
target_compile_definitions(demo PRIVATE KERNELS="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(demo PRIVATE alba_command alba::webgpu_static)

if(ALBA_TESTS)
  alba_command_test(demo VULKAN LABELS unsanitized COMMAND demo)
endif()
