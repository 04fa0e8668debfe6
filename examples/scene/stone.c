#include "stone.h"

enum { LEVELS = 11, SIZE = 1 << (LEVELS - 1) };

static const unsigned char stone_wgsl[] = {
#include "stone.wgsl.inc"
};

static WGPURenderPipeline create_painter(WGPUDevice device, WGPUShaderModule module,
                                         const char *entry) {
    WGPUColorTargetState target = WGPU_COLOR_TARGET_STATE_INIT;
    target.format = WGPUTextureFormat_RGBA8Unorm;
    WGPURenderPipelineDescriptor descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor.vertex.module = module;
    descriptor.fragment = &(WGPUFragmentState){
        .module = module, .entryPoint = TEXT(entry), .targetCount = 1, .targets = &target};
    return wgpuDeviceCreateRenderPipeline(device, &descriptor);
}

static WGPUTextureView view_level(WGPUTexture texture, uint32_t level) {
    WGPUTextureViewDescriptor descriptor = WGPU_TEXTURE_VIEW_DESCRIPTOR_INIT;
    descriptor.baseMipLevel = level;
    descriptor.mipLevelCount = 1;
    return wgpuTextureCreateView(texture, &descriptor);
}

static void fill_level(WGPUCommandEncoder encoder, WGPUTexture texture, uint32_t level,
                       WGPURenderPipeline painter, WGPUBindGroup inputs) {
    WGPURenderPassColorAttachment color = WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT;
    color.view = view_level(texture, level);
    color.loadOp = WGPULoadOp_Clear;
    color.storeOp = WGPUStoreOp_Store;
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = 1, .colorAttachments = &color};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    wgpuRenderPassEncoderSetPipeline(pass, painter);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, inputs, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    wgpuTextureViewRelease(color.view);
}

WGPUTextureView create_stone(WGPUDevice device, WGPUSampler bilinear) {
    WGPUTextureDescriptor descriptor = WGPU_TEXTURE_DESCRIPTOR_INIT;
    descriptor.usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding;
    descriptor.size = (WGPUExtent3D){SIZE, SIZE, 1};
    descriptor.format = WGPUTextureFormat_RGBA8Unorm;
    descriptor.mipLevelCount = LEVELS;
    WGPUTexture texture = wgpuDeviceCreateTexture(device, &descriptor);
    WGPUShaderModule module = create_module(device, stone_wgsl);
    WGPURenderPipeline paint = create_painter(device, module, "paint");
    WGPURenderPipeline halve = create_painter(device, module, "halve");

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    fill_level(encoder, texture, 0, paint, NULL);
    for (uint32_t level = 1; level < LEVELS; level++) {
        WGPUBindGroupEntry entries[] = {{.textureView = view_level(texture, level - 1)},
                                        {.sampler = bilinear}};
        WGPUBindGroup inputs = create_group(device, halve, LENGTH(entries), entries);
        fill_level(encoder, texture, level, halve, inputs);
        wgpuBindGroupRelease(inputs);
        wgpuTextureViewRelease(entries[0].textureView);
    }
    submit(device, encoder);

    WGPUTextureView view = wgpuTextureCreateView(texture, NULL);
    wgpuRenderPipelineRelease(halve);
    wgpuRenderPipelineRelease(paint);
    wgpuShaderModuleRelease(module);
    wgpuTextureRelease(texture);
    return view;
}
