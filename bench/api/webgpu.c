// The work through webgpu.h. This is compiled once for Alba, and once with WGPU_NATIVE for
// wgpu-native 27, whose header is older and which waits in its own way.
#ifdef WGPU_NATIVE
#include <wgpu.h>
#else
#include <webgpu/webgpu.h>
#endif

#include "contender.h"

#define TEXT(string) ((WGPUStringView){string, WGPU_STRLEN})

struct Gpu {
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUComputePipeline compute;
    WGPURenderPipeline render;
    WGPUBindGroupLayout compute_layout;
    WGPUBuffer counters[BUFFERS], large, readable;
    WGPUBindGroup compute_groups[BUFFERS], render_groups[BUFFERS];
    WGPUTextureView target;
};

#ifdef WGPU_NATIVE
static WGPUInstance create_instance(void) { return wgpuCreateInstance(NULL); }

// Its requests for an adapter and a device finish before they return.
static void await(const Gpu *gpu, WGPUFuture future) {
    (void)future;
    if (gpu->device) wgpuDevicePoll(gpu->device, true, NULL);
}

static void wait_until_idle(Gpu *gpu) { wgpuDevicePoll(gpu->device, true, NULL); }
#else
static WGPUInstance create_instance(void) {
    WGPUInstanceFeatureName timed = WGPUInstanceFeatureName_TimedWaitAny;
    return wgpuCreateInstance(
        &(WGPUInstanceDescriptor){.requiredFeatureCount = 1, .requiredFeatures = &timed});
}

static void await(const Gpu *gpu, WGPUFuture future) {
    wgpuInstanceWaitAny(gpu->instance, 1, &(WGPUFutureWaitInfo){future}, UINT64_MAX);
}

static void wait_until_idle(Gpu *gpu) {
    WGPUQueueWorkDoneCallbackInfo done = {.mode = WGPUCallbackMode_WaitAnyOnly};
    await(gpu, wgpuQueueOnSubmittedWorkDone(gpu->queue, done));
}
#endif

static void check(bool succeeded, WGPUStringView message) {
    if (!succeeded) GIVE_UP("%.*s", (int)message.length, message.data);
}

static void keep_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter,
                         WGPUStringView message, void *slot, void *unused) {
    (void)unused;
    check(status == WGPURequestAdapterStatus_Success, message);
    *(WGPUAdapter *)slot = adapter;
}

static void keep_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                        void *slot, void *unused) {
    (void)unused;
    check(status == WGPURequestDeviceStatus_Success, message);
    *(WGPUDevice *)slot = device;
}

static void stop_on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                          void *unused1, void *unused2) {
    (void)device, (void)type, (void)unused1, (void)unused2;
    check(false, message);
}

static void check_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *unused1,
                          void *unused2) {
    (void)unused1, (void)unused2;
    check(status == WGPUMapAsyncStatus_Success, message);
}

static void open_device(Gpu *gpu) {
    const WGPUCallbackMode mode = WGPUCallbackMode_WaitAnyOnly;
    gpu->instance = create_instance();
    WGPURequestAdapterOptions options = {.powerPreference = WGPUPowerPreference_HighPerformance,
                                         .backendType = WGPUBackendType_Vulkan};
    await(gpu, wgpuInstanceRequestAdapter(
                   gpu->instance, &options,
                   (WGPURequestAdapterCallbackInfo){NULL, mode, keep_adapter, &gpu->adapter}));
    WGPUDeviceDescriptor descriptor = {.uncapturedErrorCallbackInfo.callback = stop_on_error};
    await(gpu, wgpuAdapterRequestDevice(
                   gpu->adapter, &descriptor,
                   (WGPURequestDeviceCallbackInfo){NULL, mode, keep_device, &gpu->device}));
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
}

static WGPUShaderModule create_module(const Gpu *gpu, const char *wgsl) {
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, TEXT(wgsl)};
    return wgpuDeviceCreateShaderModule(gpu->device, &(WGPUShaderModuleDescriptor){&source.chain});
}

