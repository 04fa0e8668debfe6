#include "cli/gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

// The arguments for "%.*s". The library's own strings always have a length.
#define VIEW_ARGUMENTS(view) (int)(view).length, (view).data ? (view).data : ""

static void wait_on(WGPUInstance instance, WGPUFuture future) {
    WGPUFutureWaitInfo wait = {.future = future};
    if (wgpuInstanceWaitAny(instance, 1, &wait, UINT64_MAX) != WGPUWaitStatus_Success)
        give_up("waiting for the device failed");
}

void wait_for(const Gpu *gpu, WGPUFuture future) { wait_on(gpu->instance, future); }

// ---- Adapters

static void explain_absence(WGPURequestAdapterStatus status, WGPUAdapter adapter,
                            WGPUStringView message, void *unused1, void *unused2) {
    (void)status, (void)adapter, (void)unused1, (void)unused2;
    give_up("no adapter: %.*s", VIEW_ARGUMENTS(message));
}

Adapters find_adapters(void) {
    WGPUInstanceFeatureName features[] = {WGPUInstanceFeatureName_TimedWaitAny,
                                          WGPUInstanceFeatureName_ShaderSourceSPIRV};
    WGPUInstance instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){
        .requiredFeatureCount = LENGTH_OF(features), .requiredFeatures = features});
    if (!instance) give_up("cannot create a WebGPU instance");

    size_t count = albaInstanceEnumerateAdapters(instance, NULL, 0, NULL);
    if (!count) {
        WGPURequestAdapterCallbackInfo explain = {.mode = WGPUCallbackMode_WaitAnyOnly,
                                                  .callback = explain_absence};
        wait_on(instance, wgpuInstanceRequestAdapter(instance, NULL, explain));
    }
    Adapters adapters = {instance, allocate(count, sizeof(WGPUAdapter)), count};
    if (albaInstanceEnumerateAdapters(instance, NULL, count, adapters.items) < count)
        give_up("an adapter went away");
    return adapters;
}

void free_adapters(Adapters *adapters) {
    for (size_t i = 0; i < adapters->count; i++) wgpuAdapterRelease(adapters->items[i]);
    free(adapters->items);
    wgpuInstanceRelease(adapters->instance);
}

AdapterName adapter_name(WGPUAdapter adapter) {
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    wgpuAdapterGetInfo(adapter, &info);
    AdapterName name;
    snprintf(name.text, sizeof name.text, "%.*s, %.*s", VIEW_ARGUMENTS(info.device),
             VIEW_ARGUMENTS(info.description));
    wgpuAdapterInfoFreeMembers(info);
    return name;
}

static WGPUAdapter choose_adapter(const Adapters *adapters, const char *wanted) {
    NameList names = {0};
    for (size_t i = 0; i < adapters->count; i++) {
        AdapterName name = adapter_name(adapters->items[i]);
        if (!wanted || strcasestr(name.text, wanted)) return adapters->items[i];
        name_list_add(&names, name.text);
    }
    give_up("no adapter's name contains '%s'; there is %s", wanted, names.text);
}

// ---- The device

void record_error(Gpu *gpu, WGPUStringView message) {
    if (!gpu->error[0]) snprintf(gpu->error, sizeof gpu->error, "%.*s", VIEW_ARGUMENTS(message));
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *gpu, void *unused) {
    (void)device, (void)type, (void)unused;
    record_error(gpu, message);
}

static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *gpu, void *unused) {
    (void)device, (void)unused;
    if (reason == WGPUDeviceLostReason_Unknown) record_error(gpu, message);
}

static void on_log(WGPULoggingType type, WGPUStringView line, void *context, void *unused) {
    (void)unused;
    Gpu *gpu = context;
    gpu->strayed |= type == WGPULoggingType_Error;
    if (!gpu->muted) fprintf(stderr, "%.*s\n", VIEW_ARGUMENTS(line));
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *gpu, void *unused) {
    (void)unused;
    if (status != WGPURequestDeviceStatus_Success)
        give_up("cannot open the device: %.*s", VIEW_ARGUMENTS(message));
    ((Gpu *)gpu)->device = device;
}

