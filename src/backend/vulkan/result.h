// Turns Vulkan's results into the front's errors.
#pragma once

#include "backend/vulkan/api.h"
#include "gpu/error.h"

void vulkan_report(VkResult result, const char *function, Error *error) __attribute__((cold));

// Positive results, such as VK_TIMEOUT and VK_INCOMPLETE, are no failures.
static inline bool vulkan_check(VkResult result, const char *function, Error *error) {
    return LIKELY(result >= 0) || (vulkan_report(result, function, error), false);
}

// Calls a function of `owner`, a driver or a device, and is true if it succeeds.
#define CALL(error, owner, function, ...) \
    vulkan_check((owner)->function(__VA_ARGS__), #function, error)

// For the vkCreate functions. Vulkan leaves the handle undefined on failure; this leaves it null,
// which is safe to destroy.
#define CREATE(error, owner, function, info, result)                      \
    (CALL(error, owner, function, (owner)->handle, info, NULL, result) || \
     (*(result) = VK_NULL_HANDLE, false))