static void create_pipelines(Gpu *gpu) {
    WGPUShaderModule module = create_module(gpu, COMPUTE_SHADER);
    gpu->compute = wgpuDeviceCreateComputePipeline(
        gpu->device, &(WGPUComputePipelineDescriptor){
                         .compute = {.module = module, .entryPoint = TEXT("count")}});
    wgpuShaderModuleRelease(module);

    module = create_module(gpu, RENDER_SHADER);
    WGPUColorTargetState target = {.format = WGPUTextureFormat_RGBA8Unorm,
                                   .writeMask = WGPUColorWriteMask_All};
    WGPURenderPipelineDescriptor descriptor = {
        .vertex = {.module = module, .entryPoint = TEXT("corner")},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = &(WGPUFragmentState){.module = module,
                                         .entryPoint = TEXT("paint"),
                                         .targetCount = 1,
                                         .targets = &target},
    };
    gpu->render = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
    wgpuShaderModuleRelease(module);
}

static WGPUBuffer create_buffer(const Gpu *gpu, WGPUBufferUsage usage, uint64_t size) {
    return wgpuDeviceCreateBuffer(gpu->device,
                                  &(WGPUBufferDescriptor){.usage = usage, .size = size});
}

static WGPUBindGroup create_group(const Gpu *gpu, WGPUBindGroupLayout layout, WGPUBuffer buffer) {
    WGPUBindGroupEntry entry = {.buffer = buffer, .size = SMALL_BYTES};
    return wgpuDeviceCreateBindGroup(
        gpu->device,
        &(WGPUBindGroupDescriptor){.layout = layout, .entryCount = 1, .entries = &entry});
}

static void create_resources(Gpu *gpu) {
    gpu->compute_layout = wgpuComputePipelineGetBindGroupLayout(gpu->compute, 0);
    WGPUBindGroupLayout render_layout = wgpuRenderPipelineGetBindGroupLayout(gpu->render, 0);
    for (int i = 0; i < BUFFERS; i++) {
        gpu->counters[i] =
            create_buffer(gpu, WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, SMALL_BYTES);
        gpu->compute_groups[i] = create_group(gpu, gpu->compute_layout, gpu->counters[i]);
        WGPUBuffer uniform = create_buffer(gpu, WGPUBufferUsage_Uniform, SMALL_BYTES);
        gpu->render_groups[i] = create_group(gpu, render_layout, uniform);
        wgpuBufferRelease(uniform);
    }
    wgpuBindGroupLayoutRelease(render_layout);
    gpu->large = create_buffer(gpu, WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst, LARGE_BYTES);
    gpu->readable = create_buffer(gpu, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, 4);

    WGPUTexture texture = wgpuDeviceCreateTexture(
        gpu->device, &(WGPUTextureDescriptor){.usage = WGPUTextureUsage_RenderAttachment,
                                              .dimension = WGPUTextureDimension_2D,
                                              .size = {TARGET_SIZE, TARGET_SIZE, 1},
                                              .format = WGPUTextureFormat_RGBA8Unorm,
                                              .mipLevelCount = 1,
                                              .sampleCount = 1});
    gpu->target = wgpuTextureCreateView(texture, NULL);
    wgpuTextureRelease(texture);
}

static Gpu *open_gpu(char adapter_name[256]) {
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) GIVE_UP("out of memory");
    open_device(gpu);
    create_pipelines(gpu);
    create_resources(gpu);
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(gpu->adapter, &info);
    snprintf(adapter_name, 256, "%.*s", (int)info.device.length, info.device.data);
    wgpuAdapterInfoFreeMembers(info);
    return gpu;
}

