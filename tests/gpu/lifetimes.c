// When things are freed, and that nothing piles up.
#include "fixture.h"

static WGPUBuffer use_new_buffer(void) {
    WGPUBuffer buffer = make_buffer(16, USAGE(CopyDst));
    WGPUCommandEncoder encoder = begin();
    wgpuCommandEncoderClearBuffer(encoder, buffer, 0, 16);
    submit(encoder);
    return buffer;
}

TEST(resources_outlive_their_last_submission) {
    fake.manual = true;
    use_new_buffer();
    release_kept();
    wgpuBufferDestroy(use_new_buffer());
    wgpuBufferDestroy(make_buffer(16, USAGE(CopyDst)));
    wgpuInstanceProcessEvents(gpu.instance);
    assert_int_equal(fake.buffers, 2);
    fake_finish(gpu.device);
    wgpuInstanceProcessEvents(gpu.instance);
    assert_int_equal(fake.buffers, 0);
}

TEST(destroying_the_device_frees_its_memory) {
    run_workload();
    wgpuQueueWriteBuffer(gpu.queue, make_buffer(16, USAGE(CopyDst)), 0, "abcd", 4);
    release_kept();
    make_buffer(16, USAGE(CopyDst));
    wgpuDeviceDestroy(gpu.device);
    assert_int_equal(fake.buffers, 0);
}

TEST(a_full_gpu_first_gets_back_what_was_dropped) {
    fake.buffer_budget = 1;
    use_new_buffer();
    EXPECT_ERROR("the fake GPU is full", make_buffer(16, USAGE(CopyDst)));
    assert_int_equal(gpu.error_type, WGPUErrorType_OutOfMemory);
    release_kept();
    use_new_buffer();
    release_kept();
    EXPECT_OK(make_buffer(16, USAGE(CopyDst)));
}

TEST(objects_of_another_device_are_refused) {
    WGPUBuffer foreign =
        wgpuDeviceCreateBuffer(gpu.device, &(WGPUBufferDescriptor){.usage = USAGE(CopyDst)});
    assert_true(open_device(NULL));
    EXPECT_ERROR("another device", wgpuQueueWriteBuffer(gpu.queue, keep(foreign), 0, "", 0));
}

static void use_unchecked_device(void) {
    close_device();
    fake_reset(false);
    assert_true(open_device(NULL));
}

static void frame(WGPUComputePipeline pipeline) {
    WGPUBuffer source = make_buffer(16, USAGE(Storage) | USAGE(CopyDst));
    wgpuQueueWriteBuffer(gpu.queue, source, 0, "abcd", 4);
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    WGPUBindGroup group = GROUP(layout_of(pipeline, 0), {.buffer = source},
                                {.binding = 1, .buffer = make_buffer(16, USAGE(Storage))});
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuRenderPassEncoderEnd(begin_render(encoder, attachment(TARGET()), NULL));
    submit(encoder);
    wgpuBufferDestroy(source);
    release_kept();
}

// Nothing here ever waits or polls. Equal counts of calls show that no list is growing either.
TEST(memory_is_flat_over_100000_frames) {
    use_unchecked_device();
    WGPUComputePipeline pipeline = make_compute(COPY_KERNEL, NULL);
    wgpuComputePipelineAddRef(pipeline);
    long live = 0, calls = 0;
    for (int thousand = 0; thousand < 100; thousand++) {
        long calls_before = heap.calls;
        for (int i = 0; i < 1000; i++) frame(pipeline);
        if (thousand > 1) assert_int_equal(heap.live, live);
        if (thousand > 1) assert_int_equal(heap.calls - calls_before, calls);
        live = heap.live;
        calls = heap.calls - calls_before;
    }
    wgpuComputePipelineRelease(pipeline);
}

TEST(draws_and_dispatches_allocate_nothing) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({BUFFER_ENTRY(0, Compute, Storage)});
    WGPUComputePipeline kernel = make_compute(EMPTY_KERNEL, LAYOUT(layout));
    RenderRecipe recipe;
    start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
    recipe.descriptor.layout = LAYOUT(layout);
    WGPURenderPipeline pipeline = make_render(&recipe);
    WGPUBindGroup groups[64];
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        groups[i] = GROUP(layout, {.buffer = make_buffer(4, USAGE(Storage))});
    WGPUTextureView view = TARGET();

    long calls = 0;
    for (int round = 0; round < 2; round++) {
        calls = heap.calls;
        WGPUCommandEncoder encoder = begin();
        WGPUComputePassEncoder compute = begin_compute(encoder);
        wgpuComputePassEncoderSetPipeline(compute, kernel);
        for (size_t i = 0; i < 2000; i++) {
            wgpuComputePassEncoderSetBindGroup(compute, 0, groups[i % COUNT_OF(groups)], 0, NULL);
            wgpuComputePassEncoderDispatchWorkgroups(compute, 1, 1, 1);
        }
        wgpuComputePassEncoderEnd(compute);
        WGPURenderPassEncoder render = begin_render(encoder, attachment(view), NULL);
        wgpuRenderPassEncoderSetPipeline(render, pipeline);
        for (size_t i = 0; i < 2000; i++) {
            wgpuRenderPassEncoderSetBindGroup(render, 0, groups[i % COUNT_OF(groups)], 0, NULL);
            wgpuRenderPassEncoderDraw(render, 3, 1, 0, 0);
        }
        wgpuRenderPassEncoderEnd(render);
        submit(encoder);
        wgpuInstanceProcessEvents(gpu.instance);
    }
    // The encoder, two passes and the command buffer.
    assert_int_equal(heap.calls - calls, 4);
}

TEST(writes_that_are_never_submitted_do_not_pile_up) {
    use_unchecked_device();
    static const char data[1 << 20];
    WGPUBuffer buffer = make_buffer(sizeof data, USAGE(CopyDst));
    for (int i = 0; i < 200; i++) wgpuQueueWriteBuffer(gpu.queue, buffer, 0, data, sizeof data);
    assert_in_range(fake.buffers, 2, 8);
}

TEST_GROUP(lifetimes, CASE(resources_outlive_their_last_submission),
           CASE(destroying_the_device_frees_its_memory),
           CASE(a_full_gpu_first_gets_back_what_was_dropped),
           CASE(objects_of_another_device_are_refused), CASE(memory_is_flat_over_100000_frames),
           CASE(draws_and_dispatches_allocate_nothing),
           CASE(writes_that_are_never_submitted_do_not_pile_up));
