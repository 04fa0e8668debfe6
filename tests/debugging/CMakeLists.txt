alba_test(debugging VULKAN LIBRARIES vulkan_harness)
