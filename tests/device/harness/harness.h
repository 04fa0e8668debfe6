// A device for one test, and short ways to make things on it and read them back. The device owns
// whatever these functions make. A test fails on any error that it does not expect.
#pragma once

#include <alba/extensions.h>
#include <string.h>

#include "device/harness/interposer.h"
#include "support/test.h"

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define TEXT(string) ((WGPUStringView){string, WGPU_STRLEN})
#define WORDS(...) ((const uint32_t[]){__VA_ARGS__})

// ---- device.c

typedef struct {
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUCommandEncoder encoder;  // always open: `submit` starts the next
    char error[1024];            // the first, or ""
    _Atomic bool is_lost;

    struct Owned {
        void (*release)(void *);
        void *object;
    } owned[1024];
    size_t owned_count;
} Gpu;

// Opens the best adapter, with all its features and one toggle or none, which a "-" before it turns
// off. On failure it sets `error`. `instance` may be NULL for a new one. Either way, close it.
bool open_gpu(Gpu *gpu, WGPUInstance instance, const char *toggle);
// The same, with `chain` on the device's descriptor.
bool open_gpu_with(Gpu *gpu, WGPUInstance instance, const char *toggle, WGPUChainedStruct *chain);
void close_gpu(Gpu *gpu);
// Gives a test a new adapter and device.
void reopen_gpu(Gpu *gpu, const char *toggle);
// The same, with the features that are not among these, which end with 0.
void reopen_gpu_without(Gpu *gpu, const WGPUFeatureName *features);
#define REOPEN_WITHOUT(gpu, ...) reopen_gpu_without(gpu, (const WGPUFeatureName[]){__VA_ARGS__, 0})
void wait_for(Gpu *gpu, WGPUFuture future);
// The news may come from another thread, just after the wait that the loss ended.
void expect_loss(Gpu *gpu);
void submit(Gpu *gpu);

void release_owned(Gpu *gpu);
void *own(Gpu *gpu, void (*release)(void *), void *object);
#define OWN(gpu, Type, object) ((WGPU##Type)own(gpu, (void (*)(void *))wgpu##Type##Release, object))

// Skips the test unless the device has the feature.
void need_feature(const Gpu *gpu, WGPUFeatureName feature);
void expect_error(Gpu *gpu, const char *part_of_message);

// A test's state is its Gpu.
int set_up_gpu(void **state);
int tear_down_gpu(void **state);
#define GPU_TEST(function) cmocka_unit_test_setup_teardown(function, set_up_gpu, tear_down_gpu)

// The command line may have a pattern for the names of the tests to run. Those named
// on_vulkan_* watch the interposer, and are left out when ALBA_BACKEND names another back end.
void start_tests(int argc, char **argv);
int finish_tests(int failures);
#define RUN_GPU_TESTS(tests) \
    (start_tests(argc, argv), finish_tests(cmocka_run_group_tests(tests, NULL, NULL)))

// ---- resources.c

