// Asks a physical device what it is and what it supports.
#include "backend/vulkan/adapter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/vulkan/sharing.h"

static bool choose_extensions(VulkanAdapter *adapter, Error *error) {
    const VulkanDriver *driver = driver_of(adapter);
    Extensions *wanted = &adapter->extensions;
    *wanted =
        (Extensions){{VK_EXT_ROBUSTNESS_2_EXTENSION_NAME, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME,
                      VK_EXT_MEMORY_BUDGET_EXTENSION_NAME},
                     3};
    wanted->names[wanted->count++] = VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
    vulkan_want_sharing_extensions(wanted);
    if (driver->can_present) {
        wanted->names[wanted->count++] = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
        wanted->names[wanted->count++] = VK_KHR_SWAPCHAIN_MUTABLE_FORMAT_EXTENSION_NAME;
    }

    uint32_t count;
    TRY(CALL(error, driver, vkEnumerateDeviceExtensionProperties, adapter->handle, NULL, &count,
             NULL));
    VkExtensionProperties *offered = malloc((count + 1) * sizeof *offered);
    if (!offered) return FAIL_NO_MEMORY(error);
    bool listed = CALL(error, driver, vkEnumerateDeviceExtensionProperties, adapter->handle, NULL,
                       &count, offered);
    if (listed) keep_offered_extensions(wanted, offered, count);
    free(offered);
    return listed;
}

static void query_support(VulkanAdapter *adapter) {
    const VulkanDriver *driver = driver_of(adapter);
    adapter->v10.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2;
    adapter->v11.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES;
    adapter->v12.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES;
    adapter->v13.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES;
    adapter->robustness.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_PROPERTIES_EXT;
    adapter->v10.pNext = &adapter->v11;
    adapter->v11.pNext = &adapter->v12;
    adapter->v12.pNext = &adapter->v13;
    if (has_extension(&adapter->extensions, VK_EXT_ROBUSTNESS_2_EXTENSION_NAME))
        adapter->v13.pNext = &adapter->robustness;
    if (has_extension(&adapter->extensions, VK_EXT_EXTERNAL_MEMORY_HOST_EXTENSION_NAME)) {
        adapter->host_memory = (VkPhysicalDeviceExternalMemoryHostPropertiesEXT){
            VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT,
            adapter->v13.pNext};
        adapter->v13.pNext = &adapter->host_memory;
    }
    driver->vkGetPhysicalDeviceProperties2(adapter->handle, &adapter->v10);

    vulkan_chain_features(&adapter->supported, &adapter->extensions);
    driver->vkGetPhysicalDeviceFeatures2(adapter->handle, &adapter->supported.v10);
    driver->vkGetPhysicalDeviceMemoryProperties(adapter->handle, &adapter->memory);
}

static WGPUAdapterType adapter_type(VkPhysicalDeviceType type) {
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return WGPUAdapterType_DiscreteGPU;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return WGPUAdapterType_IntegratedGPU;
    case VK_PHYSICAL_DEVICE_TYPE_CPU: return WGPUAdapterType_CPU;
    default: return WGPUAdapterType_Unknown;
    }
}

static DriverFamily driver_family(VkDriverId id) {
    switch (id) {
    case VK_DRIVER_ID_NVIDIA_PROPRIETARY: return DRIVER_NVIDIA;
    case VK_DRIVER_ID_MESA_RADV: return DRIVER_MESA_AMD;
    case VK_DRIVER_ID_INTEL_OPEN_SOURCE_MESA: return DRIVER_MESA_INTEL;
    case VK_DRIVER_ID_MESA_LLVMPIPE: return DRIVER_MESA_LLVMPIPE;
    default: return DRIVER_OTHER;
    }
}

static void describe_identity(VulkanAdapter *adapter) {
    Adapter *base = &adapter->base;
    const VkPhysicalDeviceProperties *properties = &adapter->v10.properties;
    base->type = adapter_type(properties->deviceType);
    base->vendor_id = properties->vendorID;
    base->device_id = properties->deviceID;
    base->driver_family = driver_family(adapter->v12.driverID);
    // Each vendor packs `driverVersion` its own way, and older lavapipes leave it at 1.
    base->driver_version = mesa_version(adapter->v12.driverInfo);
    base->has_uuids = true;
    memcpy(base->device_uuid, adapter->v11.deviceUUID, sizeof base->device_uuid);
    memcpy(base->driver_uuid, adapter->v11.driverUUID, sizeof base->driver_uuid);
    snprintf(base->vendor, sizeof base->vendor, "%s", vendor_name(base->vendor_id));
    if (base->type == WGPUAdapterType_CPU)
        snprintf(base->architecture, sizeof base->architecture, "software");
    snprintf(base->description, sizeof base->description, "%.100s %.150s", adapter->v12.driverName,
             adapter->v12.driverInfo);
}

