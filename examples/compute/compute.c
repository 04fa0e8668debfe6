// Squares eight numbers on the GPU and prints them.
//
//     cc compute.c $(pkg-config --cflags --libs alba)
#include <stdio.h>
#include <stdlib.h>
#include <webgpu/webgpu.h>

static const char wgsl[] = "@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;\n"
                           "@compute @workgroup_size(8)\n"
                           "fn square(@builtin(global_invocation_id) id: vec3u) {\n"
                           "    numbers[id.x] *= numbers[id.x];\n"
                           "}\n";

static void fail(WGPUStringView message) {
    fprintf(stderr, "%.*s\n", (int)message.length, message.data);
    exit(1);
}

static void got_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter,
                        WGPUStringView message, void *result, void *unused) {
    (void)unused;
    if (status != WGPURequestAdapterStatus_Success) fail(message);
    *(WGPUAdapter *)result = adapter;
}

static void got_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                       void *result, void *unused) {
    (void)unused;
    if (status != WGPURequestDeviceStatus_Success) fail(message);
    *(WGPUDevice *)result = device;
}

static void got_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                      void *unused1, void *unused2) {
    (void)device, (void)type, (void)unused1, (void)unused2;
    fail(message);
}

static void got_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *unused1,
                        void *unused2) {
    (void)unused1, (void)unused2;
    if (status != WGPUMapAsyncStatus_Success) fail(message);
}

static void await(WGPUInstance instance, WGPUFuture future) {
    wgpuInstanceWaitAny(instance, 1, &(WGPUFutureWaitInfo){future}, UINT64_MAX);
}

static WGPUDevice open_device(WGPUInstance instance) {
    WGPUAdapter adapter = NULL;
    WGPURequestAdapterCallbackInfo on_adapter = {NULL, WGPUCallbackMode_WaitAnyOnly, got_adapter,
                                                 &adapter};
    await(instance, wgpuInstanceRequestAdapter(instance, NULL, on_adapter));

    WGPUDevice device = NULL;
    WGPUDeviceDescriptor descriptor = {.uncapturedErrorCallbackInfo.callback = got_error};
    WGPURequestDeviceCallbackInfo on_device = {NULL, WGPUCallbackMode_WaitAnyOnly, got_device,
                                               &device};
    await(instance, wgpuAdapterRequestDevice(adapter, &descriptor, on_device));
    wgpuAdapterRelease(adapter);
    return device;
}

// What an encoder has recorded stays alive by itself, so everything here is released at once.
static void record_squaring(WGPUDevice device, WGPUCommandEncoder encoder, WGPUBuffer numbers) {
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, {wgsl, WGPU_STRLEN}};
    WGPUShaderModule module =
        wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){&source.chain});
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = module;
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(device, &descriptor);

    WGPUBindGroupLayout layout = wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    WGPUBindGroupEntry entry = {.buffer = numbers, .size = WGPU_WHOLE_SIZE};
    WGPUBindGroup group = wgpuDeviceCreateBindGroup(
        device, &(WGPUBindGroupDescriptor){.layout = layout, .entryCount = 1, .entries = &entry});

    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);

    wgpuComputePassEncoderRelease(pass);
    wgpuBindGroupRelease(group);
    wgpuBindGroupLayoutRelease(layout);
    wgpuComputePipelineRelease(pipeline);
    wgpuShaderModuleRelease(module);
}

int main(void) {
    WGPUInstanceFeatureName timed_waits = WGPUInstanceFeatureName_TimedWaitAny;
    WGPUInstance instance = wgpuCreateInstance(
        &(WGPUInstanceDescriptor){.requiredFeatureCount = 1, .requiredFeatures = &timed_waits});
    WGPUDevice device = open_device(instance);
    WGPUQueue queue = wgpuDeviceGetQueue(device);

    const uint32_t input[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    WGPUBufferDescriptor buffer = {.size = sizeof input};
    buffer.usage = WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst;
    WGPUBuffer numbers = wgpuDeviceCreateBuffer(device, &buffer);
    buffer.usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst;
    WGPUBuffer readable = wgpuDeviceCreateBuffer(device, &buffer);
    wgpuQueueWriteBuffer(queue, numbers, 0, input, sizeof input);

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    record_squaring(device, encoder, numbers);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, numbers, 0, readable, 0, sizeof input);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueSubmit(queue, 1, &commands);

    WGPUBufferMapCallbackInfo on_mapping = {NULL, WGPUCallbackMode_WaitAnyOnly, got_mapping};
    await(instance, wgpuBufferMapAsync(readable, WGPUMapMode_Read, 0, sizeof input, on_mapping));
    const uint32_t *output = wgpuBufferGetConstMappedRange(readable, 0, sizeof input);
    int wrong = 0;
    for (int i = 0; i < 8; i++) {
        printf("%u squared is %u\n", input[i], output[i]);
        wrong |= output[i] != input[i] * input[i];
    }

    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
    wgpuBufferRelease(readable);
    wgpuBufferRelease(numbers);
    wgpuQueueRelease(queue);
    wgpuDeviceRelease(device);
    wgpuInstanceRelease(instance);
    return wrong;
}
