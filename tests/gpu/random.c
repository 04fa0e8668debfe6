// Seeded call sequences, mostly valid and sometimes not, on a few small resources so that hazards
// are dense. The checker judges what is submitted, and sanitizers the rest.
#include <stdio.h>

#include "base/map.h"
#include "fixture.h"

enum { POOL = 4, SEEDS = 150, ROUNDS = 40 };

typedef struct {
    uint64_t state;
    WGPUBuffer buffers[POOL], readback;
    WGPUTexture textures[POOL], depth, volume, blocks;
    WGPUQuerySet queries;
    WGPUBindGroupLayout layouts[4];
    WGPUComputePipeline kernels[4][4];
    WGPURenderPipeline painters[4];
} World;

static uint32_t below(World *world, uint32_t bound) {
    return hash_mix(0x5EED, world->state++) % bound;
}

// A multiple of `unit` below `bound`, or once in a while any number at all.
static uint32_t roughly(World *world, uint32_t bound, uint32_t unit) {
    return below(world, 200) ? below(world, bound / unit) * unit : below(world, UINT32_MAX);
}

static WGPUBuffer any_buffer(World *world) {
    return below(world, 300) ? world->buffers[below(world, POOL)] : NULL;
}

static WGPUBuffer new_buffer(void) {
    return make_buffer(1024, USAGE(CopySrc) | USAGE(CopyDst) | USAGE(Storage) | USAGE(Uniform) |
                                 USAGE(Vertex) | USAGE(Index) | USAGE(Indirect) |
                                 USAGE(QueryResolve));
}

#define COPYABLE (TEXTURE_USAGE(CopySrc) | TEXTURE_USAGE(CopyDst))
#define DRAWABLE (COPYABLE | TEXTURE_USAGE(TextureBinding) | TEXTURE_USAGE(RenderAttachment))

static WGPUTexture new_texture(void) {
    return TEXTURE(.usage = DRAWABLE | TEXTURE_USAGE(StorageBinding), .size = {4, 4, 2},
                   .mipLevelCount = 2);
}

static WGPUTextureView any_image(World *world, uint32_t level) {
    WGPUTexture texture = world->textures[below(world, POOL)];
    return VIEW(texture, .dimension = WGPUTextureViewDimension_2D, .baseMipLevel = level,
                .mipLevelCount = 1, .baseArrayLayer = below(world, 2));
}

static WGPUBindGroup any_group(World *world, uint32_t kind) {
    WGPUBindGroupEntry entry = {0};
    if (kind < 2) {
        entry.buffer = any_buffer(world);
        entry.offset = roughly(world, 1024, 256);
    } else if (kind == 2) {
        entry.textureView = any_image(world, below(world, 2));
    } else {
        uint32_t which = below(world, POOL + 1);
        entry.textureView = which < POOL
                                ? VIEW(world->textures[which], .baseMipLevel = below(world, 2))
                                : VIEW(world->depth, .aspect = WGPUTextureAspect_DepthOnly);
    }
    return make_group(world->layouts[kind], 1, &entry);
}

// Writes the first group's storage buffer, and only reads the other's.
static const char *kernel_source(size_t first_kind, size_t second_kind) {
    static const char *const spaces[] = {"storage, read_write", "uniform", "private", "private"};
    static char source[256];
    snprintf(source, sizeof source,
             "%s var<%s> a: u32; %s var<%s> b: u32;"
             "@compute @workgroup_size(1) fn main() { %s b; }",
             first_kind < 2 ? "@group(0) @binding(0)" : "", spaces[first_kind],
             second_kind < 2 ? "@group(2) @binding(0)" : "", spaces[second_kind],
             first_kind ? "_ = a +" : "a =");
    return source;
}

static void build_pipelines(World *world) {
    WGPUShaderStage stages = WGPUShaderStage_Fragment | WGPUShaderStage_Compute;
    const WGPUBindGroupLayoutEntry entries[] = {
        {.visibility = stages, .buffer.type = WGPUBufferBindingType_Storage},
        {.visibility = stages | WGPUShaderStage_Vertex,
         .buffer.type = WGPUBufferBindingType_Uniform},
        {.visibility = stages,
         .storageTexture = {NULL, WGPUStorageTextureAccess_WriteOnly, FORMAT(RGBA8Unorm)}},
        {.visibility = stages,
         .texture = {NULL, WGPUTextureSampleType_UnfilterableFloat,
                     WGPUTextureViewDimension_2DArray}},
    };
    for (size_t i = 0; i < 4; i++) world->layouts[i] = make_group_layout(1, &entries[i]);
    for (size_t i = 0; i < 4; i++) {
        for (size_t j = 0; j < 4; j++)
            world->kernels[i][j] = make_compute(kernel_source(i, j),
                                                LAYOUT(world->layouts[i], NULL, world->layouts[j]));
        RenderRecipe recipe;
        start_recipe(&recipe, PLAIN_VERTEX PLAIN_FRAGMENT);
        recipe.descriptor.layout = LAYOUT(world->layouts[i]);
        world->painters[i] = make_render(&recipe);
    }
}