// Copy usages are added. `contents` may be NULL.
WGPUBuffer make_buffer(Gpu *gpu, WGPUBufferUsage usage, size_t size, const void *contents);
#define BUFFER_OF(gpu, usage, ...) \
    make_buffer(gpu, WGPUBufferUsage_##usage, sizeof WORDS(__VA_ARGS__), WORDS(__VA_ARGS__))

// Copy usages are added, and every count that is 0 becomes 1.
WGPUTexture make_texture(Gpu *gpu, WGPUTextureDescriptor descriptor);
WGPUTextureView view_of(Gpu *gpu, WGPUTexture texture);

// These submit, wait, and give NULL on failure.
bool map_buffer(Gpu *gpu, WGPUBuffer buffer, WGPUMapMode mode);
const void *read_buffer(Gpu *gpu, WGPUBuffer buffer);

typedef struct {
    uint32_t level, block_bytes, block_size;  // 0 means 4 bytes, and 1 texel
    WGPUTextureAspect aspect;
} Texels;

// A whole level, tightly packed.
size_t level_bytes(WGPUTexture texture, Texels texels);
const void *read_texture(Gpu *gpu, WGPUTexture texture, Texels texels);
void write_texture(Gpu *gpu, WGPUTexture texture, Texels texels, const void *contents);

void check_words(const Gpu *gpu, const uint32_t *actual, const uint32_t *expected, size_t count);
#define EXPECT_WORDS(gpu, actual, ...) \
    check_words(gpu, actual, WORDS(__VA_ARGS__), LENGTH(WORDS(__VA_ARGS__)))
#define EXPECT_BUFFER(gpu, buffer, ...) EXPECT_WORDS(gpu, read_buffer(gpu, buffer), __VA_ARGS__)
#define EXPECT_TEXELS(gpu, texture, ...) \
    EXPECT_WORDS(gpu, read_texture(gpu, texture, (Texels){0}), __VA_ARGS__)
void expect_zeros(const Gpu *gpu, const void *bytes, size_t size);

// ---- passes.c

// With a NULL layout, the automatic one.
WGPUComputePipeline make_compute_pipeline(Gpu *gpu, WGPUPipelineLayout layout, const char *wgsl);
WGPUBindGroupLayout compute_layout(Gpu *gpu, WGPUComputePipeline pipeline);

// Entries are numbered in order, and a size of 0 means the whole buffer.
WGPUBindGroup make_group(Gpu *gpu, WGPUBindGroupLayout layout, size_t count,
                         WGPUBindGroupEntry *entries);
#define GROUP_OF(gpu, layout, ...)                                         \
    make_group(gpu, layout, LENGTH(((WGPUBindGroupEntry[]){__VA_ARGS__})), \
               (WGPUBindGroupEntry[]){__VA_ARGS__})

WGPUComputePassEncoder begin_compute(Gpu *gpu, WGPUComputePipeline pipeline, WGPUBindGroup group);
// One workgroup of a new pipeline, in a pass of its own, with these entries as group 0.
void run_shader(Gpu *gpu, const char *wgsl, size_t count, WGPUBindGroupEntry *entries);
#define RUN_SHADER(gpu, wgsl, ...)                                       \
    run_shader(gpu, wgsl, LENGTH(((WGPUBindGroupEntry[]){__VA_ARGS__})), \
               (WGPUBindGroupEntry[]){__VA_ARGS__})

// Texels of rgba8unorm.
#define BLACK 0x00000000u
#define RED 0xFF0000FFu
#define GREEN 0xFF00FF00u
#define BLUE 0xFFFF0000u

// WGSL for a counter-clockwise triangle that covers the target, at depth `instance_index / 4`.
#define COVER_TARGET                                                                   \
    "@vertex fn cover(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32)" \
    "    -> @builtin(position) vec4f {"                                                \
    "  return vec4f(f32(v & 1) * 4 - 1, f32(v & 2) * 2 - 1, f32(i) / 4, 1);"           \
    "}"
#define PAINT(color) "@fragment fn paint() -> @location(0) vec4f { return vec4f(" color "); }"
#define PAINT_GREEN PAINT("0, 1, 0, 1")
#define PAINT_RED PAINT("1, 0, 0, 1")

// Fills in the modules, and defaults: one sample, and one rgba8unorm target if there is no
// `fragment` and the WGSL has a fragment shader.
WGPURenderPipeline make_render_pipeline(Gpu *gpu, const char *wgsl,
                                        WGPURenderPipelineDescriptor descriptor);
WGPURenderPipeline plain_pipeline(Gpu *gpu, const char *wgsl);
WGPUBindGroupLayout render_layout(Gpu *gpu, WGPURenderPipeline pipeline);

// An rgba8unorm texture to draw to and sample.
WGPUTexture make_target(Gpu *gpu, uint32_t width, uint32_t height);
// Loads and stores the texture.
WGPURenderPassColorAttachment attachment_of(Gpu *gpu, WGPUTexture texture);
// `color` or the descriptor's other parts may be absent.
WGPURenderPassEncoder begin_pass(Gpu *gpu, const WGPURenderPassColorAttachment *color,
                                 WGPURenderPassDescriptor descriptor);
WGPURenderPassEncoder begin_drawing(Gpu *gpu, WGPUTexture target, WGPURenderPipeline pipeline);
void cover_at_depth(WGPURenderPassEncoder pass, uint32_t quarters);
