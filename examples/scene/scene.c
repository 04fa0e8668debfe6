// Each frame has two passes: depths as the sun sees them, then the picture, with four samples to a
// pixel. What they draw never changes, so both are recorded once, as bundles.
#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "meshes.h"
#include "stone.h"

enum { SHADOW_SIZE = 2048, SAMPLES = 4, COLUMNS = 10, MOST_INSTANCES = 32 };
#define DEPTH_FORMAT WGPUTextureFormat_Depth32Float

static const unsigned char scene_wgsl[] = {
#include "scene.wgsl.inc"
};

struct Scene {
    WGPUDevice device;
    WGPUQueue queue;
    WGPUBuffer frame;
    WGPUTextureView shadows;
    WGPURenderBundle cast_shadows, picture;
};

// ---- What stands where

typedef enum { PAVING, MARBLE, METAL, GLAZE } Finish;

typedef struct {
    Shape shape;
    Vector place;
    float scale, spin;  // in radians a second
    Vector color;
    int32_t finish;
} Instance;

static uint32_t arrange(Instance *instances) {
    const Vector white = {0.85f, 0.8f, 0.74f};
    const Instance things[] = {
        {GROUND, {0, 0, 0}, 1, 0, {0.42f, 0.29f, 0.2f}, PAVING},
        {STEPS, {0, 0, 0}, 1, 0, white, MARBLE},
        {LINTEL, {0, 4.4f, 0}, 1, 0, white, MARBLE},
        {PEDESTAL, {0, 0.6f, 0}, 1, 0, {0.06f, 0.1f, 0.1f}, MARBLE},
        {KNOT, {0, 2.5f, 0}, 0.9f, 0.4f, {1, 0.62f, 0.2f}, METAL},
        {BALL, {-4.5f, 0, 5.0f}, 0.62f, 0, {0.02f, 0.25f, 0.3f}, GLAZE},
        {BALL, {-2.7f, 0, 6.5f}, 0.3f, 0, {0.9f, 0.85f, 0.8f}, METAL},
        {BALL, {6.0f, 0, 3.4f}, 0.7f, 0, {0.55f, 0.06f, 0.03f}, GLAZE},
    };
    memcpy(instances, things, sizeof things);
    for (int i = 0; i < COLUMNS; i++) {
        float angle = 0.2f + (i + 0.5f) * 6.2831853f / COLUMNS;
        Vector place = {3.5f * sinf(angle), 0.6f, 3.5f * cosf(angle)};
        instances[LENGTH(things) + i] = (Instance){COLUMN, place, 1, 0, white, MARBLE};
    }
    return LENGTH(things) + COLUMNS;
}

// What setting up needs, and the bundles then keep alive.
typedef struct {
    Meshes meshes;
    Instance instances[MOST_INSTANCES];
    uint32_t instance_count;
    WGPUBuffer vertices, indices, instance_buffer;
    WGPUShaderModule module;
    WGPUTextureFormat format;
} Parts;

static WGPUBuffer upload(const Scene *scene, WGPUBufferUsage usage, const void *bytes,
                         size_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(scene->device, &descriptor);
    wgpuQueueWriteBuffer(scene->queue, buffer, 0, bytes, size);
    return buffer;
}

static WGPUTextureView create_attachment(const Scene *scene, WGPUTextureDescriptor descriptor) {
    descriptor.usage |= WGPUTextureUsage_RenderAttachment;
    descriptor.mipLevelCount = 1;
    WGPUTexture texture = wgpuDeviceCreateTexture(scene->device, &descriptor);
    WGPUTextureView view = wgpuTextureCreateView(texture, NULL);
    wgpuTextureRelease(texture);
    return view;
}

// ---- Pipelines and bundles

static const WGPUVertexAttribute attributes[] = {
    {NULL, WGPUVertexFormat_Float32x3, offsetof(Vertex, position), 0},
    {NULL, WGPUVertexFormat_Float32x3, offsetof(Vertex, normal), 1},
    {NULL, WGPUVertexFormat_Float32x3, offsetof(Instance, place), 2},
    {NULL, WGPUVertexFormat_Float32x2, offsetof(Instance, scale), 3},
    {NULL, WGPUVertexFormat_Float32x3, offsetof(Instance, color), 4},
    {NULL, WGPUVertexFormat_Sint32, offsetof(Instance, finish), 5},
};

static const WGPUVertexBufferLayout buffers[] = {
    {NULL, WGPUVertexStepMode_Vertex, sizeof(Vertex), 2, attributes},
    {NULL, WGPUVertexStepMode_Instance, sizeof(Instance), 4, attributes + 2},
};