static void build_world(World *world) {
    for (size_t i = 0; i < POOL; i++) {
        world->buffers[i] = new_buffer();
        world->textures[i] = new_texture();
    }
    world->readback = make_buffer(1024, USAGE(MapRead) | USAGE(CopyDst));
    world->depth =
        TEXTURE(.usage = DRAWABLE, .size = {4, 4, 2}, .format = FORMAT(Depth24PlusStencil8));
    world->volume =
        TEXTURE(.usage = DRAWABLE, .size = {4, 4, 2}, .dimension = WGPUTextureDimension_3D);
    world->blocks = TEXTURE(.usage = COPYABLE, .size = {8, 8, 2}, .format = FORMAT(BC1RGBAUnorm));
    world->queries = make_queries(WGPUQueryType_Occlusion, 8);
    build_pipelines(world);
}

// ---- Commands

static WGPUTexelCopyTextureInfo any_place(World *world) {
    uint32_t which = below(world, POOL + 2);
    WGPUTexture texture = which < POOL    ? world->textures[which]
                          : which == POOL ? world->volume
                                          : world->blocks;
    return (WGPUTexelCopyTextureInfo){texture, .origin.z = roughly(world, 2, 1)};
}

static void copy(World *world, WGPUCommandEncoder encoder) {
    WGPUTexelCopyTextureInfo place = any_place(world), other = any_place(world);
    WGPUExtent3D extent = {4, place.texture == world->blocks || below(world, 2) ? 4 : 1, 1};
    WGPUTexelCopyBufferInfo linear = {{0, 256, 4}, any_buffer(world)};
    linear.layout.offset = roughly(world, 128, 8);
    WGPUBuffer destination = below(world, 4) ? any_buffer(world) : world->readback;
    uint32_t offset = roughly(world, 512, 128), size = roughly(world, 512, 128);
    switch (below(world, 8)) {
    case 0: wgpuCommandEncoderCopyBufferToTexture(encoder, &linear, &place, &extent); break;
    case 1: wgpuCommandEncoderCopyTextureToBuffer(encoder, &place, &linear, &extent); break;
    case 2: wgpuCommandEncoderCopyTextureToTexture(encoder, &place, &other, &extent); break;
    case 3: wgpuCommandEncoderClearBuffer(encoder, destination, offset, size); break;
    case 4:
        wgpuCommandEncoderResolveQuerySet(encoder, world->queries, 0, 8, linear.buffer, 256);
        break;
    case 5: wgpuQueueWriteBuffer(gpu.queue, destination, offset, (char[128]){0}, 128); break;
    case 6:
        wgpuQueueWriteTexture(gpu.queue, &place, (char[1024]){0}, 1024, &linear.layout, &extent);
        break;
    default:
        wgpuCommandEncoderCopyBufferToBuffer(encoder, linear.buffer, 0, destination, offset, size);
    }
}

static void compute(World *world, WGPUCommandEncoder encoder) {
    WGPUComputePassEncoder pass = begin_compute(encoder);
    uint32_t kinds[2] = {0};
    for (uint32_t i = 0, count = below(world, 4); i < count; i++) {
        for (uint32_t slot = 0; slot < 2; slot++) {
            if (i && below(world, 2)) continue;
            kinds[slot] = below(world, 4);
            wgpuComputePassEncoderSetBindGroup(pass, 2 * slot, any_group(world, kinds[slot]), 0,
                                               NULL);
        }
        wgpuComputePassEncoderSetPipeline(pass, world->kernels[kinds[0]][kinds[1]]);
        if (below(world, 4))
            wgpuComputePassEncoderDispatchWorkgroups(pass, roughly(world, 8, 1), 1, 1);
        else
            wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, any_buffer(world), 64);
    }
    if (below(world, 100)) wgpuComputePassEncoderEnd(pass);
}

static WGPURenderBundle any_bundle(World *world) {
    WGPURenderBundleEncoder encoder = begin_bundle();
    uint32_t kind = below(world, 4);
    WGPUBuffer buffer = any_buffer(world);
    wgpuRenderBundleEncoderSetPipeline(encoder, world->painters[kind]);
    wgpuRenderBundleEncoderSetBindGroup(encoder, 0, any_group(world, kind), 0, NULL);
    wgpuRenderBundleEncoderSetIndexBuffer(encoder, buffer, WGPUIndexFormat_Uint16,
                                          roughly(world, 64, 2), 64);
    wgpuRenderBundleEncoderDrawIndexed(encoder, roughly(world, 32, 1), 1, 0, 0, 0);
    if (below(world, 2))
        wgpuRenderBundleEncoderDrawIndexedIndirect(encoder, buffer, roughly(world, 512, 4));
    return keep(wgpuRenderBundleEncoderFinish(encoder, NULL));
}

