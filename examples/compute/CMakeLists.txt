alba_program(compute LIBRARIES alba::webgpu)
alba_command_test(example_compute VULKAN COMMAND compute)