static void request_device(Gpu *gpu, const AlbaCompileOptions *options) {
    const char *enabled[5], *disabled[] = {"timestamp_quantization"};
    WGPUDawnTogglesDescriptor toggles = {
        {.sType = WGPUSType_DawnTogglesDescriptor}, 0, enabled, LENGTH_OF(disabled), disabled};
    if (options->disable_bounds) enabled[toggles.enabledToggleCount++] = "disable_robustness";
    if (options->disable_optimiser) enabled[toggles.enabledToggleCount++] = "disable_optimiser";
    if (options->debug.print) enabled[toggles.enabledToggleCount++] = "debug_print";
    if (options->debug.bounds) enabled[toggles.enabledToggleCount++] = "debug_bounds";
    if (options->debug.source) enabled[toggles.enabledToggleCount++] = "debug_source";

    WGPUSupportedFeatures features = WGPU_SUPPORTED_FEATURES_INIT;
    wgpuAdapterGetFeatures(gpu->adapter, &features);
    wgpuAdapterGetLimits(gpu->adapter, &gpu->limits);
    WGPUDeviceDescriptor descriptor = {
        .nextInChain = &toggles.chain,
        .requiredFeatureCount = features.featureCount,
        .requiredFeatures = features.features,
        .requiredLimits = &gpu->limits,
        .deviceLostCallbackInfo = {NULL, WGPUCallbackMode_AllowSpontaneous, on_loss, gpu},
        .uncapturedErrorCallbackInfo = {NULL, on_error, gpu},
    };
    WGPURequestDeviceCallbackInfo done = {NULL, WGPUCallbackMode_WaitAnyOnly, on_device, gpu};
    wait_for(gpu, wgpuAdapterRequestDevice(gpu->adapter, &descriptor, done));
    wgpuSupportedFeaturesFreeMembers(features);
}

void open_gpu(Gpu *gpu, const char *wanted, const AlbaCompileOptions *options) {
    Adapters adapters = find_adapters();
    *gpu = (Gpu){adapters.instance, choose_adapter(&adapters, wanted)};
    wgpuInstanceAddRef(gpu->instance);
    wgpuAdapterAddRef(gpu->adapter);
    free_adapters(&adapters);
    request_device(gpu, options);
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    wgpuDeviceSetLoggingCallback(gpu->device, (WGPULoggingCallbackInfo){NULL, on_log, gpu});
}

void close_gpu(Gpu *gpu) {
    wgpuDeviceDestroy(gpu->device);
    wgpuQueueRelease(gpu->queue);
    wgpuDeviceRelease(gpu->device);
    wgpuAdapterRelease(gpu->adapter);
    wgpuInstanceRelease(gpu->instance);
}

const char *missing_extension(const Gpu *gpu, uint32_t extensions) {
    static const struct {
        AlbaExtension extension;
        WGPUFeatureName feature;
        const char *name;
    } for_compute[] = {
        {ALBA_EXTENSION_F16, WGPUFeatureName_ShaderF16, "f16"},
        {ALBA_EXTENSION_SUBGROUPS, WGPUFeatureName_Subgroups, "subgroups"},
        {ALBA_EXTENSION_SUBGROUP_SIZE_CONTROL, WGPUFeatureName_SubgroupSizeControl,
         "subgroup_size_control"},
        {ALBA_EXTENSION_ATOMIC_VEC2U_MIN_MAX, WGPUFeatureName_AtomicVec2uMinMax,
         "atomic_vec2u_min_max"},
        {ALBA_EXTENSION_SUBGROUP_MATRIX, WGPUFeatureName_ChromiumExperimentalSubgroupMatrix,
         "subgroup_matrix"},
    };
    for (size_t i = 0; i < LENGTH_OF(for_compute); i++)
        if ((extensions & for_compute[i].extension) &&
            !wgpuDeviceHasFeature(gpu->device, for_compute[i].feature))
            return for_compute[i].name;
    return NULL;
}
