// Variants stand in for a pipeline only where they are right, and stay few.
#include "device/harness/harness.h"
#include "gpu/queue/queue.h"
#include "gpu/tuning/tuner.h"

enum { RUNS_TO_SETTLE = 12, SLOT_BYTES = 256 };

#define KERNEL(declaration)                                                             \
    "struct Numbers { factor: u32, addend: i32 }"                                       \
    "@group(0) @binding(0) var<storage, read_write> out: array<i32>;" declaration       \
    "@compute @workgroup_size(1)"                                                       \
    "fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) size: vec3u) {" \
    "  out[id.x] = i32(id.x * numbers.factor + size.x * 1000) + numbers.addend;"        \
    "}"
#define WITH_UNIFORMS KERNEL("@group(0) @binding(1) var<uniform> numbers: Numbers;")

typedef struct {
    Gpu *gpu;
    WGPUComputePipeline pipeline;
    WGPUBindGroup group;
    WGPUBuffer out, numbers;
} Rig;

static Rig make_rig(Gpu *gpu, const char *toggle) {
    reopen_gpu(gpu, toggle);
    Rig rig = {gpu, make_compute_pipeline(gpu, NULL, WITH_UNIFORMS),
               .out = make_buffer(gpu, WGPUBufferUsage_Storage, 16, NULL),
               .numbers = make_buffer(gpu, WGPUBufferUsage_Uniform, 16, NULL)};
    rig.group = GROUP_OF(gpu, compute_layout(gpu, rig.pipeline), {.buffer = rig.out},
                         {.buffer = rig.numbers});
    return rig;
}

static const Recipe *recipe_of(const Rig *rig) {
    return ((Handle *)rig->pipeline)->pipeline->recipe;
}

static uint32_t count_winners(const Rig *rig) {
    const Tuner *tuner = recipe_of(rig)->tuner;
    uint32_t count = 0;
    for (uint32_t i = 0; i < tuner->case_count; i++) count += !!tuner->cases[i]->champion->variant;
    return count;
}

static void write_numbers(const Rig *rig, uint32_t factor, uint32_t addend) {
    wgpuQueueWriteBuffer(rig->gpu->queue, rig->numbers, 0, WORDS(factor, addend), 8);
}

static void dispatch(const Rig *rig, uint32_t workgroups) {
    WGPUComputePassEncoder pass = begin_compute(rig->gpu, rig->pipeline, rig->group);
    wgpuComputePassEncoderDispatchWorkgroups(pass, workgroups, 1, 1);
    wgpuComputePassEncoderEnd(pass);
}

static void expect_out(const Rig *rig, uint32_t workgroups, uint32_t factor, uint32_t addend) {
    uint32_t base = workgroups * 1000 + addend;
    EXPECT_BUFFER(rig->gpu, rig->out, base, base + factor);
    // A contest hears its times as work retires, which another thread might do only later.
    queue_retire(rig->gpu->device->queue);
}

static void run(const Rig *rig, uint32_t workgroups, uint32_t factor, uint32_t addend) {
    write_numbers(rig, factor, addend);
    dispatch(rig, workgroups);
    expect_out(rig, workgroups, factor, addend);
}

static void each_case_gets_its_own_variant(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    for (int i = 0; i < RUNS_TO_SETTLE; i++) {
        run(&rig, 2, 3, 5);
        run(&rig, 2, 3, (uint32_t)-5);
        run(&rig, 4, 3, 5);
    }
    assert_int_equal(count_winners(&rig), 3);
    run(&rig, 2, 4, 5);
}

static void what_the_gpu_writes_is_not_assumed(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    for (int i = 0; i < RUNS_TO_SETTLE; i++) run(&rig, 2, 3, 5);
    for (uint32_t i = 0; i < RUNS_TO_SETTLE; i++) {
        dispatch(&rig, 2);
        WGPUBuffer source = BUFFER_OF(rig.gpu, Storage, 7 + i, 9);
        wgpuCommandEncoderCopyBufferToBuffer(rig.gpu->encoder, source, 0, rig.numbers, 0, 8);
        dispatch(&rig, 2);
        expect_out(&rig, 2, 7 + i, 9);
    }
    assert_int_equal(count_winners(&rig), 2);
    run(&rig, 2, 1, 1);
}

static void an_indirect_dispatch_may_have_any_size(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    write_numbers(&rig, 3, 5);
    for (uint32_t i = 0; i < RUNS_TO_SETTLE; i++) {
        WGPUBuffer arguments = BUFFER_OF(rig.gpu, Indirect, 2 + i % 3, 1, 1);
        WGPUComputePassEncoder pass = begin_compute(rig.gpu, rig.pipeline, rig.group);
        wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, arguments, 0);
        wgpuComputePassEncoderEnd(pass);
        expect_out(&rig, 2 + i % 3, 3, 5);
    }
    assert_int_equal(count_winners(&rig), 1);
}

static void a_counter_is_left_out_of_the_cases(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    for (uint32_t frame = 0; frame < MOST_CASES + 1 + RUNS_TO_SETTLE; frame++)
        run(&rig, 2, 3, frame);
    const Tuner *tuner = recipe_of(&rig)->tuner;
    assert_int_equal(tuner->case_count, 1);
    assert_int_equal(tuner->cases[0]->key.known, 1);
    assert_int_equal(count_winners(&rig), 1);
    assert_int_equal(rig.gpu->device->state->variant_count, 1);
}

