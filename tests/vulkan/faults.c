// Fails each Vulkan call and each host allocation in turn. Every failure must end in an error or in
// the right answer, with nothing left behind; the layer and the sanitizers watch for the rest.
#include "device/harness/harness.h"

// Gives the result's first word, or NULL.
typedef const uint32_t *Workload(Gpu *gpu);

static const uint32_t *nothing(Gpu *gpu) {
    (void)gpu;
    static const uint32_t green = GREEN;
    return &green;
}

static const uint32_t *compute(Gpu *gpu) {
    WGPUComputePipeline pipeline =
        make_compute_pipeline(gpu, NULL,
                              "@group(0) @binding(0) var<storage, read_write> out: u32;"
                              "@group(0) @binding(1) var<uniform> in: u32;"
                              "@compute @workgroup_size(1) fn main() { out += in; }");
    WGPUBuffer out = make_buffer(gpu, WGPUBufferUsage_Storage, 4, NULL);
    WGPUBindGroup group = GROUP_OF(gpu, compute_layout(gpu, pipeline), {.buffer = out},
                                   {.buffer = BUFFER_OF(gpu, Uniform, GREEN / 2)});
    WGPUComputePassEncoder pass = begin_compute(gpu, pipeline, group);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, BUFFER_OF(gpu, Indirect, 1, 1, 1), 0);
    wgpuComputePassEncoderEnd(pass);
    return read_buffer(gpu, out);
}

static const uint32_t *render(Gpu *gpu) {
    WGPURenderPipeline pipeline =
        plain_pipeline(gpu, COVER_TARGET "@group(0) @binding(0) var image: texture_2d<f32>;"
                                         "@group(0) @binding(1) var nearest: sampler;" PAINT(
                                             "textureSample(image, nearest, vec2(0.5))"));
    WGPUTexture image = make_target(gpu, 1, 1), target = make_target(gpu, 1, 1);
    write_texture(gpu, image, (Texels){0}, WORDS(GREEN));
    WGPUBindGroup group =
        GROUP_OF(gpu, render_layout(gpu, pipeline), {.textureView = view_of(gpu, image)},
                 {.sampler = OWN(gpu, Sampler, wgpuDeviceCreateSampler(gpu->device, NULL))});
    WGPUQuerySetDescriptor queries = {.type = WGPUQueryType_Occlusion, .count = 1};
    WGPURenderPassDescriptor descriptor = {
        .occlusionQuerySet = OWN(gpu, QuerySet, wgpuDeviceCreateQuerySet(gpu->device, &queries))};
    WGPURenderPassColorAttachment color = attachment_of(gpu, target);
    WGPURenderPassEncoder pass = begin_pass(gpu, &color, descriptor);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    cover_at_depth(pass, 0);
    wgpuRenderPassEncoderEnd(pass);
    return read_texture(gpu, target, (Texels){0});
}

static const char *toggle;

// With no instance, the countdown covers opening one and the device; otherwise just the workload.
// Gives whether the countdown ran out.
static bool run_with_fault(WGPUInstance instance, Workload *workload, uint32_t *countdown,
                           uint32_t count) {
    static Gpu gpu;
    int instances = interposer.open_instances, devices = interposer.open_devices;
    int allocations = interposer.open_allocations;
    interposer.failed_call = NULL;
    if (!instance) *countdown = count;
    bool is_open = open_gpu(&gpu, instance, toggle);
    if (instance) *countdown = count;

    const uint32_t *result = is_open ? workload(&gpu) : NULL;
    // With no result, mapping has reported the failure.
    if (result && !gpu.error[0] && *result != GREEN)
        fail_msg("failing %s, call %u, silently gave %#x", interposer.failed_call, count, *result);
    if (!interposer.failed_call) EXPECT_WORDS(&gpu, result, GREEN);
    *countdown = 0;
    close_gpu(&gpu);

    assert_int_equal(interposer.open_instances, instances);
    assert_int_equal(interposer.open_devices, devices);
    assert_int_equal(interposer.open_allocations, allocations);
    return interposer.failed_call;
}

