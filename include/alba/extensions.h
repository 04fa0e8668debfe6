// What Alba offers beyond webgpu.h. Generated from api/extensions.api: edit that, not this.
//
// Names that start with alba are its own. The rest have Dawn's names, values and layouts, so that
// programs written for it keep working.
// clang-format off
#ifndef ALBA_EXTENSIONS_H
#define ALBA_EXTENSIONS_H

#include <webgpu/webgpu.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WGPUFeatureName_ChromiumExperimentalSubgroupMatrix ((WGPUFeatureName)0x00050034)
#define WGPUFeatureName_AtomicVec2uMinMax ((WGPUFeatureName)0x00A10001)

#define WGPUSType_DawnTogglesDescriptor ((WGPUSType)0x0005000A)
#define WGPUSType_DawnShaderModuleSPIRVOptionsDescriptor ((WGPUSType)0x0005000B)
#define WGPUSType_AdapterPropertiesSubgroupMatrixConfigs ((WGPUSType)0x0005003B)

typedef enum WGPUSubgroupMatrixComponentType {
    WGPUSubgroupMatrixComponentType_F32 = 0x00000001,
    WGPUSubgroupMatrixComponentType_F16 = 0x00000002,
    WGPUSubgroupMatrixComponentType_U32 = 0x00000003,
    WGPUSubgroupMatrixComponentType_I32 = 0x00000004,
    WGPUSubgroupMatrixComponentType_U8 = 0x00000005,
    WGPUSubgroupMatrixComponentType_I8 = 0x00000006,
    WGPUSubgroupMatrixComponentType_Force32 = 0x7FFFFFFF
} WGPUSubgroupMatrixComponentType WGPU_ENUM_ATTRIBUTE;

// A shader's prints are Info, and its stray accesses Error.
typedef enum WGPULoggingType {
    WGPULoggingType_Verbose = 0x00000001,
    WGPULoggingType_Info = 0x00000002,
    WGPULoggingType_Warning = 0x00000003,
    WGPULoggingType_Error = 0x00000004,
    WGPULoggingType_Force32 = 0x7FFFFFFF
} WGPULoggingType WGPU_ENUM_ATTRIBUTE;

// Chained on an instance, adapter or device descriptor. Unknown toggles are ignored.
typedef struct WGPUDawnTogglesDescriptor {
    WGPUChainedStruct chain;
    size_t enabledToggleCount;
    char const * const *enabledToggles;
    size_t disabledToggleCount;
    char const * const *disabledToggles;
} WGPUDawnTogglesDescriptor WGPU_STRUCTURE_ATTRIBUTE;
#define WGPU_DAWN_TOGGLES_DESCRIPTOR_INIT \
    WGPU_STRUCT_VALUE_(WGPUDawnTogglesDescriptor, {NULL, WGPUSType_DawnTogglesDescriptor}, 0, \
    NULL, 0, NULL)

// Chained on a shader module descriptor that has SPIR-V for its source.
typedef struct WGPUDawnShaderModuleSPIRVOptionsDescriptor {
    WGPUChainedStruct chain;
    WGPUBool allowNonUniformDerivatives;
} WGPUDawnShaderModuleSPIRVOptionsDescriptor WGPU_STRUCTURE_ATTRIBUTE;
#define WGPU_DAWN_SHADER_MODULE_SPIRV_OPTIONS_DESCRIPTOR_INIT \
    WGPU_STRUCT_VALUE_(WGPUDawnShaderModuleSPIRVOptionsDescriptor, \
    {NULL, WGPUSType_DawnShaderModuleSPIRVOptionsDescriptor}, 0)

// One shape that the matrix units can multiply: (M x K) by (K x N).
typedef struct WGPUSubgroupMatrixConfig {
    WGPUSubgroupMatrixComponentType componentType;
    WGPUSubgroupMatrixComponentType resultComponentType;
    uint32_t M;
    uint32_t N;
    uint32_t K;
} WGPUSubgroupMatrixConfig WGPU_STRUCTURE_ATTRIBUTE;
#define WGPU_SUBGROUP_MATRIX_CONFIG_INIT \
    WGPU_STRUCT_VALUE_(WGPUSubgroupMatrixConfig, (WGPUSubgroupMatrixComponentType)0, \
    (WGPUSubgroupMatrixComponentType)0, 0, 0, 0)

// Chained on adapter info, to be filled in.
typedef struct WGPUAdapterPropertiesSubgroupMatrixConfigs {
    WGPUChainedStruct chain;
    size_t configCount;
    WGPUSubgroupMatrixConfig const *configs;
} WGPUAdapterPropertiesSubgroupMatrixConfigs WGPU_STRUCTURE_ATTRIBUTE;
#define WGPU_ADAPTER_PROPERTIES_SUBGROUP_MATRIX_CONFIGS_INIT \
    WGPU_STRUCT_VALUE_(WGPUAdapterPropertiesSubgroupMatrixConfigs, \
    {NULL, WGPUSType_AdapterPropertiesSubgroupMatrixConfigs}, 0, NULL)

typedef void (*WGPULoggingCallback)(WGPULoggingType type, WGPUStringView message,
    WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;
typedef struct WGPULoggingCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPULoggingCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPULoggingCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;
#define WGPU_LOGGING_CALLBACK_INFO_INIT \
    WGPU_STRUCT_VALUE_(WGPULoggingCallbackInfo, NULL, NULL, NULL, NULL)

WGPU_EXPORT void wgpuAdapterPropertiesSubgroupMatrixConfigsFreeMembers(
    WGPUAdapterPropertiesSubgroupMatrixConfigs adapterPropertiesSubgroupMatrixConfigs) WGPU_FUNCTION_ATTRIBUTE;
// Reports an error as if one of the device's own calls had raised it.
WGPU_EXPORT void wgpuDeviceInjectError(WGPUDevice device, WGPUErrorType type,
    WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;
// Says how many adapters match the options, and stores the first `capacity` of them, best first.
// The caller releases those.
WGPU_EXPORT size_t albaInstanceEnumerateAdapters(WGPUInstance instance,
    WGPU_NULLABLE WGPURequestAdapterOptions const *options, size_t capacity,
    WGPU_NULLABLE WGPUAdapter *adapters) WGPU_FUNCTION_ATTRIBUTE;
// For event loops that poll for a while before they sleep. With the toggle watch_on_request, a map
// or a wait for the queue wakes no thread, which saves microseconds, and its spontaneous callback
// comes from wgpuInstanceProcessEvents. This has a thread watch for those that are pending now.
WGPU_EXPORT void albaQueueWatch(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;
// Says where the lines from shader debugging go. Without a callback they go to stderr. It is called
// from within wgpuQueueSubmit or the making of a pipeline, and never once the device is lost.
WGPU_EXPORT void wgpuDeviceSetLoggingCallback(WGPUDevice device,
    WGPULoggingCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

#ifdef __cplusplus
}
#endif
#endif
