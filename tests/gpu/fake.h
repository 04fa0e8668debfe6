// The null back end, with a GPU that a test can hold up, break and watch. Every submission also
// goes through a checker, which aborts on any hazard or read of unwritten memory.
#pragma once

#include "gpu/backend.h"

typedef struct {
    uint32_t submissions, buffer_barriers, resource_barriers;
    uint32_t commands[COMMAND_END_RENDER_PASS + 1];
    uint64_t bytes_cleared;
    uint32_t attachments_cleared;
} Seen;

typedef struct {
    bool manual;     // work is done only by `fake_finish`
    bool unchecked;  // no checker, for tests that submit a great deal
    bool overstays;  // a wait that is not a poll ignores its timeout
    bool wants_labels;
    bool is_least_able;  // as with `force_fallbacks`
    bool orders_finished_work;
    // The checker misses the barrier of this number, from 1, and counts what it then finds.
    uint32_t dropped_barrier, faults_found;
    void (*run_command)(const Command *command);  // may be NULL
    float timestamp_period;
    atomic_bool broken;  // submits and waits lose the device
    atomic_bool holds_pipelines, refuses_pipelines;
    atomic_int buffer_budget;  // how many may exist, if not 0
    _Atomic Serial submitted;  // by any device
    atomic_int buffers, pipelines_made, samplers_made;
    char last_label[32];
    Seen seen;
} Fake;

extern Fake fake;

// With no device alive.
void fake_reset(bool checked);
// Lets the GPU finish all that the device has submitted.
void fake_finish(Device *base);
void fake_finish_up_to(Device *base, Serial serial);

// What a new mappable buffer's memory is filled with.
enum { POISON = 0xCD };

// ---- checker.c

typedef struct {
    uint64_t at;
    Use use;
} Access;

// Only the first words of a buffer are followed.
enum { CHECKED_WORDS = 256 };

typedef struct {
    Buffer base;
    struct Word {
        Access write;
        uint64_t read_at[USE_BIT_COUNT];
    } words[CHECKED_WORDS];
    Use ready_for;  // as its own last barrier left it
    Serial ready_in;
    uint64_t ready_at;
} CheckedBuffer;

typedef struct {
    Texture base;
    struct Image {
        Use ready_for, since_barrier;
        uint64_t used_at;
        bool defined;
    } images[2][8][8];  // by aspect, level and layer; the rest are not followed
} CheckedTexture;

typedef struct {
    Pipeline base;
    uint8_t performed[MAX_BIND_GROUPS][8];  // by a compute shader, as AlbaAccess
} CheckedPipeline;

typedef struct {
    Serial serial;
    uint32_t barrier_count;
    bool copies_zeros;
    uint64_t finished_at;  // what came up to then needs no global barrier
    uint64_t now, barrier_at[USE_BIT_COUNT][USE_BIT_COUNT];
    const Pipeline *pipeline;
    const SetBindGroupCommand *groups[MAX_BIND_GROUPS];
    const Command *pass;  // that began the open one
} Checker;

void check_submission(Checker *checker, const Submission *submission);
