// Chooses a memory type, and takes a span from that type's pool. A pool's blocks double from 8 MiB
// to 256 MiB, and those that the host uses are mapped once.
#include "backend/vulkan/memory.h"

#include <inttypes.h>
#include <stdlib.h>

#include "backend/vulkan/device.h"

enum { SMALLEST_BLOCK = 8 << 20, LARGEST_SHARED = TLSF_MAX_BLOCK / 2 };

enum {
    LOCAL = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT,
    MAPPABLE = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
    CACHED = MAPPABLE | VK_MEMORY_PROPERTY_HOST_CACHED_BIT,
    LAZY = VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT,
};

typedef struct {
    VkDeviceMemory memory;
    char *host;
    MemoryPool *pool;
} Block;

typedef struct {
    VkMemoryRequirements2 needs;
    VkMemoryDedicatedRequirements dedication;
    VkMemoryDedicatedAllocateInfo owner;
    MemoryPurpose purpose;
    uint32_t type;
} Request;

// Vulkan lists types so that the first with some properties has the fewest others.
static bool find_type(const VulkanAdapter *adapter, Request *request, VkMemoryPropertyFlags flags) {
    for (request->type = 0; request->type < adapter->memory.memoryTypeCount; request->type++)
        if (request->needs.memoryRequirements.memoryTypeBits >> request->type & 1 &&
            (adapter->memory.memoryTypes[request->type].propertyFlags & flags) == flags)
            return true;
    return false;
}

static bool choose_type(const VulkanAdapter *adapter, Request *request) {
    if (request->purpose == MEMORY_FOR_HOST)
        return find_type(adapter, request, CACHED) || find_type(adapter, request, MAPPABLE);
    if (request->purpose == MEMORY_FOR_TRANSIENT && find_type(adapter, request, LAZY)) return true;
    return find_type(adapter, request, LOCAL) || find_type(adapter, request, 0);
}

static bool should_map(const VulkanAdapter *adapter, const Request *request) {
    VkMemoryPropertyFlags flags = adapter->memory.memoryTypes[request->type].propertyFlags;
    return request->owner.buffer && (flags & MAPPABLE) == MAPPABLE;
}

static bool allocate_block(VulkanDevice *device, const Request *request, uint64_t size,
                           bool dedicated, Block *block, Error *error) {
    VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 dedicated ? &request->owner : NULL, size, request->type};
    TRY(CREATE(error, device, vkAllocateMemory, &info, &block->memory));
    void *host = NULL;
    if (should_map(device->adapter, request) &&
        !CALL(error, device, vkMapMemory, device->handle, block->memory, 0, size, 0, &host)) {
        device->vkFreeMemory(device->handle, block->memory, NULL);
        return false;
    }
    block->host = host;
    return true;
}

static void release_block(VulkanDevice *device, Span *whole) {
    Block *block = whole->block;
    block->pool->held -= whole->size;
    tlsf_remove_block(&block->pool->spans, whole);
    device->vkFreeMemory(device->handle, block->memory, NULL);
    free(block);
}

static bool release_idle_block(VulkanDevice *device, MemoryPool *pool) {
    if (!pool || !pool->idle) return false;
    release_block(device, pool->idle);
    pool->idle = NULL;
    return true;
}

static bool release_idle_blocks(VulkanDevice *device) {
    Allocator *allocator = &device->allocator;
    bool released = false;
    lock_acquire(&allocator->lock);
    for (uint32_t type = 0; type < VK_MAX_MEMORY_TYPES; type++) {
        released |= release_idle_block(device, allocator->buffer_pools[type]);
        released |= release_idle_block(device, allocator->image_pools[type]);
    }
    lock_release(&allocator->lock);
    return released;
}

static uint64_t heap_size(const VulkanAdapter *adapter, uint32_t type) {
    return adapter->memory.memoryHeaps[adapter->memory.memoryTypes[type].heapIndex].size;
}

static uint64_t footprint(const Request *request) {
    const VkMemoryRequirements *needs = &request->needs.memoryRequirements;
    return needs->size + needs->alignment;
}

static bool grow_pool(VulkanDevice *device, MemoryPool *pool, const Request *request,
                      Error *error) {
    uint64_t size = SMALLEST_BLOCK;
    uint64_t most = MIN(TLSF_MAX_BLOCK, heap_size(device->adapter, request->type) / 8);
    while (size < 2 * footprint(request) || (size <= pool->held && size < most)) size *= 2;

    Block *block = malloc(sizeof *block);
    if (!block) return FAIL_NO_MEMORY(error);
    block->pool = pool;
    if (!allocate_block(device, request, size, false, block, error)) {
        free(block);
        return false;
    }
    tlsf_add_block(&pool->spans, block, size);
    pool->held += size;
    return true;
}

static Span *take_span(VulkanDevice *device, const Request *request, Error *error) {
    Allocator *allocator = &device->allocator;
    MemoryPool **pools = request->owner.buffer ? allocator->buffer_pools : allocator->image_pools;
    if (!pools[request->type]) pools[request->type] = calloc(1, sizeof(MemoryPool));
    MemoryPool *pool = pools[request->type];
    if (!pool || !tlsf_reserve(&pool->spans)) return (void)FAIL_NO_MEMORY(error), NULL;

    const VkMemoryRequirements *needs = &request->needs.memoryRequirements;
    Span *span = tlsf_allocate(&pool->spans, needs->size, needs->alignment);
    if (!span && grow_pool(device, pool, request, error))
        span = tlsf_allocate(&pool->spans, needs->size, needs->alignment);
    if (pool->idle && !(pool->idle->is_free && span_is_whole_block(pool->idle))) pool->idle = NULL;
    return span;
}

