alba_test(subgroup_matrices VULKAN LABELS unsanitized LIBRARIES alba_cases)
