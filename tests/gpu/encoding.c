// The rules for encoders, copies, passes and bundles.
#include "fixture.h"

// These run statements on a fresh `encoder` or `pass`, and look at what `finish` then says.
#define ENCODING(text, ...) \
    EXPECT_ERROR(text, WGPUCommandEncoder encoder = begin(); __VA_ARGS__; finish(encoder))
#define COMPUTING(text, ...)                                                          \
    ENCODING(text, WGPUComputePassEncoder pass = begin_compute(encoder); __VA_ARGS__; \
             wgpuComputePassEncoderEnd(pass))
#define RENDERING(text, view, ...)                                                             \
    ENCODING(text, WGPURenderPassEncoder pass = begin_render(encoder, attachment(view), NULL); \
             __VA_ARGS__; wgpuRenderPassEncoderEnd(pass))

TEST(encoder_states) {
    WGPUBuffer buffer = make_buffer(4, USAGE(CopyDst));
    ENCODING("has not ended", begin_compute(encoder));
    COMPUTING("a pass is open", wgpuCommandEncoderClearBuffer(encoder, buffer, 0, 4));
    COMPUTING("still open", wgpuComputePassEncoderPushDebugGroup(pass, TEXT("a")));
    ENCODING("no debug group", wgpuCommandEncoderPopDebugGroup(encoder));

    WGPUCommandEncoder encoder = begin();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderEnd(pass);
    EXPECT_ERROR("already ended", wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1));
    WGPUCommandBuffer commands = finish(encoder);
    EXPECT_ERROR("already finished", finish(encoder));
    EXPECT_ERROR("already been submitted",
                 wgpuQueueSubmit(gpu.queue, LIST(WGPUCommandBuffer, commands, commands)));
    EXPECT_ERROR("already been submitted", wgpuQueueSubmit(gpu.queue, 1, &commands));
    assert_int_equal(fake.seen.submissions, 0);
}

TEST(copy_rules) {
    WGPUBuffer buffer = make_buffer(1024, USAGE(CopySrc) | USAGE(CopyDst));
    ENCODING("both the source and",
             wgpuCommandEncoderCopyBufferToBuffer(encoder, buffer, 0, buffer, 8, 4));
    ENCODING("overrun", wgpuCommandEncoderClearBuffer(encoder, buffer, 8, UINT64_MAX - 3));

    WGPUTexelCopyTextureInfo place = {
        TEXTURE(.usage = TEXTURE_USAGE(CopySrc) | TEXTURE_USAGE(CopyDst))};
    WGPUTexelCopyBufferInfo linear = {{0, 256, WGPU_COPY_STRIDE_UNDEFINED}, buffer};
#define UPLOAD(...) \
    wgpuCommandEncoderCopyBufferToTexture(encoder, &linear, &place, &(WGPUExtent3D){__VA_ARGS__})
    ENCODING(NULL, UPLOAD(16, 4, 1));
    ENCODING("needs 1088 bytes", UPLOAD(16, 5, 1));
    ENCODING("overruns level 0", UPLOAD(17, 1, 1));
    linear.layout.bytesPerRow = 64;
    ENCODING("not a multiple of 256", UPLOAD(16, 1, 1));
    ENCODING("share a subresource", wgpuCommandEncoderCopyTextureToTexture(
                                        encoder, &place, &place, &(WGPUExtent3D){1, 1, 1}));

    place.texture = TEXTURE(.usage = TEXTURE_USAGE(CopyDst), .size = {1, 1, 3});
    linear.layout = (WGPUTexelCopyBufferLayout){0, 1u << 31, UINT32_MAX - 1};
    ENCODING("but the data has 1024", UPLOAD(1, 1, 3));
    place.texture =
        TEXTURE(.usage = TEXTURE_USAGE(CopyDst), .format = FORMAT(Depth32Float), .size = {1, 1, 1});
    ENCODING("cannot be copied from", UPLOAD(1, 1, 1));
}

static void dispatch(WGPUComputePassEncoder pass, WGPUComputePipeline pipeline, WGPUBindGroup group,
                     size_t count, const uint32_t *offsets) {
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, count, offsets);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
}

