// What the back end keeps of Metal's objects, and what it does when Metal fails. It is run with
// MTL_DEBUG_LAYER set, for the labels.
#include <stdlib.h>

#include "device/harness/harness.h"
#include "metal/model/control.h"

static void count_metal(WGPURequestAdapterStatus status, WGPUAdapter adapter,
                        WGPUStringView message, void *count, void *unused) {
    (void)message, (void)unused;
    assert_int_equal(status, WGPURequestAdapterStatus_Success);
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    wgpuAdapterGetInfo(adapter, &info);
    *(int *)count += info.backendType == WGPUBackendType_Metal;
    wgpuAdapterInfoFreeMembers(info);
    wgpuAdapterRelease(adapter);
}

static void even_a_cpu_driver_comes_before_metal(void **state) {
    Gpu *gpu = *state;
    int count = 0;
    WGPURequestAdapterCallbackInfo done = {NULL, WGPUCallbackMode_WaitAnyOnly, count_metal, &count};
    unsetenv("ALBA_BACKEND");
    wait_for(gpu, wgpuInstanceRequestAdapter(gpu->instance, NULL, done));
    setenv("ALBA_BACKEND", "metal", true);
    assert_int_equal(count, 0);
}

static void destroying_a_texture_frees_it_though_a_view_lives(void **state) {
    Gpu *gpu = *state;
    size_t before = metal_model_allocated_bytes();
    WGPUTexture texture = make_target(gpu, 512, 512);
    WGPUTextureViewDescriptor array = WGPU_TEXTURE_VIEW_DESCRIPTOR_INIT;
    array.dimension = WGPUTextureViewDimension_2DArray;
    OWN(gpu, TextureView, wgpuTextureCreateView(texture, &array));
    wgpuTextureViewRelease(wgpuTextureCreateView(texture, &array));
    view_of(gpu, texture);
    assert_int_equal(metal_model_allocated_bytes(), before + (1 << 20));
    wgpuTextureDestroy(texture);
    assert_int_equal(metal_model_allocated_bytes(), before);
}

static void any_bytes_can_be_a_label(void **state) {
    Gpu *gpu = *state;
    uint32_t labels = metal_model.labels, groups = metal_model.debug_groups;
    WGPUBuffer buffer = BUFFER_OF(gpu, Storage, 1);
    wgpuBufferSetLabel(buffer, TEXT("\xFF"));
    assert_true(metal_model.labels > labels);
    wgpuCommandEncoderPushDebugGroup(gpu->encoder, TEXT("outer"));
    wgpuCommandEncoderClearBuffer(gpu->encoder, buffer, 0, 4);
    wgpuCommandEncoderInsertDebugMarker(gpu->encoder, TEXT("\xC0"));
    WGPURenderPassEncoder pass = begin_drawing(gpu, make_target(gpu, 1, 1), NULL);
    wgpuRenderPassEncoderPushDebugGroup(pass, TEXT("inner"));
    wgpuRenderPassEncoderPopDebugGroup(pass);
    wgpuRenderPassEncoderEnd(pass);
    wgpuCommandEncoderPopDebugGroup(gpu->encoder);
    EXPECT_BUFFER(gpu, buffer, 0);
    assert_int_equal(metal_model.debug_groups, groups + 3);
}

static void a_failed_command_buffer_loses_the_device(void **state) {
    Gpu *gpu = *state;
    WGPUBuffer buffer = BUFFER_OF(gpu, Storage, 1);
    metal_model.fails_command_buffers = true;
    const void *contents = read_buffer(gpu, buffer);
    metal_model.fails_command_buffers = false;
    assert_null(contents);
    expect_loss(gpu);
    expect_error(gpu, "GPU Hang");
}

static void make_one_of_each(Gpu *gpu) {
    WGPUQuerySetDescriptor queries = {.type = WGPUQueryType_Occlusion, .count = 1};
    OWN(gpu, QuerySet, wgpuDeviceCreateQuerySet(gpu->device, &queries));
    OWN(gpu, Sampler, wgpuDeviceCreateSampler(gpu->device, NULL));
    WGPUTextureViewDescriptor array = WGPU_TEXTURE_VIEW_DESCRIPTOR_INIT;
    array.dimension = WGPUTextureViewDimension_2DArray;
    OWN(gpu, TextureView, wgpuTextureCreateView(make_target(gpu, 1, 1), &array));
    make_compute_pipeline(gpu, NULL, "@compute @workgroup_size(1) fn main() {}");
    plain_pipeline(gpu, COVER_TARGET PAINT_GREEN);
    read_buffer(gpu, BUFFER_OF(gpu, Storage, 1));
}