static void describe_heaps(VulkanAdapter *adapter) {
    const VkPhysicalDeviceMemoryProperties *memory = &adapter->memory;
    MemoryHeap *heaps = adapter->base.heaps;
    adapter->base.heap_count = memory->memoryHeapCount;
    for (uint32_t i = 0; i < memory->memoryHeapCount; i++)
        heaps[i].size = memory->memoryHeaps[i].size;
    for (uint32_t i = 0; i < memory->memoryTypeCount; i++) {
        VkMemoryPropertyFlags flags = memory->memoryTypes[i].propertyFlags;
        WGPUHeapProperty *properties = &heaps[memory->memoryTypes[i].heapIndex].properties;
        if (flags & VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)
            *properties |= WGPUHeapProperty_DeviceLocal;
        if (!(flags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT)) continue;
        *properties |= WGPUHeapProperty_HostVisible;
        if (flags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)
            *properties |= WGPUHeapProperty_HostCoherent;
        *properties |= flags & VK_MEMORY_PROPERTY_HOST_CACHED_BIT ? WGPUHeapProperty_HostCached
                                                                  : WGPUHeapProperty_HostUncached;
    }
}

static bool choose_queue_family(VulkanAdapter *adapter, Error *error) {
    VkQueueFamilyProperties families[16];
    uint32_t count = COUNT_OF(families);
    driver_of(adapter)->vkGetPhysicalDeviceQueueFamilyProperties(adapter->handle, &count, families);
    const VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (uint32_t i = 0; i < count; i++) {
        if ((families[i].queueFlags & needed) != needed) continue;
        adapter->queue_family = i;
        if (!families[i].timestampValidBits)
            adapter->base.features &= ~feature_bit(WGPUFeatureName_TimestampQuery);
        return true;
    }
    return FAIL(error, STATUS_INTERNAL, "it has no queue for both graphics and compute");
}

static void describe_subgroups(VulkanAdapter *adapter) {
    Adapter *base = &adapter->base;
    base->min_subgroup_size = adapter->v13.minSubgroupSize;
    base->max_subgroup_size = adapter->v13.maxSubgroupSize;
    base->max_subgroups_per_workgroup = adapter->v13.maxComputeWorkgroupSubgroups;

    const VkShaderStageFlags stages = VK_SHADER_STAGE_COMPUTE_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
    const VkSubgroupFeatureFlags operations =
        VK_SUBGROUP_FEATURE_BASIC_BIT | VK_SUBGROUP_FEATURE_VOTE_BIT |
        VK_SUBGROUP_FEATURE_ARITHMETIC_BIT | VK_SUBGROUP_FEATURE_BALLOT_BIT |
        VK_SUBGROUP_FEATURE_SHUFFLE_BIT | VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT |
        VK_SUBGROUP_FEATURE_QUAD_BIT;
    bool usable = (adapter->v11.subgroupSupportedStages & stages) == stages &&
                  (adapter->v11.subgroupSupportedOperations & operations) == operations &&
                  base->min_subgroup_size >= 4 && base->max_subgroup_size <= 128;
    if (!usable)
        base->features &= ~(feature_bit(WGPUFeatureName_Subgroups) |
                            feature_bit(WGPUFeatureName_ChromiumExperimentalSubgroupMatrix));
    if (!usable || !(adapter->v13.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT))
        base->features &= ~feature_bit(WGPUFeatureName_SubgroupSizeControl);
}

// 0 for a type that a shader cannot use here.
static WGPUSubgroupMatrixComponentType component_type(const VulkanAdapter *adapter,
                                                      VkComponentTypeKHR type) {
    bool halves = adapter->base.features & feature_bit(WGPUFeatureName_ShaderF16);
    bool bytes = adapter->supported.v12.shaderInt8;
    switch (type) {
    case VK_COMPONENT_TYPE_FLOAT32_KHR: return WGPUSubgroupMatrixComponentType_F32;
    case VK_COMPONENT_TYPE_UINT32_KHR: return WGPUSubgroupMatrixComponentType_U32;
    case VK_COMPONENT_TYPE_SINT32_KHR: return WGPUSubgroupMatrixComponentType_I32;
    case VK_COMPONENT_TYPE_FLOAT16_KHR: return halves ? WGPUSubgroupMatrixComponentType_F16 : 0;
    case VK_COMPONENT_TYPE_UINT8_KHR: return bytes ? WGPUSubgroupMatrixComponentType_U8 : 0;
    case VK_COMPONENT_TYPE_SINT8_KHR: return bytes ? WGPUSubgroupMatrixComponentType_I8 : 0;
    default: return 0;
    }
}

