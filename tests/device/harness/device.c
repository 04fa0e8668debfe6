// Opens and closes a test's device.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "device/harness/harness.h"

// One instance serves a whole program, since loading the driver and the layer takes longest.
static WGPUInstance shared_instance;

static const WGPUFeatureName *left_out;

static void note(Gpu *gpu, WGPUStringView message) {
    if (!gpu->error[0])
        snprintf(gpu->error, sizeof gpu->error, "error: %.*s", (int)message.length, message.data);
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message,
                       void *gpu, void *unused) {
    (void)unused;
    ((Gpu *)gpu)->adapter = adapter;
    if (status != WGPURequestAdapterStatus_Success) note(gpu, message);
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *gpu, void *unused) {
    (void)unused;
    ((Gpu *)gpu)->device = device;
    if (status != WGPURequestDeviceStatus_Success) note(gpu, message);
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *gpu, void *unused) {
    (void)device, (void)type, (void)unused;
    note(gpu, message);
}

static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *gpu, void *unused) {
    (void)device, (void)unused;
    if (reason != WGPUDeviceLostReason_Unknown) return;
    note(gpu, message);
    ((Gpu *)gpu)->is_lost = true;
}

void expect_loss(Gpu *gpu) {
    for (time_t end = time(NULL) + 30; !gpu->is_lost && time(NULL) < end;) continue;
    assert_true(gpu->is_lost);
}

void wait_for(Gpu *gpu, WGPUFuture future) {
    WGPUFutureWaitInfo wait = {future};
    if (wgpuInstanceWaitAny(gpu->instance, 1, &wait, 60000000000) != WGPUWaitStatus_Success)
        fail_msg("a wait failed, after: %s", interposer.failed_call ? interposer.failed_call : "");
}

static WGPUInstance create_instance(void) {
    return wgpuCreateInstance(&(WGPUInstanceDescriptor){
        .requiredFeatureCount = 1,
        .requiredFeatures = &(WGPUInstanceFeatureName){WGPUInstanceFeatureName_TimedWaitAny},
    });
}

static void request_device(Gpu *gpu, WGPUChainedStruct *chain) {
    WGPUSupportedFeatures all;
    wgpuAdapterGetFeatures(gpu->adapter, &all);
    WGPUFeatureName wanted[64];
    size_t count = 0;
    for (size_t i = 0; i < all.featureCount; i++) {
        const WGPUFeatureName *found = left_out;
        while (found && *found && *found != all.features[i]) found++;
        if (!found || !*found) wanted[count++] = all.features[i];
    }
    WGPULimits offered = WGPU_LIMITS_INIT, limits = WGPU_LIMITS_INIT;
    wgpuAdapterGetLimits(gpu->adapter, &offered);
    limits.maxBufferSize = offered.maxBufferSize;
    WGPUDeviceDescriptor descriptor = {
        .nextInChain = chain,
        .requiredFeatureCount = count,
        .requiredFeatures = wanted,
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {NULL, WGPUCallbackMode_AllowSpontaneous, on_loss, gpu},
        .uncapturedErrorCallbackInfo = {NULL, on_error, gpu},
    };
    WGPURequestDeviceCallbackInfo done = {NULL, WGPUCallbackMode_WaitAnyOnly, on_device, gpu};
    wait_for(gpu, wgpuAdapterRequestDevice(gpu->adapter, &descriptor, done));
    wgpuSupportedFeaturesFreeMembers(all);
}

bool open_gpu(Gpu *gpu, WGPUInstance instance, const char *toggle) {
    return open_gpu_with(gpu, instance, toggle, NULL);
}

