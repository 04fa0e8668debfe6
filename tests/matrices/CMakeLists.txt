alba_test(subgroup_matrices VULKAN LIBRARIES alba_cases)