static void add_matrix_config(VulkanAdapter *adapter,
                              const VkCooperativeMatrixPropertiesKHR *shape) {
    Adapter *base = &adapter->base;
    WGPUSubgroupMatrixConfig config = {component_type(adapter, shape->AType),
                                       component_type(adapter, shape->ResultType), shape->MSize,
                                       shape->NSize, shape->KSize};
    bool expressible = config.componentType && config.resultComponentType &&
                       shape->AType == shape->BType && shape->CType == shape->ResultType &&
                       shape->scope == VK_SCOPE_SUBGROUP_KHR && !shape->saturatingAccumulation;
    if (expressible && base->matrix_config_count < MAX_MATRIX_CONFIGS)
        base->matrix_configs[base->matrix_config_count++] = config;
}

static bool describe_matrices(VulkanAdapter *adapter, Error *error) {
    const Features feature = feature_bit(WGPUFeatureName_ChromiumExperimentalSubgroupMatrix);
    if (!(adapter->base.features & feature)) return true;

    VkCooperativeMatrixPropertiesKHR shapes[2 * MAX_MATRIX_CONFIGS] = {0};
    uint32_t count = COUNT_OF(shapes);
    for (uint32_t i = 0; i < count; i++)
        shapes[i].sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR;
    TRY(CALL(error, driver_of(adapter), vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR,
             adapter->handle, &count, shapes));
    for (uint32_t i = 0; i < count; i++) add_matrix_config(adapter, &shapes[i]);
    if (!adapter->base.matrix_config_count) adapter->base.features &= ~feature;
    return true;
}

bool vulkan_describe_adapter(Adapter *base, uint32_t index, Error *error) {
    VulkanAdapter *adapter = (VulkanAdapter *)base;
    const VkPhysicalDeviceProperties *properties = &adapter->v10.properties;
    adapter->handle = driver_of(adapter)->physical_devices[index];
    driver_of(adapter)->vkGetPhysicalDeviceProperties(adapter->handle, &adapter->v10.properties);
    snprintf(base->name, sizeof base->name, "%s", properties->deviceName);
    if (properties->apiVersion < VK_API_VERSION_1_3)
        return FAIL(error, STATUS_INTERNAL, "its driver has Vulkan %u.%u, and 1.3 is needed",
                    VK_API_VERSION_MAJOR(properties->apiVersion),
                    VK_API_VERSION_MINOR(properties->apiVersion));

    TRY(choose_extensions(adapter, error));
    query_support(adapter);
    describe_identity(adapter);
    describe_heaps(adapter);
    base->abilities = (Abilities){.any_thread = true,
                                  .maps_buffers = true,
                                  .copies_directly = vulkan_copies_directly,
                                  .global_barriers = true,
                                  // A signal makes writes available, and a submit visible.
                                  .orders_finished_work = true,
                                  .clears_textures = true,
                                  .largest_write = 65536};
    // A driver on top of Metal claims robust access, but Metal does not bound vertex fetches.
    if (has_extension(&adapter->extensions, VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME))
        base->abilities.emulate = ALBA_EMULATE_VERTEX_PULLING;
    base->limits = vulkan_limits(adapter, find_faults(base, base->toggles.faults));
    base->max_array_textures = vulkan_max_array_textures(adapter);
    if (adapter->supported.v10.features.multiDrawIndirect &&
        adapter->supported.v12.drawIndirectCount)
        base->abilities.largest_multi_draw = properties->limits.maxDrawIndirectCount;
    base->timestamp_period = properties->limits.timestampPeriod;

    // Each step takes away the features that it finds wanting.
    base->features = ~(Features)0;
    TRY(vulkan_withdraw_features(&adapter->supported, &base->features, error));
    base->has_vertex_stores = adapter->supported.v10.features.vertexPipelineStoresAndAtomics;
    TRY(choose_queue_family(adapter, error));
    TRY(vulkan_describe_formats(adapter, error));
    vulkan_describe_sharing(adapter);
    describe_subgroups(adapter);
    return describe_matrices(adapter, error);
}