static void close_gpu(Gpu *gpu) {
    for (int i = 0; i < BUFFERS; i++) {
        wgpuBindGroupRelease(gpu->compute_groups[i]);
        wgpuBindGroupRelease(gpu->render_groups[i]);
        wgpuBufferRelease(gpu->counters[i]);
    }
    wgpuBufferRelease(gpu->large);
    wgpuBufferRelease(gpu->readable);
    wgpuTextureViewRelease(gpu->target);
    wgpuBindGroupLayoutRelease(gpu->compute_layout);
    wgpuComputePipelineRelease(gpu->compute);
    wgpuRenderPipelineRelease(gpu->render);
    wgpuQueueRelease(gpu->queue);
    wgpuDeviceRelease(gpu->device);
    wgpuAdapterRelease(gpu->adapter);
    wgpuInstanceRelease(gpu->instance);
    free(gpu);
}

// Submits nothing if `queue` is NULL.
static void finish(WGPUCommandEncoder encoder, WGPUQueue queue) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    if (queue) wgpuQueueSubmit(queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
}

static WGPUCommandEncoder record_draws(const Gpu *gpu) {
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    WGPURenderPassColorAttachment color = {.view = gpu->target,
                                           .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                           .loadOp = WGPULoadOp_Clear,
                                           .storeOp = WGPUStoreOp_Store};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
        encoder,
        &(WGPURenderPassDescriptor){.colorAttachmentCount = 1, .colorAttachments = &color});
    wgpuRenderPassEncoderSetPipeline(pass, gpu->render);
    for (uint32_t i = 0; i < COMMANDS; i++) {
        wgpuRenderPassEncoderSetBindGroup(pass, 0, gpu->render_groups[i % BUFFERS], 0, NULL);
        wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    }
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    return encoder;
}

static WGPUCommandEncoder record_dispatches(const Gpu *gpu, uint32_t count, uint32_t buffers) {
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, gpu->compute);
    for (uint32_t i = 0; i < count; i++) {
        wgpuComputePassEncoderSetBindGroup(pass, 0, gpu->compute_groups[i % buffers], 0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    return encoder;
}

static void submit_draws(Gpu *gpu) { finish(record_draws(gpu), gpu->queue); }

static void submit_dispatches(Gpu *gpu, uint32_t buffers) {
    finish(record_dispatches(gpu, COMMANDS, buffers), gpu->queue);
}

static uint32_t round_trip(Gpu *gpu) {
    WGPUCommandEncoder encoder = record_dispatches(gpu, 1, 1);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, gpu->counters[0], 0, gpu->readable, 0, 4);
    finish(encoder, gpu->queue);
    WGPUBufferMapCallbackInfo done = {NULL, WGPUCallbackMode_WaitAnyOnly, check_mapping};
    await(gpu, wgpuBufferMapAsync(gpu->readable, WGPUMapMode_Read, 0, 4, done));
    uint32_t counter = *(const uint32_t *)wgpuBufferGetConstMappedRange(gpu->readable, 0, 4);
    wgpuBufferUnmap(gpu->readable);
    return counter;
}

static void encode_draws(Gpu *gpu, uint32_t thread) {
    (void)thread;
    finish(record_draws(gpu), NULL);
}

static void create_groups(Gpu *gpu) {
    WGPUBindGroup groups[COMMANDS];
    for (int i = 0; i < COMMANDS; i++)
        groups[i] = create_group(gpu, gpu->compute_layout, gpu->counters[i % BUFFERS]);
    for (int i = 0; i < COMMANDS; i++) wgpuBindGroupRelease(groups[i]);
}

static void submit_writes(Gpu *gpu, const void *bytes, size_t size, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        wgpuQueueWriteBuffer(gpu->queue, gpu->large, i * size, bytes, size);
    wgpuQueueSubmit(gpu->queue, 0, NULL);
}

const Contender contender = {open_gpu,     close_gpu,         wait_until_idle,
                             submit_draws, submit_dispatches, round_trip,
                             encode_draws, create_groups,     submit_writes};
