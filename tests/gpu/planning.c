// What reaches the back end. The checker sees that nothing needed is missing; these see that
// nothing needless is there.
#include "fixture.h"

#define SEEN(kind) fake.seen.commands[COMMAND_##kind]

static void forget_seen(void) { fake.seen = (Seen){0}; }

// Dispatch i copies buffer `from[i]` to buffer `to[i]`. Gives the barriers that took.
static uint32_t barriers_for(const char *from, const char *to) {
    WGPUComputePipeline pipeline = make_compute(COPY_KERNEL, NULL);
    WGPUBuffer buffers[8];
    for (size_t i = 0; i < COUNT_OF(buffers); i++) buffers[i] = make_buffer(4, USAGE(Storage));
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    for (; *from; from++, to++) {
        WGPUBindGroup group = GROUP(layout_of(pipeline, 0), {.buffer = buffers[*from - 'a']},
                                    {.binding = 1, .buffer = buffers[*to - 'a']});
        wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    forget_seen();
    submit(encoder);
    return fake.seen.buffer_barriers;
}

// Each count includes the one barrier that follows the clearing of all the new buffers.
TEST(barriers_go_only_where_there_are_hazards) {
    assert_int_equal(barriers_for("aaaa", "bcde"), 1);
    assert_int_equal(barriers_for("abcd", "bcde"), 1 + 3);
    assert_int_equal(barriers_for("ac", "ba"), 1 + 1);
    assert_int_equal(barriers_for("aaaaaaaaa", "bcdbcdbcd"), 1 + 2);
}

TEST(independent_chains_share_their_barriers) {
    assert_int_equal(barriers_for("abcefg", "bcdfgh"), 1 + 2);
}

static uint32_t barriers_to_clear(WGPUBuffer buffer) {
    WGPUCommandEncoder encoder = begin();
    wgpuCommandEncoderClearBuffer(encoder, buffer, 0, WGPU_WHOLE_SIZE);
    forget_seen();
    submit(encoder);
    return fake.seen.buffer_barriers;
}

TEST(finished_work_needs_no_barrier_where_the_back_end_orders_it) {
    for (int orders = 0; orders < 2; orders++) {
        fake.orders_finished_work = orders;
        assert_true(open_device(NULL));
        fake.manual = true;
        WGPUBuffer buffer = make_buffer(64, USAGE(CopyDst));
        barriers_to_clear(buffer);
        assert_int_equal(barriers_to_clear(buffer), 1);
        fake_finish(gpu.device);
        assert_int_equal(barriers_to_clear(buffer), !orders);
    }
}

TEST(writes_side_by_side_need_no_barrier) {
    WGPUBuffer buffer = make_buffer(64, USAGE(CopyDst));
    for (uint64_t offset = 0; offset < 64; offset += 4)
        wgpuQueueWriteBuffer(gpu.queue, buffer, offset, "abcd", 4);
    wgpuQueueSubmit(gpu.queue, 0, NULL);
    forget_seen();
    for (uint64_t offset = 0; offset < 64; offset += 8)
        wgpuQueueWriteBuffer(gpu.queue, buffer, offset, "abcd", 4);
    wgpuQueueSubmit(gpu.queue, 0, NULL);
    assert_int_equal(fake.seen.buffer_barriers, 1);
}

// Two dispatches on one buffer, each of whose bindings is 256 bytes and declared read_write.
static uint32_t barriers_between(uint64_t read, uint64_t written, uint64_t then_read,
                                 uint64_t then_written) {
    WGPUComputePipeline pipeline =
        make_compute("@group(0) @binding(0) var<storage, read_write> a: u32;"
                     "@group(0) @binding(1) var<storage, read_write> b: u32;"
                     "@compute @workgroup_size(1) fn main() { b = a; }",
                     NULL);
    WGPUBuffer buffer = make_buffer(1024, USAGE(Storage));
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    for (int i = 0; i < 2; i++) {
        WGPUBindGroup group =
            GROUP(layout_of(pipeline, 0), {NULL, 0, buffer, 256 * (i ? then_read : read), 256},
                  {NULL, 1, buffer, 256 * (i ? then_written : written), 256});
        wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    forget_seen();
    submit(encoder);
    return fake.seen.buffer_barriers - 1;
}

TEST(hazards_are_by_range_and_by_what_a_shader_does) {
    assert_int_equal(barriers_between(0, 1, 2, 3), 0);
    assert_int_equal(barriers_between(0, 1, 0, 2), 0);
    assert_int_equal(barriers_between(0, 1, 1, 2), 1);
    assert_int_equal(barriers_between(0, 1, 2, 0), 1);
    assert_int_equal(barriers_between(0, 1, 2, 1), 1);
}

TEST(small_writes_are_one_command) {
    WGPUBuffer uniforms = make_buffer(16384, USAGE(CopyDst) | USAGE(Uniform));
    WGPUBuffer storage = make_buffer(16384, USAGE(CopyDst) | USAGE(Storage));
    for (uint64_t i = 0; i < 64; i++)
        wgpuQueueWriteBuffer(gpu.queue, uniforms, i * 7 % 64 * 256, "abcd", 4);
    for (uint64_t i = 0; i < 64; i++) wgpuQueueWriteBuffer(gpu.queue, storage, 4 * i, "abcd", 4);
    wgpuQueueSubmit(gpu.queue, 0, NULL);
    assert_int_equal(SEEN(WRITE_BUFFER), 2);
    assert_int_equal(SEEN(COPY_BUFFER), 0);
}

TEST(staging_goes_when_a_burst_is_over) {
    static const char data[4 << 20];
    WGPUBuffer buffer = make_buffer(sizeof data, USAGE(CopyDst));
    int before = fake.buffers;
    fake.manual = true;
    for (int i = 0; i < 20; i++) wgpuQueueWriteBuffer(gpu.queue, buffer, 0, data, sizeof data);
    assert_int_equal(fake.buffers, before + 20);
    fake.manual = false;
    for (int i = 0; i < 20; i++) {
        submit(begin());
        wgpuInstanceProcessEvents(gpu.instance);
    }
    assert_int_equal(fake.buffers, before + 1);
}

TEST(copies_through_a_buffer_share_it) {
    fake.is_least_able = true;
    assert_true(open_device(NULL));
    WGPUExtent3D size = {256, 256, 1};
    WGPUTexelCopyTextureInfo from = {TEXTURE(.size = size, .usage = TEXTURE_USAGE(CopySrc))};
    WGPUTexelCopyTextureInfo to = {TEXTURE(.size = size, .usage = TEXTURE_USAGE(CopyDst))};
    int before = fake.buffers;
    WGPUCommandEncoder encoder = begin();
    for (int i = 0; i < 20; i++) wgpuCommandEncoderCopyTextureToTexture(encoder, &from, &to, &size);
    assert_int_equal(fake.buffers, before + 1);
    submit(encoder);
}

TEST(waiting_for_small_writes_submits_nothing) {
    WGPUBuffer buffer = make_buffer(1 << 20, USAGE(CopyDst));
    Outcome outcome = {0};
    wgpuQueueWriteBuffer(gpu.queue, buffer, 0, "abcd", 4);
    wait_for(work_done(WGPUCallbackMode_WaitAnyOnly, &outcome), UINT64_MAX);
    assert_int_equal(fake.seen.submissions, 0);
    static const char large[1 << 20];
    wgpuQueueWriteBuffer(gpu.queue, buffer, 0, large, sizeof large);
    wait_for(work_done(WGPUCallbackMode_WaitAnyOnly, &outcome), UINT64_MAX);
    assert_int_equal(fake.seen.submissions, 1);
    assert_int_equal(outcome.calls, 2);
}

TEST(only_what_could_be_seen_is_zeroed) {
    WGPUBuffer source = make_buffer(64, USAGE(CopySrc));
    WGPUCommandEncoder encoder = begin();
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 0, make_buffer(64, USAGE(CopyDst)), 0,
                                         64);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 0, make_buffer(64, USAGE(CopyDst)), 8,
                                         16);
    submit(encoder);
    assert_int_equal(fake.seen.bytes_cleared, 64 + 48);

    WGPUTexelCopyTextureInfo place = {TEXTURE(.usage = TEXTURE_USAGE(CopyDst), .size = {2, 1, 2})};
    WGPUTexelCopyBufferLayout layout = {0, 8, 1};
    wgpuQueueWriteTexture(gpu.queue, &place, "abcdefgh", 8, &layout, &(WGPUExtent3D){2, 1, 1});
    wgpuQueueSubmit(gpu.queue, 0, NULL);
    assert_int_equal(SEEN(CLEAR_TEXTURE), 0);
    place.origin.z = 1;
    wgpuQueueWriteTexture(gpu.queue, &place, "abcdefgh", 8, &layout, &(WGPUExtent3D){1, 1, 1});
    wgpuQueueSubmit(gpu.queue, 0, NULL);
    assert_int_equal(SEEN(CLEAR_TEXTURE), 1);
}

