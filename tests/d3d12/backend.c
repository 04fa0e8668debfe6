// What is particular to this back end, by what the GPU writes. It runs under the checker.
#include "backend/d3d12/api.h"
#include "d3d12/checker/control.h"
#include "d3d12/window.h"
#undef TEXT
#include "device/harness/harness.h"

// Each dispatch has a new group and a new sampler: enough of both to fill their heaps twice, within
// submissions and across them.
static void descriptor_heaps_never_run_out(void **state) {
    enum { SUBMISSIONS = 3, DISPATCHES = 1500, SPARE_TEXTURES = 14 };
    Gpu *gpu = *state;
    WGPUBindGroupLayoutEntry entries[3 + SPARE_TEXTURES] = {
        {.buffer.type = WGPUBufferBindingType_Storage},
        {.sampler.type = WGPUSamplerBindingType_Filtering}};
    WGPUTexture texture =
        make_texture(gpu, (WGPUTextureDescriptor){.usage = WGPUTextureUsage_TextureBinding,
                                                  .size = {2, 2},
                                                  .format = WGPUTextureFormat_RGBA8Unorm,
                                                  .mipLevelCount = 2});
    write_texture(gpu, texture, (Texels){.level = 1}, WORDS(RED));
    WGPUBuffer sum = BUFFER_OF(gpu, Storage, 0);
    WGPUBindGroupEntry bindings[LENGTH(entries)] = {{.buffer = sum, .size = 4}};
    for (uint32_t i = 0; i < LENGTH(entries); i++) {
        entries[i].binding = bindings[i].binding = i;
        entries[i].visibility = WGPUShaderStage_Compute;
        if (i < 2) continue;
        entries[i].texture.sampleType = WGPUTextureSampleType_Float;
        bindings[i].textureView = view_of(gpu, texture);
    }
    WGPUBindGroupLayout layout =
        OWN(gpu, BindGroupLayout,
            wgpuDeviceCreateBindGroupLayout(
                gpu->device, &(WGPUBindGroupLayoutDescriptor){.entryCount = LENGTH(entries),
                                                              .entries = entries}));
    WGPUComputePipeline pipeline = make_compute_pipeline(
        gpu,
        OWN(gpu, PipelineLayout,
            wgpuDeviceCreatePipelineLayout(
                gpu->device, &(WGPUPipelineLayoutDescriptor){.bindGroupLayoutCount = 1,
                                                             .bindGroupLayouts = &layout})),
        "@group(0) @binding(0) var<storage, read_write> sum: u32;"
        "@group(0) @binding(1) var s: sampler;"
        "@group(0) @binding(2) var t: texture_2d<f32>;"
        "@compute @workgroup_size(1) fn main() {"
        "  sum = sum * 3 + u32(textureSampleLevel(t, s, vec2f(), 0).r);"
        "}");

    uint32_t expected = 0;
    for (uint32_t serial = 0; serial < SUBMISSIONS * DISPATCHES; submit(gpu)) {
        WGPUComputePassEncoder pass = begin_compute(gpu, pipeline, NULL);
        for (uint32_t i = 0; i < DISPATCHES; i++, serial++) {
            WGPUSamplerDescriptor descriptor = WGPU_SAMPLER_DESCRIPTOR_INIT;
            descriptor.lodMinClamp = serial % 7 == 0;
            descriptor.lodMaxClamp = 2 + serial;
            expected = expected * 3 + (serial % 7 == 0);
            bindings[1].sampler = wgpuDeviceCreateSampler(gpu->device, &descriptor);
            WGPUBindGroup group = wgpuDeviceCreateBindGroup(
                gpu->device, &(WGPUBindGroupDescriptor){
                                 .layout = layout, .entryCount = LENGTH(bindings), bindings});
            wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
            wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
            wgpuBindGroupRelease(group);
            wgpuSamplerRelease(bindings[1].sampler);
        }
        wgpuComputePassEncoderEnd(pass);
    }
    EXPECT_BUFFER(gpu, sum, expected);
}

static void clears_keep_integers_that_floats_cannot(void **state) {
    Gpu *gpu = *state;
    WGPUTexture texture =
        make_texture(gpu, (WGPUTextureDescriptor){.usage = WGPUTextureUsage_RenderAttachment,
                                                  .size = {2, 2},
                                                  .format = WGPUTextureFormat_R32Uint});
    WGPURenderPassColorAttachment color = attachment_of(gpu, texture);
    color.loadOp = WGPULoadOp_Clear;
    color.clearValue.r = 0x87654321;
    wgpuRenderPassEncoderEnd(begin_pass(gpu, &color, (WGPURenderPassDescriptor){0}));
    EXPECT_TEXELS(gpu, texture, 0x87654321, 0x87654321, 0x87654321, 0x87654321);
}

static void arrays_within_structs_are_written_in_place(void **state) {
    Gpu *gpu = *state;
    WGPUBuffer data = BUFFER_OF(gpu, Storage, 1, 2, 0, 0);
    RUN_SHADER(gpu,
               "@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;"
               "struct Inner { tag: u32, rows: array<vec3u, 3> }"
               "struct Outer { tag: u32, inners: array<Inner, 2> }"
               "var<private> outer: Outer;"
               "@compute @workgroup_size(1) fn main() {"
               "  let i = data[0]; let j = data[1];"
               "  outer.inners[i].rows[i].x = 5;"
               "  outer.inners[i].rows[j][j] += 7;"
               "  outer.inners[i].tag = 9;"
               "  data = array(outer.inners[1].rows[1].x, outer.inners[1].rows[2].z,"
               "               outer.inners[1].tag, outer.inners[0].rows[2].z);"
               "}",
               {.buffer = data});
    EXPECT_BUFFER(gpu, data, 5, 7, 9, 0);
}

