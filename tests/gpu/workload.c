// A frame that touches every kind of object and command.
#include "fixture.h"

static void compute(WGPUCommandEncoder encoder, WGPUBuffer data) {
    WGPUComputePipeline pipeline = make_compute(COPY_KERNEL, NULL);
    WGPUBuffer result = make_buffer(64, USAGE(Storage));
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(
        pass, 0, GROUP(layout_of(pipeline, 0), {.buffer = data}, {.binding = 1, .buffer = result}),
        0, NULL);
    for (int i = 0; i < 100; i++) wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, data, 0);
    wgpuComputePassEncoderEnd(pass);
}

static WGPURenderBundle bundle(WGPUBuffer data) {
    WGPUTexture texture = TEXTURE(.usage = TEXTURE_USAGE(TextureBinding) | TEXTURE_USAGE(CopyDst));
    wgpuQueueWriteTexture(gpu.queue, &(WGPUTexelCopyTextureInfo){texture}, "abcd", 4,
                          &(WGPUTexelCopyBufferLayout){0, 4, 1}, &(WGPUExtent3D){1, 1, 1});
    WGPUBindGroupLayout layout = GROUP_LAYOUT(
        {.visibility = WGPUShaderStage_Fragment, .texture.sampleType = WGPUTextureSampleType_Float},
        {.binding = 1,
         .visibility = WGPUShaderStage_Fragment,
         .sampler.type = WGPUSamplerBindingType_Filtering});
    WGPUBindGroup group =
        GROUP(layout, {.textureView = VIEW(texture, )},
              {.binding = 1, .sampler = keep(wgpuDeviceCreateSampler(gpu.device, NULL))});
    RenderRecipe recipe;
    start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
    recipe.descriptor.layout = LAYOUT(layout);
    recipe.descriptor.label = TEXT("scene");

    WGPURenderBundleEncoder encoder = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(encoder, make_render(&recipe));
    wgpuRenderBundleEncoderSetBindGroup(encoder, 0, group, 0, NULL);
    wgpuRenderBundleEncoderSetIndexBuffer(encoder, data, WGPUIndexFormat_Uint16, 0,
                                          WGPU_WHOLE_SIZE);
    for (int i = 0; i < 100; i++) wgpuRenderBundleEncoderDrawIndexed(encoder, 3, 1, 0, 0, 0);
    wgpuRenderBundleEncoderDrawIndexedIndirect(encoder, data, 0);
    return keep(wgpuRenderBundleEncoderFinish(encoder, NULL));
}

static void render(WGPUCommandEncoder encoder, WGPUBuffer data) {
    WGPUQuerySet queries = make_queries(WGPUQueryType_Occlusion, 4);
    WGPURenderPassColorAttachment color = attachment(TARGET());
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .occlusionQuerySet = queries};
    WGPURenderPassEncoder pass = keep(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    wgpuRenderPassEncoderBeginOcclusionQuery(pass, 1);
    wgpuRenderPassEncoderExecuteBundles(pass, 1, &(WGPURenderBundle){bundle(data)});
    wgpuRenderPassEncoderEndOcclusionQuery(pass);
    wgpuRenderPassEncoderEnd(pass);
    wgpuCommandEncoderResolveQuerySet(encoder, queries, 0, 4, data, 0);
}

void run_workload(void) {
    WGPUBufferDescriptor descriptor = {.usage = USAGE(Storage) | USAGE(Indirect) | USAGE(Index) |
                                                USAGE(QueryResolve) | USAGE(CopySrc),
                                       .size = 64,
                                       .mappedAtCreation = true};
    WGPUBuffer data = keep(wgpuDeviceCreateBuffer(gpu.device, &descriptor));
    if (data) {
        wgpuBufferWriteMappedRange(data, 0, "abcd", 4);
        wgpuBufferUnmap(data);
    }
    WGPUBuffer readback = make_buffer(64, USAGE(MapRead) | USAGE(CopyDst));
    WGPUCommandEncoder encoder = begin();
    compute(encoder, data);
    render(encoder, data);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, data, 0, readback, 0, 64);
    submit(encoder);
    if (data) wgpuBufferDestroy(data);
    if (map_now(readback, WGPUMapMode_Read) == WGPUMapAsyncStatus_Success)
        wgpuBufferGetConstMappedRange(readback, 0, 64);
}