static void fail_each(WGPUInstance instance, Workload *workload, uint32_t *countdown) {
    interposer.pretend_discrete = true;
    interposer.failure = VK_ERROR_OUT_OF_HOST_MEMORY;
    uint32_t count = 1;
    while (run_with_fault(instance, workload, countdown, count)) count++;
    assert_true(count > 5);
}

static void each_vulkan_call_of_starting_may_fail(void **state) {
    (void)state;
    fail_each(NULL, nothing, &interposer.vulkan_countdown);
}

static void each_allocation_of_starting_may_fail(void **state) {
    (void)state;
    fail_each(NULL, nothing, &interposer.malloc_countdown);
}

static void each_vulkan_call_of_computing_may_fail(void **state) {
    fail_each(((Gpu *)*state)->instance, compute, &interposer.vulkan_countdown);
}

static void each_allocation_of_computing_may_fail(void **state) {
    fail_each(((Gpu *)*state)->instance, compute, &interposer.malloc_countdown);
}

static void each_vulkan_call_of_rendering_may_fail(void **state) {
    fail_each(((Gpu *)*state)->instance, render, &interposer.vulkan_countdown);
}

static void each_allocation_of_rendering_may_fail(void **state) {
    fail_each(((Gpu *)*state)->instance, render, &interposer.malloc_countdown);
}

static void each_step_with_pass_objects_may_fail(void **state) {
    WGPUInstance instance = ((Gpu *)*state)->instance;
    toggle = "fault_dynamic_rendering";
    fail_each(instance, render, &interposer.vulkan_countdown);
    fail_each(instance, render, &interposer.malloc_countdown);
    toggle = NULL;
}

static void each_step_with_fallbacks_may_fail(void **state) {
    WGPUInstance instance = ((Gpu *)*state)->instance;
    toggle = "force_fallbacks";
    fail_each(instance, compute, &interposer.malloc_countdown);
    fail_each(instance, render, &interposer.malloc_countdown);
    toggle = NULL;
}

static void running_out_of_memory_is_survived(void **state) {
    Gpu *gpu = *state;
    interposer.failure = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    interposer.vulkan_countdown = 1;
    make_target(gpu, 64, 64);
    expect_error(gpu, "vkCreateImage failed: out of device memory");
    EXPECT_WORDS(gpu, render(gpu), GREEN);
}

static void a_lost_device_is_reported_and_can_be_replaced(void **state) {
    Gpu *gpu = *state;
    const uint32_t *mapped = compute(gpu);
    interposer.is_lost = true;
    assert_null(compute(gpu));
    interposer.is_lost = false;
    expect_loss(gpu);
    expect_error(gpu, "the device was lost");
    // Later calls fail without a word, and what was mapped stays readable.
    assert_null(render(gpu));
    EXPECT_WORDS(gpu, mapped, GREEN);

    static Gpu next;
    assert_true(open_gpu(&next, gpu->instance, NULL));
    EXPECT_WORDS(&next, compute(&next), GREEN);
    close_gpu(&next);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(each_vulkan_call_of_starting_may_fail),
        GPU_TEST(each_allocation_of_starting_may_fail),
        GPU_TEST(each_vulkan_call_of_computing_may_fail),
        GPU_TEST(each_allocation_of_computing_may_fail),
        GPU_TEST(each_vulkan_call_of_rendering_may_fail),
        GPU_TEST(each_allocation_of_rendering_may_fail),
        GPU_TEST(each_step_with_pass_objects_may_fail),
        GPU_TEST(each_step_with_fallbacks_may_fail),
        GPU_TEST(running_out_of_memory_is_survived),
        GPU_TEST(a_lost_device_is_reported_and_can_be_replaced),
    };
    return RUN_GPU_TESTS(tests);
}