static void all_invocations_may_store_to_one_place(void **state) {
    Gpu *gpu = *state;
    WGPUBuffer data = BUFFER_OF(gpu, Storage, 0, 3);
    RUN_SHADER(gpu,
               "@group(0) @binding(0) var<storage, read_write> data: vec2u;"
               "var<workgroup> total: u32;"
               "@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {"
               "  total = data.y;"
               "  workgroupBarrier();"
               "  if i == data.y { return; }"
               "  data.x = total + 1;"
               "}",
               {.buffer = data});
    EXPECT_BUFFER(gpu, data, 4, 3);
}

// The first is cleared by copies, and the second is not.
static void slices_of_one_level_are_cleared_in_turn(void **state) {
    Gpu *gpu = *state;
    WGPUTexture texture =
        make_texture(gpu, (WGPUTextureDescriptor){.usage = WGPUTextureUsage_RenderAttachment,
                                                  .dimension = WGPUTextureDimension_3D,
                                                  .size = {1, 1, 2},
                                                  .format = WGPUTextureFormat_R32Uint});
    WGPURenderPassColorAttachment colors[2];
    for (uint32_t i = 0; i < LENGTH(colors); i++) {
        colors[i] = attachment_of(gpu, texture);
        colors[i].loadOp = WGPULoadOp_Clear;
        colors[i].depthSlice = i;
        colors[i].clearValue.r = i ? 7 : 0x87654321;
    }
    wgpuRenderPassEncoderEnd(wgpuCommandEncoderBeginRenderPass(
        gpu->encoder, &(WGPURenderPassDescriptor){.colorAttachmentCount = 2, colors}));
    EXPECT_TEXELS(gpu, texture, 0x87654321, 7);
}

// As on a resize. Each configuration ends with a frame that the queue still holds.
static void a_window_is_configured_again(void **state) {
    static const WGPUTextureFormat formats[] = {WGPUTextureFormat_RGBA8Unorm,
                                                WGPUTextureFormat_RGBA8UnormSrgb,
                                                WGPUTextureFormat_RGBA8Unorm};
    Gpu *gpu = *state;
    WGPUSurfaceSourceWindowsHWND source = {{.sType = WGPUSType_SurfaceSourceWindowsHWND},
                                           .hwnd = make_window()};
    WGPUSurface surface =
        OWN(gpu, Surface,
            wgpuInstanceCreateSurface(gpu->instance, &(WGPUSurfaceDescriptor){&source.chain}));
    for (size_t i = 0; i < LENGTH(formats); i++) {
        wgpuSurfaceConfigure(
            surface, &(WGPUSurfaceConfiguration){.device = gpu->device,
                                                 .format = formats[i],
                                                 .usage = WGPUTextureUsage_RenderAttachment |
                                                          WGPUTextureUsage_CopySrc |
                                                          WGPUTextureUsage_CopyDst,
                                                 .width = 2,
                                                 .height = 1});
        for (int frame = 0; frame < 5; frame++) {
            WGPUSurfaceTexture current = WGPU_SURFACE_TEXTURE_INIT;
            wgpuSurfaceGetCurrentTexture(surface, &current);
            WGPUTexture texture = OWN(gpu, Texture, current.texture);
            WGPURenderPassColorAttachment color = attachment_of(gpu, texture);
            color.loadOp = WGPULoadOp_Clear;
            color.clearValue = (WGPUColor){0, 1, 0, 1};
            wgpuRenderPassEncoderEnd(begin_pass(gpu, &color, (WGPURenderPassDescriptor){0}));
            if (frame < 3) EXPECT_TEXELS(gpu, texture, GREEN, GREEN);
            submit(gpu);
            if (frame < 4)
                assert_int_equal(wgpuSurfacePresent(surface), WGPUStatus_Success);
            else
                write_texture(gpu, texture, (Texels){0}, WORDS(RED, RED));
        }
    }
}

static void removal_is_a_loss_with_its_reason(void **state) {
    Gpu *gpu = *state;
    CheckerRemoveDevices *remove_devices = (CheckerRemoveDevices *)(void (*)(void))GetProcAddress(
        GetModuleHandleW(L"d3d12.dll"), "checker_remove_devices");
    assert_non_null(remove_devices);
    WGPUBuffer buffer = BUFFER_OF(gpu, Storage, 1);
    EXPECT_BUFFER(gpu, buffer, 1);
    remove_devices(DXGI_ERROR_DEVICE_HUNG);
    assert_null(read_buffer(gpu, buffer));
    remove_devices(S_OK);
    wgpuInstanceProcessEvents(gpu->instance);
    expect_loss(gpu);
    expect_error(gpu, "its commands took too long");
    reopen_gpu(gpu, NULL);
    EXPECT_BUFFER(gpu, BUFFER_OF(gpu, Storage, 2), 2);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(descriptor_heaps_never_run_out),
        GPU_TEST(clears_keep_integers_that_floats_cannot),
        GPU_TEST(arrays_within_structs_are_written_in_place),
        GPU_TEST(all_invocations_may_store_to_one_place),
        GPU_TEST(slices_of_one_level_are_cleared_in_turn),
        GPU_TEST(a_window_is_configured_again),
        GPU_TEST(removal_is_a_loss_with_its_reason),
    };
    return RUN_GPU_TESTS(tests);
}
