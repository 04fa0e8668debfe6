// Turns on the work-round for each fault, which must change what the driver gets and not the
// result.
#include <stdio.h>
#include <unistd.h>

#include "device/harness/harness.h"

#define OUT "@group(0) @binding(0) var<storage, read_write> out: array<u32>;"
#define MAIN "@compute @workgroup_size(1) fn main()"

typedef void Compile(Gpu *gpu, const char *wgsl);

// The driver may get a shader only when it is first used.
static void compile_compute(Gpu *gpu, const char *wgsl) {
    WGPUBuffer out = make_buffer(gpu, WGPUBufferUsage_Storage, 16 << 10, NULL);
    // With the zeroing out of the way, the layer has nothing to set against a variable in which it
    // sees no access, and which it takes for a write.
    read_buffer(gpu, out);
    RUN_SHADER(gpu, wgsl, {.buffer = out});
    read_buffer(gpu, out);
}

static void compile_render(Gpu *gpu, const char *wgsl) {
    WGPUTexture target = make_target(gpu, 1, 1);
    WGPURenderPassEncoder pass = begin_drawing(gpu, target, plain_pipeline(gpu, wgsl));
    cover_at_depth(pass, 1);
    wgpuRenderPassEncoderEnd(pass);
    EXPECT_TEXELS(gpu, target, GREEN);
}

// Leaves the fault assumed. `denial` is its toggle with a "-".
static void expect_other_code(Gpu *gpu, const char *denial, Compile *compile, const char *wgsl) {
    reopen_gpu(gpu, denial);
    compile(gpu, wgsl);
    uint32_t plain = interposer.shader_hash;
    reopen_gpu(gpu, denial + 1);
    compile(gpu, wgsl);
    assert_int_not_equal(interposer.shader_hash, plain);
}

static WGPUBuffer run_worked_round(Gpu *gpu, const char *denial, const char *wgsl, uint32_t input) {
    expect_other_code(gpu, denial, compile_compute, wgsl);
    WGPUBuffer out = BUFFER_OF(gpu, Storage, input, 0, 0);
    read_buffer(gpu, out);  // for the layer, as above
    RUN_SHADER(gpu, wgsl, {.buffer = out});
    return out;
}

static void a_loops_exit_proves_nothing(void **state) {
    const char *wgsl = OUT "var<workgroup> tile: array<u32, 16>;" MAIN "{"
                           "  var i = out[0];"
                           "  while i >= 16 { i -= 16; }"
                           "  tile[i] = 7;"
                           "  out[1] = tile[out[2] + 3];"
                           "}";
    Gpu *gpu = *state;
    EXPECT_BUFFER(gpu, run_worked_round(gpu, "-fault_loops_abandoned", wgsl, 99), 99, 7, 0);

    // With the table's own word, a loop that is too long for some drivers is safe.
    reopen_gpu(gpu, NULL);
    WGPUBuffer out = BUFFER_OF(gpu, Storage, 100000000, 0, 0);
    RUN_SHADER(gpu, wgsl, {.buffer = out});
    EXPECT_BUFFER(gpu, out, 100000000, 0, 0);
}

static void array_lengths_are_found_another_way(void **state) {
    const char *wgsl = OUT MAIN "{ out[out[0]] = arrayLength(&out); }";
    EXPECT_BUFFER(*state, run_worked_round(*state, "-fault_large_array_length", wgsl, 2), 2, 0, 3);
}

static void signs_are_changed_on_the_bits(void **state) {
    const char *wgsl = OUT MAIN "{"
                                "  let x = bitcast<f32>(out[0]);"
                                "  out[1] = bitcast<u32>(-x);"
                                "  out[2] = bitcast<u32>(abs(x * 2));"
                                "}";
    EXPECT_BUFFER(*state,
                  run_worked_round(*state, "-fault_float_sign_operations", wgsl, 0xBF800000),
                  0xBF800000, 0x3F800000, 0x40000000);
}

static void workgroup_memory_is_zeroed_by_stores(void **state) {
    Gpu *gpu = *state;
    const char *wgsl = OUT "var<workgroup> tile: array<u32, 16>;" MAIN "{"
                           "  out[1] += tile[out[0]] + 1;"
                           "  tile[out[0]] = 100;"
                           "}";
    WGPUBuffer out = run_worked_round(gpu, "-fault_null_workgroup_initialiser", wgsl, 5);
    RUN_SHADER(gpu, wgsl, {.buffer = out});
    EXPECT_BUFFER(gpu, out, 5, 2, 0);
}

// With one sample, which lies at the pixel's centre, the result is the same on any driver.
static void positions_move_from_the_centre_to_the_sample(void **state) {
    Gpu *gpu = *state;
    const char *wgsl = COVER_TARGET
        "@fragment fn paint(@builtin(position) at: vec4f, @builtin(sample_index) sample: u32)"
        "    -> @location(0) vec4f { return vec4f(f32(sample), at.z * 4, 0, at.w); }";
    expect_other_code(gpu, "-fault_centred_z", compile_render, wgsl);
    expect_other_code(gpu, "-fault_centred_w", compile_render, wgsl);
}

