// Seeded submissions with overlapping ranges, run twice: by a plain model as the calls are made,
// and by the fake GPU in the scheduler's order. Both must leave the same words in every buffer. The
// checker meanwhile demands a barrier for each hazard.
#include "base/map.h"
#include "fixture.h"

enum { STORAGE = 3, BUFFERS = STORAGE + 1, UNIFORMS = STORAGE, WORDS = 256, SLOT_WORDS = 64 };

typedef uint32_t Memory[BUFFERS][WORDS];

// Both of a kernel's storage bindings are read_write, whatever it does with them.
typedef enum { WRITES_SECOND, WRITES_BOTH, ONLY_READS, KERNELS } Kernel;
#define KERNEL(body)                                              \
    "@group(0) @binding(0) var<storage, read_write> first: u32;"  \
    "@group(0) @binding(1) var<storage, read_write> second: u32;" \
    "@group(0) @binding(2) var<uniform> given: u32;"              \
    "@compute @workgroup_size(1) fn main() {" body "}"
static const char *const sources[KERNELS] = {
    KERNEL("second += first + given;"),
    KERNEL("first += given; second += first;"),
    KERNEL("_ = first + second + given;"),
};

typedef struct {
    uint32_t buffer, first, count;
} Words;

// One call, kept until its submission, since queue writes overtake what is encoded.
typedef struct {
    enum { COPY, CLEAR, DISPATCH } kind;
    Words from, to, uniforms;
    Kernel kernel;
    uint32_t tag;
} Call;

static struct {
    uint64_t random;
    WGPUBuffer buffers[BUFFERS];
    WGPUBindGroupLayout layout;
    WGPUComputePipeline pipelines[KERNELS];
    Memory model, device;
    uint32_t model_reads, device_reads;  // a sum over dispatches of all that each saw
    const SetBindGroupCommand *bound;
    uint32_t last_tag, next_tag, overtakings;
} world;

static uint32_t below(uint32_t bound) { return hash_mix(0x5C4ED, world.random++) % bound; }

static uint32_t digest(uint32_t seed, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) seed = hash_mix(seed, words[i]);
    return seed;
}

// Gives a digest of what it read.
static uint32_t run_kernel(Memory memory, const Call *call) {
    uint32_t *first = &memory[call->from.buffer][call->from.first];
    uint32_t *second = &memory[call->to.buffer][call->to.first];
    uint32_t seen = digest(call->tag, &memory[UNIFORMS][call->uniforms.first], SLOT_WORDS);
    seen = digest(digest(seen, first, call->from.count), second, call->to.count);
    for (uint32_t i = 0; call->kernel == WRITES_BOTH && i < call->from.count; i++)
        first[i] = seen - i;
    for (uint32_t i = 0; call->kernel != ONLY_READS && i < call->to.count; i++)
        second[i] = seen + i;
    return seen;
}

static void run_on_model(const Call *call) {
    uint32_t *to = &world.model[call->to.buffer][call->to.first];
    if (call->kind == DISPATCH)
        world.model_reads += run_kernel(world.model, call);
    else if (call->kind == COPY)
        memcpy(to, &world.model[call->from.buffer][call->from.first], 4 * (size_t)call->to.count);
    else
        memset(to, 0, 4 * (size_t)call->to.count);
}

// ---- The fake GPU

static uint32_t index_of(const Buffer *buffer) {
    uint32_t index = 0;
    while (index < BUFFERS && world.buffers[index] != buffer) index++;
    return index;
}

static char *bytes_of(const Buffer *buffer, uint64_t offset) {
    uint32_t index = index_of(buffer);
    return (index < BUFFERS ? (char *)world.device[index] : (char *)buffer->host_memory) + offset;
}

static Words bound_words(uint32_t binding, uint32_t offset) {
    const Binding *bound = &world.bound->group->bindings[binding];
    return (Words){index_of(bound->buffer), (bound->offset + offset) / 4, bound->size / 4};
}

static void run_dispatch(const DispatchCommand *dispatch) {
    Call call = {DISPATCH,          bound_words(0, 0),
                 bound_words(1, 0), bound_words(2, world.bound->offsets[0]),
                 dispatch->y - 1,   dispatch->x};
    world.device_reads += run_kernel(world.device, &call);
    world.overtakings += call.tag < world.last_tag;
    world.last_tag = call.tag;
}

static void run_on_device(const Command *command) {
    const WriteBufferCommand *write = (const void *)command;
    const CopyBufferCommand *copy = (const void *)command;
    const ClearBufferCommand *clear = (const void *)command;
    switch (command->kind) {
    case COMMAND_WRITE_BUFFER:
        memcpy(bytes_of(write->buffer, write->offset), write->data, write->size);
        break;
    case COMMAND_COPY_BUFFER:
        memcpy(bytes_of(copy->destination, copy->destination_offset),
               bytes_of(copy->source, copy->source_offset), copy->size);
        break;
    case COMMAND_CLEAR_BUFFER:
        memset(bytes_of(clear->buffer, clear->offset), 0, clear->size);
        break;
    case COMMAND_SET_BIND_GROUP: world.bound = (const void *)command; break;
    case COMMAND_DISPATCH: run_dispatch((const void *)command); break;
    default: break;
    }
}

// ---- The calls

// Mostly short, so that many are apart, and sometimes the whole.
static Words any_words(uint32_t buffer, uint32_t alignment) {
    if (!below(12)) return (Words){buffer, 0, WORDS};
    uint32_t first = below(WORDS / alignment) * alignment, most = below(3) ? 8 : WORDS;
    return (Words){buffer, first, 1 + below(MIN(most, WORDS - first))};
}