// With no fragment shader, it is for the shadow pass.
static WGPURenderPipeline create_pipeline(const Scene *scene, const Parts *parts,
                                          const char *vertex, const char *fragment,
                                          size_t buffer_count) {
    WGPUDepthStencilState depth = WGPU_DEPTH_STENCIL_STATE_INIT;
    depth.format = DEPTH_FORMAT;
    depth.depthWriteEnabled = WGPUOptionalBool_True;
    depth.depthCompare = WGPUCompareFunction_GreaterEqual;
    depth.depthBiasSlopeScale = fragment ? 0 : -2.5f;

    WGPUColorTargetState target = {.format = parts->format, .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState shading = {.module = parts->module,
                                 .entryPoint = TEXT(fragment),
                                 .targetCount = 1,
                                 .targets = &target};
    WGPURenderPipelineDescriptor descriptor = {
        .label = TEXT(vertex),
        .vertex = {.module = parts->module,
                   .entryPoint = TEXT(vertex),
                   .bufferCount = buffer_count,
                   .buffers = buffers},
        .primitive.cullMode = WGPUCullMode_Back,
        .depthStencil = &depth,
        .multisample = {.count = fragment ? SAMPLES : 1, .mask = UINT32_MAX},
        .fragment = fragment ? &shading : NULL,
    };
    return wgpuDeviceCreateRenderPipeline(scene->device, &descriptor);
}

// Takes over the pipeline, and gives it the first `count` of the entries.
static void use_pipeline(const Scene *scene, WGPURenderBundleEncoder bundle,
                         WGPURenderPipeline pipeline, size_t count, WGPUBindGroupEntry *entries) {
    WGPUBindGroup group = create_group(scene->device, pipeline, count, entries);
    wgpuRenderBundleEncoderSetPipeline(bundle, pipeline);
    wgpuRenderBundleEncoderSetBindGroup(bundle, 0, group, 0, NULL);
    wgpuBindGroupRelease(group);
    wgpuRenderPipelineRelease(pipeline);
}

static void draw_things(WGPURenderBundleEncoder bundle, const Parts *parts) {
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, 0, parts->vertices, 0, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, 1, parts->instance_buffer, 0, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderSetIndexBuffer(bundle, parts->indices, WGPUIndexFormat_Uint16, 0,
                                          WGPU_WHOLE_SIZE);
    for (uint32_t i = 0; i < parts->instance_count; i++) {
        const uint32_t *first = &parts->meshes.first_index[parts->instances[i].shape];
        wgpuRenderBundleEncoderDrawIndexed(bundle, first[1] - first[0], 1, first[0], 0, i);
    }
}

static WGPURenderBundle finish_bundle(WGPURenderBundleEncoder encoder) {
    WGPURenderBundle bundle = wgpuRenderBundleEncoderFinish(encoder, NULL);
    wgpuRenderBundleEncoderRelease(encoder);
    return bundle;
}

static void record_bundles(Scene *scene, const Parts *parts, WGPUBindGroupEntry entries[5]) {
    WGPURenderBundleEncoderDescriptor targets = {.depthStencilFormat = DEPTH_FORMAT,
                                                 .sampleCount = 1};
    WGPURenderBundleEncoder bundle = wgpuDeviceCreateRenderBundleEncoder(scene->device, &targets);
    use_pipeline(scene, bundle, create_pipeline(scene, parts, "cast_shadow", NULL, 2), 1, entries);
    draw_things(bundle, parts);
    scene->cast_shadows = finish_bundle(bundle);

    targets.colorFormatCount = 1;
    targets.colorFormats = &parts->format;
    targets.sampleCount = SAMPLES;
    bundle = wgpuDeviceCreateRenderBundleEncoder(scene->device, &targets);
    use_pipeline(scene, bundle, create_pipeline(scene, parts, "place", "shade", 2), 5, entries);
    draw_things(bundle, parts);
    use_pipeline(scene, bundle, create_pipeline(scene, parts, "cast_ray", "shade_sky", 0), 1,
                 entries);
    wgpuRenderBundleEncoderDraw(bundle, 3, 1, 0, 0);
    scene->picture = finish_bundle(bundle);
}

static void bind_and_record(Scene *scene, const Parts *parts) {
    WGPUSamplerDescriptor filter = WGPU_SAMPLER_DESCRIPTOR_INIT;
    filter.magFilter = filter.minFilter = WGPUFilterMode_Linear;
    filter.compare = WGPUCompareFunction_GreaterEqual;
    WGPUSampler nearer = wgpuDeviceCreateSampler(scene->device, &filter);
    filter.compare = WGPUCompareFunction_Undefined;
    filter.addressModeU = filter.addressModeV = WGPUAddressMode_Repeat;
    filter.mipmapFilter = WGPUMipmapFilterMode_Linear;
    filter.maxAnisotropy = 8;
    WGPUSampler repeating = wgpuDeviceCreateSampler(scene->device, &filter);
    WGPUTextureView stone = create_stone(scene->device, repeating);

    record_bundles(scene, parts,
                   (WGPUBindGroupEntry[]){{.buffer = scene->frame, .size = WGPU_WHOLE_SIZE},
                                          {.textureView = stone},
                                          {.sampler = repeating},
                                          {.textureView = scene->shadows},
                                          {.sampler = nearer}});
    wgpuTextureViewRelease(stone);
    wgpuSamplerRelease(repeating);
    wgpuSamplerRelease(nearer);
}

Scene *create_scene(WGPUDevice device, WGPUTextureFormat format) {
    Scene *scene = malloc(sizeof *scene);
    Parts *parts = calloc(1, sizeof *parts);
    if (!scene || !parts) fail(TEXT("out of memory"));
    *scene = (Scene){device, wgpuDeviceGetQueue(device)};
    scene->frame = upload(scene, WGPUBufferUsage_Uniform, (float[2]){0}, sizeof(float[2]));
    scene->shadows =
        create_attachment(scene, (WGPUTextureDescriptor){.usage = WGPUTextureUsage_TextureBinding,
                                                         .size = {SHADOW_SIZE, SHADOW_SIZE, 1},
                                                         .format = DEPTH_FORMAT,
                                                         .sampleCount = 1});
    Meshes *meshes = &parts->meshes;
    build_meshes(meshes);
    parts->instance_count = arrange(parts->instances);
    parts->vertices =
        upload(scene, WGPUBufferUsage_Vertex, meshes->vertices, sizeof meshes->vertices);
    parts->indices = upload(scene, WGPUBufferUsage_Index, meshes->indices, sizeof meshes->indices);
    parts->instance_buffer =
        upload(scene, WGPUBufferUsage_Vertex, parts->instances, sizeof parts->instances);
    parts->module = create_module(device, scene_wgsl);
    parts->format = format;
    bind_and_record(scene, parts);

    wgpuShaderModuleRelease(parts->module);
    wgpuBufferRelease(parts->instance_buffer);
    wgpuBufferRelease(parts->indices);
    wgpuBufferRelease(parts->vertices);
    free(parts);
    return scene;
}

void destroy_scene(Scene *scene) {
    wgpuRenderBundleRelease(scene->picture);
    wgpuRenderBundleRelease(scene->cast_shadows);
    wgpuTextureViewRelease(scene->shadows);
    wgpuBufferRelease(scene->frame);
    wgpuQueueRelease(scene->queue);
    free(scene);
}

// ---- A frame

// Only the shadow pass, which has no `color`, keeps its depths.
static void run_pass(WGPUCommandEncoder encoder, const WGPURenderPassColorAttachment *color,
                     WGPUTextureView depths, WGPURenderBundle bundle) {
    WGPURenderPassDepthStencilAttachment depth = {
        .view = depths,
        .depthLoadOp = WGPULoadOp_Clear,
        .depthStoreOp = color ? WGPUStoreOp_Discard : WGPUStoreOp_Store,
    };
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = color != NULL,
                                           .colorAttachments = color,
                                           .depthStencilAttachment = &depth};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    wgpuRenderPassEncoderExecuteBundles(pass, 1, &bundle);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
}