// Only a driver with the fault would give the right result, so that is not checked.
static void matrix_strides_count_components(void **state) {
    Gpu *gpu = *state;
    need_feature(gpu, WGPUFeatureName_ChromiumExperimentalSubgroupMatrix);
    WGPUAdapterPropertiesSubgroupMatrixConfigs matrices =
        WGPU_ADAPTER_PROPERTIES_SUBGROUP_MATRIX_CONFIGS_INIT;
    WGPUAdapterInfo info = {&matrices.chain};
    wgpuAdapterGetInfo(gpu->adapter, &info);
    char wgsl[512] = "";
    for (size_t i = 0; i < matrices.configCount; i++)
        if (matrices.configs[i].resultComponentType == WGPUSubgroupMatrixComponentType_F32)
            snprintf(wgsl, sizeof wgsl,
                     "enable chromium_experimental_subgroup_matrix;"
                     "@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 1024>;"
                     "@compute @workgroup_size(%u) fn main() {"
                     "  subgroupMatrixStore<row_major>(&out, 0, subgroup_matrix_result<f32, %u, "
                     "%u>(), 8);"
                     "}",
                     info.subgroupMaxSize, matrices.configs[i].N, matrices.configs[i].M);
    wgpuAdapterPropertiesSubgroupMatrixConfigsFreeMembers(matrices);
    wgpuAdapterInfoFreeMembers(info);
    expect_other_code(gpu, "-fault_matrix_stride_unit", compile_compute, wgsl);
}

static void spoiled_features_are_not_offered(void **state) {
    Gpu *gpu = *state;
    reopen_gpu(gpu, "-fault_subgroup_ids");
    assert_true(wgpuAdapterHasFeature(gpu->adapter, WGPUFeatureName_Subgroups));
    reopen_gpu(gpu, "fault_subgroup_ids");
    assert_false(wgpuAdapterHasFeature(gpu->adapter, WGPUFeatureName_Subgroups));
    assert_false(wgpuAdapterHasFeature(gpu->adapter, WGPUFeatureName_SubgroupSizeControl));
    reopen_gpu(gpu, "fault_subgroup_matrices");
    assert_false(
        wgpuAdapterHasFeature(gpu->adapter, WGPUFeatureName_ChromiumExperimentalSubgroupMatrix));
}

// Each subgroup sets the bit of its number, so there must be as many bits as subgroups.
static void subgroups_are_numbered_where_they_are_offered(void **state) {
    Gpu *gpu = *state;
    need_feature(gpu, WGPUFeatureName_Subgroups);
    const char *sizes[] = {"64", "4, 4, 2", "12, 3"};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        char wgsl[512];
        snprintf(wgsl, sizeof wgsl,
                 "enable subgroups;"
                 "@group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>, 3>;"
                 "@compute @workgroup_size(%s)"
                 "fn main(@builtin(subgroup_id) id: u32, @builtin(num_subgroups) count: u32) {"
                 "  if subgroupElect() { atomicAdd(&out[0], 1); }"
                 "  atomicMax(&out[1], count);"
                 "  atomicOr(&out[2], 1u << id);"
                 "}",
                 sizes[i]);
        WGPUBuffer out = BUFFER_OF(gpu, Storage, 0, 0, 0);
        RUN_SHADER(gpu, wgsl, {.buffer = out});
        const uint32_t *words = read_buffer(gpu, out);
        assert_non_null(words);
        EXPECT_WORDS(gpu, words, words[0], words[0], (1u << words[0]) - 1);
    }
}

static void textures_get_allocations_of_their_own(void **state) {
    Gpu *gpu = *state;
    reopen_gpu(gpu, "fault_shared_texture_memory");
    uint32_t before = interposer.allocations;
    for (int i = 0; i < 19; i++) make_target(gpu, 1, 1);
    WGPUTexture last = make_target(gpu, 1, 1);
    assert_int_equal(interposer.allocations - before, 20);
    EXPECT_TEXELS(gpu, last, BLACK);
}

// ctest also runs every test of drawing with this fault.
static void a_framebuffer_lasts_as_long_as_its_views(void **state) {
    Gpu *gpu = *state;
    reopen_gpu(gpu, "fault_dynamic_rendering");
    WGPUTexture target = make_target(gpu, 1, 1);
    WGPURenderPipeline pipeline = plain_pipeline(gpu, COVER_TARGET PAINT_GREEN);
    WGPURenderPassColorAttachment color = attachment_of(gpu, target);
    uint32_t before = interposer.framebuffers;
    for (int frame = 0; frame < 4; frame++) {
        color.loadOp = frame % 2 ? WGPULoadOp_Load : WGPULoadOp_Clear;
        WGPURenderPassEncoder pass = begin_pass(gpu, &color, (WGPURenderPassDescriptor){0});
        wgpuRenderPassEncoderSetPipeline(pass, pipeline);
        cover_at_depth(pass, 0);
        wgpuRenderPassEncoderEnd(pass);
        EXPECT_TEXELS(gpu, target, GREEN);
    }
    assert_int_equal(interposer.framebuffers - before, 1);
    release_owned(gpu);
    read_buffer(gpu, BUFFER_OF(gpu, Storage, 0));
    // The thread that watched the last frame may still be retiring it.
    for (int tries = 0; interposer.open_framebuffers && tries < 1000; tries++) usleep(10000);
    assert_int_equal(interposer.open_framebuffers, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(a_loops_exit_proves_nothing),
        GPU_TEST(array_lengths_are_found_another_way),
        GPU_TEST(signs_are_changed_on_the_bits),
        GPU_TEST(workgroup_memory_is_zeroed_by_stores),
        GPU_TEST(positions_move_from_the_centre_to_the_sample),
        GPU_TEST(matrix_strides_count_components),
        GPU_TEST(spoiled_features_are_not_offered),
        GPU_TEST(subgroups_are_numbered_where_they_are_offered),
        GPU_TEST(textures_get_allocations_of_their_own),
        GPU_TEST(a_framebuffer_lasts_as_long_as_its_views),
    };
    return RUN_GPU_TESTS(tests);
}