static WGPUPipelineLayout make_layout(Gpu *gpu, size_t entry_count, uint32_t immediate_size) {
    WGPUBindGroupLayoutEntry entries[] = {
        {.visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_Storage},
        {.binding = 1,
         .visibility = WGPUShaderStage_Compute,
         .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = true}}};
    WGPUBindGroupLayoutDescriptor described = {.entryCount = entry_count, .entries = entries};
    WGPUBindGroupLayout group =
        OWN(gpu, BindGroupLayout, wgpuDeviceCreateBindGroupLayout(gpu->device, &described));
    WGPUPipelineLayoutDescriptor layout = {
        .bindGroupLayoutCount = 1, .bindGroupLayouts = &group, .immediateSize = immediate_size};
    return OWN(gpu, PipelineLayout, wgpuDeviceCreatePipelineLayout(gpu->device, &layout));
}

static void offsets_choose_the_words(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    Gpu *gpu = rig.gpu;
    rig.pipeline = make_compute_pipeline(gpu, make_layout(gpu, 2, 0), WITH_UNIFORMS);
    rig.numbers = make_buffer(gpu, WGPUBufferUsage_Uniform, (size_t)3 * SLOT_BYTES, NULL);
    for (uint32_t slot = 0; slot < 3; slot++)
        wgpuQueueWriteBuffer(gpu->queue, rig.numbers, (uint64_t)slot * SLOT_BYTES,
                             WORDS(slot, 10 * slot), 8);
    rig.group = GROUP_OF(gpu, compute_layout(gpu, rig.pipeline), {.buffer = rig.out},
                         {.buffer = rig.numbers, .offset = SLOT_BYTES, .size = 16});
    for (uint32_t i = 0; i < 2 * RUNS_TO_SETTLE; i++) {
        WGPUComputePassEncoder pass = begin_compute(gpu, rig.pipeline, NULL);
        wgpuComputePassEncoderSetBindGroup(pass, 0, rig.group, 1, WORDS(i % 2 * SLOT_BYTES));
        wgpuComputePassEncoderDispatchWorkgroups(pass, 2, 1, 1);
        wgpuComputePassEncoderEnd(pass);
        expect_out(&rig, 2, 1 + i % 2, 10 + i % 2 * 10);
    }
    assert_int_equal(count_winners(&rig), 2);
}

// So many dispatches also straddle the blocks of a recording.
static void immediates_are_words_too(void **state) {
    Rig rig = make_rig(*state, "eager_tuning");
    Gpu *gpu = rig.gpu;
    rig.pipeline = make_compute_pipeline(gpu, make_layout(gpu, 1, 8),
                                         KERNEL("var<immediate> numbers: Numbers;"));
    rig.group = GROUP_OF(gpu, compute_layout(gpu, rig.pipeline), {.buffer = rig.out});
    for (uint32_t i = 0; i < RUNS_TO_SETTLE; i++) {
        WGPUComputePassEncoder pass = begin_compute(gpu, rig.pipeline, rig.group);
        for (uint32_t j = 0; j <= 300; j++) {
            wgpuComputePassEncoderSetImmediates(pass, 0, WORDS((i + j) % 2, 5), 8);
            wgpuComputePassEncoderDispatchWorkgroups(pass, 2, 1, 1);
        }
        wgpuComputePassEncoderEnd(pass);
        expect_out(&rig, 2, i % 2, 5);
    }
    assert_int_equal(count_winners(&rig), 2);
}

// By real times and on real threads. The case is told that it is hot.
static void a_contest_runs_in_the_background(void **state) {
    Rig rig = make_rig(*state, NULL);
    need_feature(rig.gpu, WGPUFeatureName_TimestampQuery);
    for (int i = 0; i < RUNS_TO_SETTLE; i++) run(&rig, 2, 3, 5);
    if (!rig.gpu->device->abilities.any_thread) {
        assert_null(recipe_of(&rig));
        return;
    }
    Case *contest = recipe_of(&rig)->tuner->cases[0];
    contest->uses = UINT32_MAX / 2;
    do {
        run(&rig, 2, 3, 5);
        while (contest->archivist.standing == WITH_JOB) thread_yield();
        if (rig.gpu->owned_count > LENGTH(rig.gpu->owned) / 2) break;
    } while (!contest->record.tried || contest->challenger_count);
    assert_int_not_equal(contest->record.tried, 0);

    // The device goes while the jobs of a second case run.
    for (int i = 0; i < RUNS_TO_SETTLE; i++) run(&rig, 4, 3, 5);
    recipe_of(&rig)->tuner->cases[1]->uses = UINT32_MAX / 2;
    run(&rig, 4, 3, 5);
}

static void the_toggle_turns_it_off(void **state) {
    Rig rig = make_rig(*state, "disable_tuning");
    run(&rig, 2, 3, 5);
    assert_null(recipe_of(&rig));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(each_case_gets_its_own_variant),
        GPU_TEST(what_the_gpu_writes_is_not_assumed),
        GPU_TEST(an_indirect_dispatch_may_have_any_size),
        GPU_TEST(a_counter_is_left_out_of_the_cases),
        GPU_TEST(offsets_choose_the_words),
        GPU_TEST(immediates_are_words_too),
        GPU_TEST(a_contest_runs_in_the_background),
        GPU_TEST(the_toggle_turns_it_off),
    };
    return RUN_GPU_TESTS(tests);
}