static uint32_t clears_in_pass(WGPUTextureView view, WGPUStoreOp store) {
    WGPURenderPassColorAttachment color = attachment(view);
    color.storeOp = store;
    WGPUCommandEncoder encoder = begin();
    wgpuRenderPassEncoderEnd(begin_render(encoder, color, NULL));
    forget_seen();
    submit(encoder);
    assert_int_equal(SEEN(CLEAR_TEXTURE), 0);
    return fake.seen.attachments_cleared;
}

TEST(loading_the_unwritten_or_discarded_is_a_clear) {
    WGPUTextureView view = TARGET();
    assert_int_equal(clears_in_pass(view, WGPUStoreOp_Store), 1);
    assert_int_equal(clears_in_pass(view, WGPUStoreOp_Discard), 0);
    assert_int_equal(clears_in_pass(view, WGPUStoreOp_Store), 1);
}

TEST(state_that_changes_nothing_is_dropped) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({BUFFER_ENTRY(0, Vertex, Uniform)});
    WGPUBuffer buffer = make_buffer(16, USAGE(Uniform) | USAGE(Vertex));
    WGPUBindGroup used = GROUP(layout, {.buffer = buffer}),
                  replaced = GROUP(layout, {.buffer = buffer});
    RenderRecipe recipe;
    start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
    recipe.descriptor.layout = LAYOUT(layout);
    WGPUCommandEncoder encoder = begin();
    WGPURenderPassEncoder pass = begin_render(encoder, attachment(TARGET()), NULL);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, replaced, 0, NULL);
    for (uint32_t count = 0; count < 4; count++) {
        wgpuRenderPassEncoderSetPipeline(pass, make_render(&recipe));
        wgpuRenderPassEncoderSetBindGroup(pass, 0, used, 0, NULL);
        wgpuRenderPassEncoderSetVertexBuffer(pass, 0, buffer, 0, 16);
        wgpuRenderPassEncoderSetViewport(pass, 0, 0, 16, 16, 0, 1);
        wgpuRenderPassEncoderInsertDebugMarker(pass, TEXT("unheard"));
        wgpuRenderPassEncoderDraw(pass, count, 1, 0, 0);
    }
    wgpuRenderPassEncoderEnd(pass);
    submit(encoder);
    assert_int_equal(SEEN(SET_PIPELINE) + SEEN(SET_BIND_GROUP) + SEEN(SET_VERTEX_BUFFER) +
                         SEEN(SET_VIEWPORT),
                     4);
    assert_int_equal(SEEN(DRAW), 3);
    assert_int_equal(SEEN(DEBUG_MARKER), 0);
}