TEST(dispatch_rules) {
    WGPUComputePipeline copy = make_compute(COPY_KERNEL, NULL);
    WGPUBuffer buffer = make_buffer(1024, USAGE(Storage) | USAGE(Indirect));
    COMPUTING("no pipeline", wgpuComputePassEncoderDispatchWorkgroups(pass, 0, 0, 0));
    COMPUTING("needs a bind group at index 0", dispatch(pass, copy, NULL, 0, NULL));
    WGPUBindGroup twice = GROUP(layout_of(copy, 0), {.buffer = buffer, .size = 4},
                                {.binding = 1, .buffer = buffer, .offset = 256});
    COMPUTING("cannot also be a writable storage buffer", dispatch(pass, copy, twice, 0, NULL));

    WGPUBindGroupLayout layout =
        GROUP_LAYOUT({BUFFER_ENTRY(0, Compute, Storage)},
                     {BUFFER_ENTRY(1, Compute, Storage), .buffer.hasDynamicOffset = true});
    WGPUComputePipeline empty = make_compute(EMPTY_KERNEL, LAYOUT(layout));
    WGPUBindGroup group = GROUP(layout, {.buffer = buffer, .size = 256},
                                {.binding = 1, .buffer = buffer, .size = 256});
    COMPUTING(NULL, dispatch(pass, empty, group, LIST(uint32_t, 768)));
    COMPUTING("both write", dispatch(pass, empty, group, LIST(uint32_t, 256));
              dispatch(pass, empty, group, LIST(uint32_t, 0)));
    COMPUTING("past the end", dispatch(pass, empty, group, LIST(uint32_t, 1024)));
    COMPUTING("takes 1", dispatch(pass, empty, group, 0, NULL));
    COMPUTING("holds the arguments", dispatch(pass, empty, group, LIST(uint32_t, 256));
              wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, buffer, 0));
    WGPUComputePipeline large =
        make_compute("@group(0) @binding(0) var<storage, read_write> a: array<u32, 65>;"
                     "@compute @workgroup_size(1) fn main() { a[0] = 1; }",
                     LAYOUT(layout));
    COMPUTING("needs 260 bytes", dispatch(pass, empty, group, LIST(uint32_t, 256));
              dispatch(pass, large, group, LIST(uint32_t, 256)));
}

TEST(writable_parts_of_a_buffer_may_touch_but_not_overlap) {
    WGPUBuffer buffer = make_buffer(1024, USAGE(Storage));
    WGPUBindGroupLayout layout =
        GROUP_LAYOUT({BUFFER_ENTRY(0, Compute, Storage)}, {BUFFER_ENTRY(1, Compute, Storage)});
    WGPUComputePipeline empty = make_compute(EMPTY_KERNEL, LAYOUT(layout));
    for (uint32_t low = 0; low < 2; low++) {
        WGPUBindGroup apart =
            GROUP(layout, {NULL, low, buffer, 0, 256}, {NULL, !low, buffer, 256, 4});
        WGPUBindGroup over =
            GROUP(layout, {NULL, low, buffer, 0, 260}, {NULL, !low, buffer, 256, 4});
        COMPUTING(NULL, dispatch(pass, empty, apart, 0, NULL));
        COMPUTING("can both write the same part", dispatch(pass, empty, over, 0, NULL));
    }
}

TEST(immediates_must_be_set_but_for_padding) {
    WGPUComputePipeline pipeline =
        make_compute("struct S { a: u32, b: vec2u } var<immediate> s: S;"
                     "@compute @workgroup_size(1) fn main() { _ = s.a; }",
                     NULL);
    COMPUTING("at offset 8", wgpuComputePassEncoderSetImmediates(pass, 0, "abcd", 4);
              dispatch(pass, pipeline, NULL, 0, NULL));
    COMPUTING(NULL, wgpuComputePassEncoderSetImmediates(pass, 0, "abcd", 4);
              wgpuComputePassEncoderSetImmediates(pass, 8, "abcdefgh", 8);
              dispatch(pass, pipeline, NULL, 0, NULL));
    COMPUTING("maxImmediateSize", wgpuComputePassEncoderSetImmediates(pass, 64, "abcd", 4));
}

TEST(attachment_rules) {
    WGPURenderPassColorAttachment color = attachment(TARGET(.sampleCount = 4));
    WGPURenderPassDepthStencilAttachment depth = {.view = TARGET(.format = FORMAT(Depth16Unorm)),
                                                  .depthReadOnly = true};
#define PASS(depth_stencil) wgpuRenderPassEncoderEnd(begin_render(encoder, color, depth_stencil))
    ENCODING("has 1 samples, but an earlier attachment has 4", PASS(&depth));
    color.resolveTarget = TARGET(.size = {8, 8, 1});
    ENCODING("is 8 x 8", PASS(NULL));
    color = attachment(TARGET(.format = FORMAT(R32Uint)));
    ENCODING(NULL, PASS(&depth));
    depth.depthLoadOp = WGPULoadOp_Load;
    ENCODING("read-only, so it takes no", PASS(&depth));
    color.loadOp = WGPULoadOp_Clear;
    color.clearValue.g = -1;
    ENCODING("out of range", PASS(NULL));
    color.view = NULL;
    ENCODING("no attachment", PASS(NULL));
}