bool open_gpu_with(Gpu *gpu, WGPUInstance instance, const char *toggle, WGPUChainedStruct *chain) {
    if (instance) wgpuInstanceAddRef(instance);
    *gpu = (Gpu){instance ? instance : create_instance()};
    if (!gpu->instance) return note(gpu, (WGPUStringView){"no instance", 11}), false;

    bool is_off = toggle && *toggle == '-';
    if (is_off) toggle++;
    WGPUDawnTogglesDescriptor toggles = {
        {.sType = WGPUSType_DawnTogglesDescriptor}, toggle && !is_off, &toggle, is_off, &toggle};
    WGPURequestAdapterOptions options = {&toggles.chain};
    const char *backend = getenv("ALBA_BACKEND");
    // The library cannot read the variable while allocations fail.
    if (!backend || !strcmp(backend, "vulkan")) options.backendType = WGPUBackendType_Vulkan;
    if (backend && strstr(backend, "opengl")) options.featureLevel = WGPUFeatureLevel_Compatibility;
    WGPURequestAdapterCallbackInfo done = {NULL, WGPUCallbackMode_WaitAnyOnly, on_adapter, gpu};
    wait_for(gpu, wgpuInstanceRequestAdapter(gpu->instance, &options, done));
    if (gpu->adapter) request_device(gpu, chain);
    if (!gpu->device) return false;
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    gpu->encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    return true;
}

void release_owned(Gpu *gpu) {
    for (size_t i = 0; i < gpu->owned_count; i++) gpu->owned[i].release(gpu->owned[i].object);
    gpu->owned_count = 0;
}

void close_gpu(Gpu *gpu) {
    if (gpu->encoder) wgpuCommandEncoderRelease(gpu->encoder);
    release_owned(gpu);
    if (gpu->queue) wgpuQueueRelease(gpu->queue);
    if (gpu->device) wgpuDeviceRelease(gpu->device);
    if (gpu->adapter) wgpuAdapterRelease(gpu->adapter);
    if (gpu->instance) wgpuInstanceRelease(gpu->instance);
}

void submit(Gpu *gpu) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(gpu->encoder, NULL);
    wgpuQueueSubmit(gpu->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(gpu->encoder);
    gpu->encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
}

void *own(Gpu *gpu, void (*release)(void *), void *object) {
    assert_true(gpu->owned_count < LENGTH(gpu->owned));
    if (object) gpu->owned[gpu->owned_count++] = (struct Owned){release, object};
    return object;
}

void need_feature(const Gpu *gpu, WGPUFeatureName feature) {
    if (wgpuDeviceHasFeature(gpu->device, feature)) return;
    print_message("the driver lacks WebGPU feature %#x\n", feature);
    skip();
}

void expect_error(Gpu *gpu, const char *part_of_message) {
    if (!strstr(gpu->error, part_of_message))
        fail_msg("expected an error with '%s', but got '%s'", part_of_message, gpu->error);
    gpu->error[0] = 0;
}

void reopen_gpu(Gpu *gpu, const char *toggle) {
    assert_string_equal(gpu->error, "");
    close_gpu(gpu);
    if (!open_gpu(gpu, shared_instance, toggle)) fail_msg("%s", gpu->error);
}

void reopen_gpu_without(Gpu *gpu, const WGPUFeatureName *features) {
    left_out = features;
    reopen_gpu(gpu, NULL);
    left_out = NULL;
}

int set_up_gpu(void **state) {
    static Gpu gpu;
    *state = &gpu;
    if (!open_gpu(&gpu, shared_instance, NULL)) fail_msg("%s", gpu.error);
    return 0;
}

int tear_down_gpu(void **state) {
    Gpu *gpu = *state;
    close_gpu(gpu);
    assert_string_equal(gpu->error, "");
    assert_int_equal(interposer.open_devices, 0);
    assert_int_equal(interposer.open_allocations, 0);
    assert_int_equal(interposer.open_framebuffers, 0);
    return 0;
}

void start_tests(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const char *backend = getenv("ALBA_BACKEND");
    if (backend && strcmp(backend, "vulkan") != 0) cmocka_set_skip_filter("on_vulkan_*");
    shared_instance = create_instance();
}

int finish_tests(int failures) {
    wgpuInstanceRelease(shared_instance);
    if (interposer.open_instances) print_error("a Vulkan instance was never destroyed\n");
    return failures || interposer.open_instances;
}