TEST(evenly_spaced_indirect_draws_share_one_check) {
    RenderRecipe recipe;
    start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
    WGPUBuffer arguments = make_buffer(4096, USAGE(Indirect));
    WGPUCommandEncoder encoder = begin();
    WGPURenderPassEncoder pass = begin_render(encoder, attachment(TARGET()), NULL);
    wgpuRenderPassEncoderSetPipeline(pass, make_render(&recipe));
    for (uint64_t i = 0; i < 100; i++) wgpuRenderPassEncoderDrawIndirect(pass, arguments, 32 * i);
    wgpuRenderPassEncoderEnd(pass);
    submit(encoder);
    assert_int_equal(SEEN(DRAW_INDIRECT), 100);
    assert_int_equal(SEEN(DISPATCH), 1);
}

TEST(unwritten_queries_resolve_to_zero_and_ticks_are_scaled) {
    fake.timestamp_period = 52.083F;
    USE_FEATURES(WGPUFeatureName_TimestampQuery);
    WGPUQuerySet queries = make_queries(WGPUQueryType_Timestamp, 4);
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassDescriptor descriptor = {.timestampWrites =
                                                &(WGPUPassTimestampWrites){NULL, queries, 1, 2}};
    wgpuComputePassEncoderEnd(keep(wgpuCommandEncoderBeginComputePass(encoder, &descriptor)));
    wgpuCommandEncoderResolveQuerySet(encoder, queries, 0, 4, make_buffer(32, USAGE(QueryResolve)),
                                      0);
    submit(encoder);
    assert_int_equal(SEEN(RESOLVE_QUERIES), 1);
    assert_int_equal(fake.seen.bytes_cleared, 16);
    assert_int_equal(SEEN(DISPATCH), 1);
}

TEST(labels_reach_a_tool_that_listens) {
    fake.wants_labels = true;
    assert_true(open_device(NULL));
    wgpuComputePipelineSetLabel(make_compute(EMPTY_KERNEL, NULL), TEXT("kernel"));
    assert_string_equal(fake.last_label, "kernel");
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassDescriptor descriptor = {.label = TEXT("pass")};
    wgpuComputePassEncoderEnd(keep(wgpuCommandEncoderBeginComputePass(encoder, &descriptor)));
    submit(encoder);
    assert_int_equal(SEEN(PUSH_DEBUG_GROUP) + SEEN(POP_DEBUG_GROUP), 2);
}

TEST_GROUP(planning, CASE(barriers_go_only_where_there_are_hazards),
           CASE(independent_chains_share_their_barriers),
           CASE(finished_work_needs_no_barrier_where_the_back_end_orders_it),
           CASE(hazards_are_by_range_and_by_what_a_shader_does), CASE(small_writes_are_one_command),
           CASE(staging_goes_when_a_burst_is_over), CASE(copies_through_a_buffer_share_it),
           CASE(waiting_for_small_writes_submits_nothing),
           CASE(writes_side_by_side_need_no_barrier), CASE(only_what_could_be_seen_is_zeroed),
           CASE(loading_the_unwritten_or_discarded_is_a_clear),
           CASE(state_that_changes_nothing_is_dropped),
           CASE(evenly_spaced_indirect_draws_share_one_check),
           CASE(unwritten_queries_resolve_to_zero_and_ticks_are_scaled),
           CASE(labels_reach_a_tool_that_listens));
