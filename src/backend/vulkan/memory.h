// Device memory. Drivers allocate slowly and limit the count, so resources share large blocks.
#pragma once

#include "backend/vulkan/result.h"
#include "backend/vulkan/tlsf.h"
#include "base/system.h"

typedef struct VulkanDevice VulkanDevice;

typedef struct {
    Tlsf spans;
    uint64_t held;  // bytes in its blocks
    Span *idle;     // one empty block is kept, lest a resource made each frame cost an allocation
} MemoryPool;

typedef struct {
    Lock lock;
    // Buffers and images never share a block, which settles `bufferImageGranularity`.
    MemoryPool *buffer_pools[VK_MAX_MEMORY_TYPES], *image_pools[VK_MAX_MEMORY_TYPES];
} Allocator;

typedef enum {
    MEMORY_FOR_DEVICE,
    MEMORY_FOR_HOST,       // coherent and mapped
    MEMORY_FOR_TRANSIENT,  // a tiling GPU may never need to back it
} MemoryPurpose;

// A zeroed one holds nothing.
typedef struct {
    VkDeviceMemory memory;
    Span *span;  // NULL if the memory is all its own
    void *host;  // of a buffer whose memory is mappable, or NULL
} Allocation;

void vulkan_init_allocator(Allocator *allocator);
void vulkan_destroy_allocator(VulkanDevice *device);

// Each allocates memory and binds it. Even on failure, the allocation is the caller's to free.
bool vulkan_back_buffer(VulkanDevice *device, VkBuffer buffer, MemoryPurpose purpose,
                        Allocation *allocation, Error *error);
bool vulkan_back_image(VulkanDevice *device, VkImage image, MemoryPurpose purpose,
                       Allocation *allocation, Error *error);
void vulkan_free_memory(VulkanDevice *device, const Allocation *allocation);