TEST(draw_rules) {
    RenderRecipe recipe;
    start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
    WGPUVertexAttribute attribute = {NULL, WGPUVertexFormat_Float32};
    recipe.descriptor.vertex.bufferCount = 1;
    recipe.descriptor.vertex.buffers = &(WGPUVertexBufferLayout){NULL, 0, 16, 1, &attribute};
    WGPURenderPipeline pipeline = make_render(&recipe);
    WGPUBuffer buffer = make_buffer(36, USAGE(Vertex) | USAGE(Index));
    WGPUTextureView view = TARGET();
#define READY                                         \
    wgpuRenderPassEncoderSetPipeline(pass, pipeline); \
    wgpuRenderPassEncoderSetVertexBuffer(pass, 0, buffer, 0, WGPU_WHOLE_SIZE)
    RENDERING(NULL, view, READY; wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0));
    RENDERING("needs 4 vertices, but the 36 bytes", view, READY;
              wgpuRenderPassEncoderDraw(pass, 3, 1, 1, 0));
    RENDERING("no index buffer", view, READY;
              wgpuRenderPassEncoderDrawIndexed(pass, 3, 1, 0, 0, 0));
    RENDERING("overrun the 9", view, READY;
              wgpuRenderPassEncoderSetIndexBuffer(pass, buffer, WGPUIndexFormat_Uint32, 0, 36);
              wgpuRenderPassEncoderDrawIndexed(pass, 2, 1, UINT32_MAX, 0, 0));
    RENDERING("no pipeline", view, READY; wgpuRenderPassEncoderExecuteBundles(pass, 0, NULL);
              wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0));
    RENDERING("is r8unorm here, but rgba8unorm", TARGET(.format = FORMAT(R8Unorm)), READY);
    RENDERING("overruns the attachments", view,
              wgpuRenderPassEncoderSetScissorRect(pass, 1, 0, 16, 16));
    RENDERING("no occlusionQuerySet", view, wgpuRenderPassEncoderBeginOcclusionQuery(pass, 0));
}

TEST(a_pass_cannot_read_what_it_draws_to) {
    WGPUTexture texture =
        TEXTURE(.usage = TEXTURE_USAGE(RenderAttachment) | TEXTURE_USAGE(TextureBinding),
                .mipLevelCount = 2);
    WGPUTextureView top = VIEW(texture, .mipLevelCount = 1),
                    small = VIEW(texture, .baseMipLevel = 1);
    WGPUBindGroupLayout layout = GROUP_LAYOUT({.texture.sampleType = WGPUTextureSampleType_Float});
    WGPUBindGroup reads_top = GROUP(layout, {.textureView = top}),
                  reads_all = GROUP(layout, {.textureView = VIEW(texture, )});
    RENDERING(NULL, small, wgpuRenderPassEncoderSetBindGroup(pass, 0, reads_top, 0, NULL));
    RENDERING("used as an attachment", small,
              wgpuRenderPassEncoderSetBindGroup(pass, 0, reads_top, 0, NULL);
              wgpuRenderPassEncoderSetBindGroup(pass, 0, reads_all, 0, NULL));

    WGPURenderBundleEncoder recorder = begin_bundle();
    wgpuRenderBundleEncoderSetBindGroup(recorder, 0, reads_top, 0, NULL);
    WGPURenderBundle bundle = keep(wgpuRenderBundleEncoderFinish(recorder, NULL));
    RENDERING("used as an attachment", top, wgpuRenderPassEncoderExecuteBundles(pass, 1, &bundle));
}

static WGPUBindGroup storage_group(WGPUTextureView view, WGPUStorageTextureAccess access) {
    return GROUP(GROUP_LAYOUT({.storageTexture = {NULL, access, FORMAT(R32Float)}}),
                 {.textureView = view});
}

TEST(storage_textures_keep_one_access_in_a_pass) {
    WGPUTextureView view =
        VIEW(TEXTURE(.usage = TEXTURE_USAGE(StorageBinding), .format = FORMAT(R32Float)), );
#define SET(access)                    \
    wgpuRenderPassEncoderSetBindGroup( \
        pass, 0, storage_group(view, WGPUStorageTextureAccess_##access), 0, NULL)
    RENDERING(NULL, TARGET(), SET(WriteOnly); SET(WriteOnly));
    RENDERING("both write-only and read-write", TARGET(), SET(WriteOnly); SET(ReadWrite));
}

TEST(submit_looks_at_all_that_was_set) {
    WGPUBuffer buffer = make_buffer(4, USAGE(Storage));
    WGPUCommandEncoder encoder = begin();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    WGPUBindGroup unused =
        GROUP(GROUP_LAYOUT({BUFFER_ENTRY(0, Compute, Storage)}), {.buffer = buffer});
    wgpuComputePassEncoderSetBindGroup(pass, 0, unused, 0, NULL);
    wgpuComputePassEncoderEnd(pass);
    wgpuBufferDestroy(buffer);
    EXPECT_ERROR("is destroyed", submit(encoder));
}

TEST_GROUP(encoding, CASE(encoder_states), CASE(copy_rules), CASE(dispatch_rules),
           CASE(writable_parts_of_a_buffer_may_touch_but_not_overlap),
           CASE(immediates_must_be_set_but_for_padding), CASE(attachment_rules), CASE(draw_rules),
           CASE(a_pass_cannot_read_what_it_draws_to),
           CASE(storage_textures_keep_one_access_in_a_pass),
           CASE(submit_looks_at_all_that_was_set));