static void draw(World *world, WGPURenderPassEncoder pass) {
    uint32_t kind = below(world, 4);
    WGPUBuffer buffer = any_buffer(world);
    wgpuRenderPassEncoderSetPipeline(pass, world->painters[kind]);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, any_group(world, kind), 0, NULL);
    wgpuRenderPassEncoderSetVertexBuffer(pass, roughly(world, 8, 1), buffer, 0, WGPU_WHOLE_SIZE);
    if (below(world, 2))
        wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    else
        wgpuRenderPassEncoderDrawIndirect(pass, buffer, roughly(world, 512, 4));
}

static WGPURenderPassDepthStencilAttachment any_depth(World *world) {
    WGPURenderPassDepthStencilAttachment depth = {
        .view = VIEW(world->depth, .dimension = WGPUTextureViewDimension_2D,
                     .baseArrayLayer = below(world, 2))};
    depth.depthReadOnly = below(world, 2);
    depth.depthLoadOp = depth.depthReadOnly ? 0 : 1 + below(world, 2);
    depth.depthStoreOp = depth.depthReadOnly ? 0 : 1 + below(world, 2);
    depth.stencilLoadOp = 1 + below(world, 2);
    depth.stencilStoreOp = 1 + below(world, 2);
    return depth;
}

static void render(World *world, WGPUCommandEncoder encoder) {
    bool slice = !below(world, 4), has_depth = !below(world, 3);
    WGPURenderPassColorAttachment color =
        attachment(slice ? VIEW(world->volume, ) : any_image(world, 0));
    if (slice) color.depthSlice = roughly(world, 2, 1);
    color.loadOp = 1 + roughly(world, 2, 1);
    color.storeOp = 1 + below(world, 2);
    WGPURenderPassDepthStencilAttachment depth = any_depth(world);
    WGPURenderPassDescriptor descriptor = {NULL,          {0}, 1, &color, has_depth ? &depth : NULL,
                                           world->queries};
    WGPURenderPassEncoder pass = keep(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    wgpuRenderPassEncoderBeginOcclusionQuery(pass, roughly(world, 8, 1));
    if (has_depth) wgpuRenderPassEncoderSetBindGroup(pass, 0, any_group(world, 3), 0, NULL);
    for (uint32_t count = has_depth ? 0 : below(world, 3); count--;) {
        if (below(world, 2))
            draw(world, pass);
        else
            wgpuRenderPassEncoderExecuteBundles(pass, 1, &(WGPURenderBundle){any_bundle(world)});
    }
    wgpuRenderPassEncoderEndOcclusionQuery(pass);
    wgpuRenderPassEncoderEnd(pass);
}

static void disturb(World *world) {
    uint32_t which = below(world, POOL);
    switch (below(world, 12)) {
    case 0: wgpuBufferDestroy(world->buffers[which]);  // fall through
    case 1: world->buffers[which] = new_buffer(); break;
    case 2: wgpuTextureDestroy(world->textures[which]);  // fall through
    case 3: world->textures[which] = new_texture(); break;
    case 4:
        wgpuBufferMapAsync(world->readback, WGPUMapMode_Read, 0, 8, (WGPUBufferMapCallbackInfo){0});
        break;
    case 5: fake_finish(gpu.device); break;
    case 6: wgpuInstanceProcessEvents(gpu.instance); break;
    default: wgpuBufferUnmap(world->readback);
    }
}

static void play(World *world) {
    static void (*const moves[])(World *, WGPUCommandEncoder) = {copy, copy, compute, render};
    for (int round = 0; round < ROUNDS; round++) {
        WGPUCommandEncoder encoder = begin();
        for (uint32_t count = 1 + below(world, 4); count--;)
            moves[below(world, COUNT_OF(moves))](world, encoder);
        disturb(world);
        submit(encoder);
    }
}

TEST(random_calls_give_sound_submissions) {
    int errors = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        fake.is_least_able = seed % 3 == 0;
        fake.orders_finished_work = seed % 2;
        USE_FEATURES(WGPUFeatureName_TextureCompressionBC);
        fake.manual = true;
        World world = {.state = seed << 32};
        EXPECT_OK(build_world(&world));
        play(&world);
        errors += atomic_exchange(&gpu.error_count, 0);
    }
    // Both halves of the test must have had their share.
    assert_in_range(fake.seen.submissions, SEEDS * ROUNDS / 3, SEEDS * ROUNDS);
    assert_true(errors > SEEDS);
}

TEST_GROUP(random, CASE(random_calls_give_sound_submissions));
