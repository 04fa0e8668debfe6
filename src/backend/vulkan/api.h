// Vulkan's declarations, and the functions that we look up at run time. Nothing is linked.
#pragma once

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include "backend/vulkan/newer_names.h"

// Window handles only pass through us, so these stand in for the window systems' own headers.
typedef struct _XDisplay Display;
typedef unsigned long Window, VisualID;
typedef struct xcb_connection_t xcb_connection_t;
typedef uint32_t xcb_window_t, xcb_visualid_t;
struct wl_display;
struct wl_surface;
#include <vulkan/vulkan_wayland.h>
#include <vulkan/vulkan_xcb.h>
#include <vulkan/vulkan_xlib.h>

// The functions of an extension that is absent are NULL.
#define INSTANCE_FUNCTIONS(X)                            \
    X(vkDestroyInstance)                                 \
    X(vkEnumeratePhysicalDevices)                        \
    X(vkEnumerateDeviceExtensionProperties)              \
    X(vkGetPhysicalDeviceProperties)                     \
    X(vkGetPhysicalDeviceProperties2)                    \
    X(vkGetPhysicalDeviceFeatures2)                      \
    X(vkGetPhysicalDeviceMemoryProperties)               \
    X(vkGetPhysicalDeviceQueueFamilyProperties)          \
    X(vkGetPhysicalDeviceFormatProperties2)              \
    X(vkGetPhysicalDeviceImageFormatProperties)          \
    X(vkGetPhysicalDeviceToolProperties)                 \
    X(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR) \
    X(vkGetPhysicalDeviceToolPropertiesEXT)              \
    X(vkCreateDevice)                                    \
    X(vkGetDeviceProcAddr)                               \
    X(vkSetDebugUtilsObjectNameEXT)                      \
    X(vkCmdBeginDebugUtilsLabelEXT)                      \
    X(vkCmdEndDebugUtilsLabelEXT)                        \
    X(vkCmdInsertDebugUtilsLabelEXT)                     \
    X(vkCreateXlibSurfaceKHR)                            \
    X(vkCreateXcbSurfaceKHR)                             \
    X(vkCreateWaylandSurfaceKHR)                         \
    X(vkDestroySurfaceKHR)                               \
    X(vkGetPhysicalDeviceSurfaceSupportKHR)              \
    X(vkGetPhysicalDeviceSurfaceCapabilitiesKHR)         \
    X(vkGetPhysicalDeviceSurfaceFormatsKHR)              \
    X(vkGetPhysicalDeviceSurfacePresentModesKHR)

#define DEVICE_FUNCTIONS(X)                \
    X(vkDestroyDevice)                     \
    X(vkGetDeviceQueue)                    \
    X(vkQueueSubmit2)                      \
    X(vkQueueWaitIdle)                     \
    X(vkCreateSemaphore)                   \
    X(vkDestroySemaphore)                  \
    X(vkGetSemaphoreCounterValue)          \
    X(vkWaitSemaphores)                    \
    X(vkCreateFence)                       \
    X(vkDestroyFence)                      \
    X(vkResetFences)                       \
    X(vkWaitForFences)                     \
    X(vkAllocateMemory)                    \
    X(vkFreeMemory)                        \
    X(vkMapMemory)                         \
    X(vkCreateBuffer)                      \
    X(vkDestroyBuffer)                     \
    X(vkGetBufferMemoryRequirements2)      \
    X(vkGetDeviceBufferMemoryRequirements) \
    X(vkBindBufferMemory)                  \
    X(vkCreateImage)                       \
    X(vkDestroyImage)                      \
    X(vkGetImageMemoryRequirements2)       \
    X(vkBindImageMemory)                   \
    X(vkCreateImageView)                   \
    X(vkDestroyImageView)                  \
    X(vkCreateSampler)                     \
    X(vkDestroySampler)                    \
    X(vkCreateQueryPool)                   \
    X(vkDestroyQueryPool)                  \
    X(vkCreateDescriptorSetLayout)         \
    X(vkDestroyDescriptorSetLayout)        \
    X(vkCreateDescriptorPool)              \
    X(vkDestroyDescriptorPool)             \
    X(vkAllocateDescriptorSets)            \
    X(vkUpdateDescriptorSets)              \
    X(vkCreatePipelineLayout)              \
    X(vkDestroyPipelineLayout)             \
    X(vkCreateShaderModule)                \
    X(vkDestroyShaderModule)               \
    X(vkCreateComputePipelines)            \
    X(vkCreateGraphicsPipelines)           \
    X(vkDestroyPipeline)                   \
    X(vkCreateCommandPool)                 \
    X(vkDestroyCommandPool)                \
    X(vkAllocateCommandBuffers)            \
    X(vkBeginCommandBuffer)                \
    X(vkEndCommandBuffer)                  \
    X(vkCmdPipelineBarrier2)               \
    X(vkCmdCopyBuffer)                     \
    X(vkCmdCopyBufferToImage)              \
    X(vkCmdCopyImageToBuffer)              \
    X(vkCmdCopyImage)                      \
    X(vkCmdBlitImage)                      \
    X(vkCmdFillBuffer)                     \
    X(vkCmdClearColorImage)                \
    X(vkCmdClearDepthStencilImage)         \
    X(vkCmdResetQueryPool)                 \
    X(vkCmdBeginQuery)                     \
    X(vkCmdEndQuery)                       \
    X(vkCmdWriteTimestamp2)                \
    X(vkCmdCopyQueryPoolResults)           \
    X(vkCmdBindPipeline)                   \
    X(vkCmdBindDescriptorSets)             \
    X(vkCmdPushConstants)                  \
    X(vkCmdDispatch)                       \
    X(vkCmdDispatchIndirect)               \
    X(vkCmdBeginRendering)                 \
    X(vkCmdEndRendering)                   \
    X(vkCmdSetViewport)                    \
    X(vkCmdSetScissor)                     \
    X(vkCmdSetBlendConstants)              \
    X(vkCmdSetStencilReference)            \
    X(vkCmdBindVertexBuffers2)             \
    X(vkCmdBindIndexBuffer)                \
    X(vkCmdDraw)                           \
    X(vkCmdDrawIndexed)                    \
    X(vkCmdDrawIndirect)                   \
    X(vkCmdDrawIndexedIndirect)            \
    X(vkCreateSwapchainKHR)                \
    X(vkDestroySwapchainKHR)               \
    X(vkGetSwapchainImagesKHR)             \
    X(vkAcquireNextImageKHR)               \
    X(vkQueuePresentKHR)

#define DECLARE_FUNCTION(name) PFN_##name name;
