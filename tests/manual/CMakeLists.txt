alba_command_test(manual VULKAN LABELS unsanitized
                  COMMAND bash examples.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