static bool allocate_shared(VulkanDevice *device, const Request *request, Allocation *allocation,
                            Error *error) {
    lock_acquire(&device->allocator.lock);
    Span *span = take_span(device, request, error);
    lock_release(&device->allocator.lock);
    TRY(span);
    const Block *block = span->block;
    *allocation =
        (Allocation){block->memory, span, block->host ? block->host + span->offset : NULL};
    return true;
}

static bool allocate_dedicated(VulkanDevice *device, const Request *request, Allocation *allocation,
                               Error *error) {
    Block block;
    TRY(allocate_block(device, request, request->needs.memoryRequirements.size, true, &block,
                       error));
    *allocation = (Allocation){block.memory, NULL, block.host};
    return true;
}

static bool allocate(VulkanDevice *device, Request *request, Allocation *allocation, Error *error) {
    const VulkanAdapter *adapter = device->adapter;
    if (!choose_type(adapter, request))
        return FAIL(error, STATUS_OUT_OF_MEMORY, "the device has no memory of a suitable type");
    uint64_t size = request->needs.memoryRequirements.size;
    uint64_t heap = heap_size(adapter, request->type);
    uint64_t most = MIN(heap, adapter->v11.maxMemoryAllocationSize);
    if (size > most)
        return FAIL(error, STATUS_OUT_OF_MEMORY,
                    "it needs %" PRIu64 " bytes, and the device allocates at most %" PRIu64, size,
                    most);

    bool shared = !request->dedication.prefersDedicatedAllocation &&
                  !request->dedication.requiresDedicatedAllocation &&
                  footprint(request) <= MIN(LARGEST_SHARED, heap / 16);
    // With no room for a whole block, there may still be room for the resource alone.
    if (shared && allocate_shared(device, request, allocation, error)) return true;
    if (shared && error->status != STATUS_OUT_OF_MEMORY) return false;
    if (allocate_dedicated(device, request, allocation, error)) return true;
    return error->status == STATUS_OUT_OF_MEMORY && release_idle_blocks(device) &&
           allocate_dedicated(device, request, allocation, error);
}

static void start_request(Request *request, VkImage image, VkBuffer buffer, MemoryPurpose purpose) {
    *request = (Request){
        {VK_STRUCTURE_TYPE_MEMORY_REQUIREMENTS_2, &request->dedication},
        {VK_STRUCTURE_TYPE_MEMORY_DEDICATED_REQUIREMENTS},
        {VK_STRUCTURE_TYPE_MEMORY_DEDICATED_ALLOCATE_INFO, NULL, image, buffer},
        purpose,
    };
}

static uint64_t offset_of(const Allocation *allocation) {
    return allocation->span ? allocation->span->offset : 0;
}

bool vulkan_back_buffer(VulkanDevice *device, VkBuffer buffer, MemoryPurpose purpose,
                        Allocation *allocation, Error *error) {
    Request request;
    start_request(&request, VK_NULL_HANDLE, buffer, purpose);
    VkBufferMemoryRequirementsInfo2 info = {VK_STRUCTURE_TYPE_BUFFER_MEMORY_REQUIREMENTS_INFO_2,
                                            .buffer = buffer};
    device->vkGetBufferMemoryRequirements2(device->handle, &info, &request.needs);
    TRY(allocate(device, &request, allocation, error));
    return CALL(error, device, vkBindBufferMemory, device->handle, buffer, allocation->memory,
                offset_of(allocation));
}

bool vulkan_back_image(VulkanDevice *device, VkImage image, MemoryPurpose purpose,
                       Allocation *allocation, Error *error) {
    Request request;
    start_request(&request, image, VK_NULL_HANDLE, purpose);
    VkImageMemoryRequirementsInfo2 info = {VK_STRUCTURE_TYPE_IMAGE_MEMORY_REQUIREMENTS_INFO_2,
                                           .image = image};
    device->vkGetImageMemoryRequirements2(device->handle, &info, &request.needs);
    TRY(allocate(device, &request, allocation, error));
    return CALL(error, device, vkBindImageMemory, device->handle, image, allocation->memory,
                offset_of(allocation));
}

void vulkan_free_memory(VulkanDevice *device, const Allocation *allocation) {
    if (!allocation->span) {
        device->vkFreeMemory(device->handle, allocation->memory, NULL);
        return;
    }
    MemoryPool *pool = ((Block *)allocation->span->block)->pool;
    lock_acquire(&device->allocator.lock);
    Span *merged = tlsf_free(&pool->spans, allocation->span);
    if (span_is_whole_block(merged)) {
        if (pool->idle && pool->idle->size >= merged->size) {
            release_block(device, merged);
        } else {
            release_idle_block(device, pool);
            pool->idle = merged;
        }
    }
    lock_release(&device->allocator.lock);
}

void vulkan_init_allocator(Allocator *allocator) { lock_init(&allocator->lock); }

static void destroy_pool(MemoryPool *pool) {
    if (pool) tlsf_destroy(&pool->spans);
    free(pool);
}

void vulkan_destroy_allocator(VulkanDevice *device) {
    Allocator *allocator = &device->allocator;
    release_idle_blocks(device);
    for (uint32_t type = 0; type < VK_MAX_MEMORY_TYPES; type++) {
        destroy_pool(allocator->buffer_pools[type]);
        destroy_pool(allocator->image_pools[type]);
    }
    lock_destroy(&allocator->lock);
}