static void write_words(Words to) {
    uint32_t *words = &world.model[to.buffer][to.first];
    for (uint32_t i = 0; i < to.count; i++) words[i] = below(UINT32_MAX);
    wgpuQueueWriteBuffer(gpu.queue, world.buffers[to.buffer], 4 * (uint64_t)to.first, words,
                         4 * (size_t)to.count);
}

static void make_writes(void) {
    Words to = any_words(below(BUFFERS), 1);
    write_words(to);
    if (below(2) && to.first + to.count < WORDS)
        write_words((Words){to.buffer, to.first + to.count, 1});
}

static Call encode_copy(WGPUCommandEncoder encoder) {
    Call call = {below(4) ? COPY : CLEAR,
                 .to = any_words(below(30) ? below(STORAGE) : UNIFORMS, 1)};
    call.from =
        (Words){(call.to.buffer + 1 + below(STORAGE)) % BUFFERS, below(WORDS - call.to.count + 1)};
    WGPUBuffer to = world.buffers[call.to.buffer];
    uint64_t offset = 4 * (uint64_t)call.to.first, size = 4 * (uint64_t)call.to.count;
    if (call.kind == CLEAR)
        wgpuCommandEncoderClearBuffer(encoder, to, offset, size);
    else
        wgpuCommandEncoderCopyBufferToBuffer(encoder, world.buffers[call.from.buffer],
                                             4 * (uint64_t)call.from.first, to, offset, size);
    return call;
}

static WGPUBindGroupEntry entry_for(uint32_t binding, Words words) {
    return (WGPUBindGroupEntry){NULL, binding, world.buffers[words.buffer],
                                4 * (uint64_t)words.first, 4 * (uint64_t)words.count};
}

static Call encode_dispatch(WGPUCommandEncoder encoder) {
    Call call = {DISPATCH, .uniforms = {UNIFORMS, below(4) * SLOT_WORDS}, below(KERNELS),
                 ++world.next_tag};
    do {
        call.from = any_words(below(STORAGE), SLOT_WORDS);
        call.to = any_words(below(STORAGE), SLOT_WORDS);
    } while (call.from.buffer == call.to.buffer &&
             call.from.first < call.to.first + call.to.count &&
             call.to.first < call.from.first + call.from.count);
    WGPUBindGroup group = GROUP(world.layout, entry_for(0, call.from), entry_for(1, call.to),
                                entry_for(2, (Words){UNIFORMS, 0, SLOT_WORDS}));
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, world.pipelines[call.kernel]);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 1, &(uint32_t){4 * call.uniforms.first});
    wgpuComputePassEncoderDispatchWorkgroups(pass, call.tag, call.kernel + 1, 1);
    wgpuComputePassEncoderEnd(pass);
    return call;
}

static void play_submission(void) {
    Call calls[120];
    uint32_t count = 1 + below(below(4) ? 12 : COUNT_OF(calls));
    WGPUCommandEncoder encoder = begin();
    for (uint32_t i = 0; i < count; i++) {
        calls[i] = below(2) ? encode_dispatch(encoder) : encode_copy(encoder);
        if (!below(4)) make_writes();
    }
    submit(encoder);
    for (uint32_t i = 0; i < count; i++) run_on_model(&calls[i]);
    if (below(2)) fake_finish(gpu.device);
}

static void play(uint64_t seed, uint32_t submissions) {
    fake.is_least_able = seed % 4 == 0;
    fake.orders_finished_work = seed % 2;
    assert_true(open_device(NULL));
    fake.manual = true;
    memset(&world, 0, sizeof world);
    memset(world.device, POISON, sizeof world.device);
    world.random = seed << 32;
    fake.run_command = run_on_device;
    for (int i = 0; i < BUFFERS; i++)
        world.buffers[i] = make_buffer(sizeof world.model[i],
                                       USAGE(CopySrc) | USAGE(CopyDst) |
                                           (i == UNIFORMS ? USAGE(Uniform) : USAGE(Storage)));
    world.layout =
        GROUP_LAYOUT({BUFFER_ENTRY(0, Compute, Storage)}, {BUFFER_ENTRY(1, Compute, Storage)},
                     {BUFFER_ENTRY(2, Compute, Uniform), .buffer.hasDynamicOffset = true});
    for (int i = 0; i < KERNELS; i++)
        world.pipelines[i] = make_compute(sources[i], LAYOUT(world.layout));
    while (submissions--) play_submission();
}

TEST(the_schedule_gives_what_the_calls_in_order_would) {
    uint32_t overtakings = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        play(seed, 10);
        for (int i = 0; i < BUFFERS; i++)
            if (world.buffers[i]->state.initialised)
                assert_memory_equal(world.device[i], world.model[i], sizeof world.model[i]);
        assert_int_equal(world.device_reads, world.model_reads);
        overtakings += world.overtakings;
    }
    assert_true(overtakings > 1000);
}

// It also shows that hardly any is needless: the scheduler joins ranges, and follows no chains.
TEST(the_checker_catches_a_barrier_that_is_taken_out) {
    uint32_t tried = 0, caught = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        fake.dropped_barrier = 0;
        fake.seen = (Seen){0};
        play(seed, 3);
        uint32_t barriers = fake.seen.commands[COMMAND_BARRIER];
        for (fake.dropped_barrier = 1; fake.dropped_barrier <= barriers; fake.dropped_barrier++) {
            fake.faults_found = 0;
            play(seed, 3);
            tried++;
            caught += fake.faults_found != 0;
        }
    }
    assert_true(tried > 100);
    assert_in_range(caught, tried - tried / 100, tried);
}

TEST_GROUP(schedule, CASE(the_schedule_gives_what_the_calls_in_order_would),
           CASE(the_checker_catches_a_barrier_that_is_taken_out));
