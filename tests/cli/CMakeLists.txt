alba_test(cli_values SOURCES values.c LIBRARIES alba_command alba_compiler)
alba_command_test(cli/compile COMMAND bash compile.sh $<TARGET_FILE:alba>)
alba_command_test(cli/run VULKAN COMMAND bash run.sh $<TARGET_FILE:alba>)