static void each_failed_creation_is_reported_and_leaks_nothing(void **state) {
    static Gpu other;
    size_t living = metal_model_living_objects();
    uint32_t turn = 0;
    for (bool failed = true; failed;) {
        metal_model.creation_countdown = ++turn;
        if (open_gpu(&other, ((Gpu *)*state)->instance, NULL)) make_one_of_each(&other);
        close_gpu(&other);
        failed = !metal_model.creation_countdown;
        assert_int_equal(failed, !!other.error[0]);
        assert_int_equal(metal_model_living_objects(), living);
    }
    metal_model.creation_countdown = 0;
    assert_true(turn > 20);
}

static void run_until_timed(Gpu *gpu) {
    WGPUComputePipeline pipeline =
        make_compute_pipeline(gpu, NULL,
                              "@group(0) @binding(0) var<storage, read_write> sum: u32;"
                              "@group(0) @binding(1) var<uniform> step: u32;"
                              "@compute @workgroup_size(1) fn main() { sum += step; }");
    WGPUBuffer sum = BUFFER_OF(gpu, Storage, 0);
    WGPUBindGroup group = GROUP_OF(gpu, compute_layout(gpu, pipeline), {.buffer = sum},
                                   {.buffer = BUFFER_OF(gpu, Uniform, 3)});
    for (uint32_t i = 1; i <= 6; i++) {
        WGPUComputePassEncoder pass = begin_compute(gpu, pipeline, group);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
        wgpuComputePassEncoderEnd(pass);
        EXPECT_BUFFER(gpu, sum, 3 * i);
    }
}

// The tuner times any device's dispatches, and Metal has 32 sample buffers for all of them.
static void any_number_of_devices_can_be_tuned_without_timestamps(void **state) {
    static Gpu others[33];
    for (size_t i = 0; i < LENGTH(others); i++) {
        assert_true(open_gpu(&others[i], ((Gpu *)*state)->instance, NULL));
        REOPEN_WITHOUT(&others[i], WGPUFeatureName_TimestampQuery);
    }
    for (size_t i = 0; i < LENGTH(others); i++) run_until_timed(&others[i]);
    for (size_t i = 0; i < LENGTH(others); i++) {
        close_gpu(&others[i]);
        assert_string_equal(others[i].error, "");
    }
}

static WGPUTexture next_frame(Gpu *gpu, WGPUSurface surface) {
    WGPUSurfaceTexture frame = WGPU_SURFACE_TEXTURE_INIT;
    wgpuSurfaceGetCurrentTexture(surface, &frame);
    assert_int_equal(frame.status, WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal);
    return OWN(gpu, Texture, frame.texture);
}

// More frames than the layer has drawables, and every other one has nothing drawn to it.
static void frames_reach_the_layer(void **state) {
    Gpu *gpu = *state;
    WGPUSurfaceSourceMetalLayer source = {{.sType = WGPUSType_SurfaceSourceMetalLayer},
                                          metal_model_open_layer()};
    WGPUSurface surface =
        wgpuInstanceCreateSurface(gpu->instance, &(WGPUSurfaceDescriptor){&source.chain});
    WGPUSurfaceConfiguration config = {
        NULL, gpu->device, WGPUTextureFormat_BGRA8Unorm, WGPUTextureUsage_RenderAttachment, 3, 2};
    wgpuSurfaceConfigure(surface, &config);
    for (uint32_t i = 0; i < 8; i++) {
        WGPURenderPassColorAttachment color = attachment_of(gpu, next_frame(gpu, surface));
        color.loadOp = WGPULoadOp_Clear;
        color.clearValue = (WGPUColor){1, 0, 0, 1};
        if (i % 2) wgpuRenderPassEncoderEnd(begin_pass(gpu, &color, (WGPURenderPassDescriptor){0}));
        submit(gpu);
        assert_int_equal(wgpuSurfacePresent(surface), WGPUStatus_Success);
        uint32_t pixel;
        assert_int_equal(metal_model_shown(source.layer, &pixel), i + 1);
        assert_int_equal(pixel, i % 2 ? 0xFFFF0000 : 0);
    }
    for (config.width = 4; config.width < 9; config.width++) {
        wgpuSurfaceConfigure(surface, &config);
        next_frame(gpu, surface);
    }
    metal_model_close_layer(source.layer);
    wgpuSurfaceRelease(surface);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(even_a_cpu_driver_comes_before_metal),
        GPU_TEST(destroying_a_texture_frees_it_though_a_view_lives),
        GPU_TEST(any_bytes_can_be_a_label),
        GPU_TEST(a_failed_command_buffer_loses_the_device),
        GPU_TEST(each_failed_creation_is_reported_and_leaks_nothing),
        GPU_TEST(any_number_of_devices_can_be_tuned_without_timestamps),
        GPU_TEST(frames_reach_the_layer),
    };
    return RUN_GPU_TESTS(tests);
}