void draw_scene(Scene *scene, WGPUTexture target, float seconds) {
    WGPUExtent3D size = {wgpuTextureGetWidth(target), wgpuTextureGetHeight(target), 1};
    float frame[] = {(float)size.width / (float)size.height, seconds};
    wgpuQueueWriteBuffer(scene->queue, scene->frame, 0, frame, sizeof frame);

    WGPUTextureDescriptor samples = {.usage = WGPUTextureUsage_TransientAttachment,
                                     .size = size,
                                     .format = wgpuTextureGetFormat(target),
                                     .sampleCount = SAMPLES};
    WGPURenderPassColorAttachment color = {.view = create_attachment(scene, samples),
                                           .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                           .resolveTarget = wgpuTextureCreateView(target, NULL),
                                           .loadOp = WGPULoadOp_Clear,
                                           .storeOp = WGPUStoreOp_Discard};
    samples.format = DEPTH_FORMAT;
    WGPUTextureView depths = create_attachment(scene, samples);

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(scene->device, NULL);
    run_pass(encoder, NULL, scene->shadows, scene->cast_shadows);
    run_pass(encoder, &color, depths, scene->picture);
    submit(scene->device, encoder);

    wgpuTextureViewRelease(depths);
    wgpuTextureViewRelease(color.resolveTarget);
    wgpuTextureViewRelease(color.view);
}
