// At submit, when the true state of every resource is known, the scheduler turns recordings into
// the commands that a back end replays. It runs under the queue lock.
//
// Each piece of work is self-contained and says what it reads and writes. It goes into the earliest
// *wave* that follows all that it depends on, which may be ahead of work that was recorded before
// it. Nothing in a wave depends on anything else there, so barriers go only between waves.
#pragma once

#include "gpu/encoding/recording.h"
#include "gpu/schedule/stopwatch.h"

// What one use must wait for.
typedef struct {
    Touch write, reads;
} Dependencies;

// A segment in its wave.
typedef struct {
    CommandRun commands;
    WorkKind kind;
    uint32_t next;  // in its lane; 0 at the end
} Placed;

// A wave's work is grouped by kind, for the sake of long passes.
enum { LANE_COPY, LANE_COMPUTE, LANE_RENDER, LANE_PINNED, LANE_COUNT };

typedef struct {
    BarrierCommand barrier;  // ahead of its work
    struct Lane {
        uint32_t first, last;
    } lanes[LANE_COUNT];
} Wave;

typedef struct {
    ResourceBarrier barrier;
    uint32_t wave;
} Transition;

typedef struct {
    Device *device;
    bool by_resource;  // the back end lacks `global_barriers`

    // The submission being scheduled. Its first wave, at `start`, is for zeroing new buffers. Those
    // before `floor` are closed to other work.
    Time start, floor, last_render;
    Time finished;  // work up to this needs no global barrier after it
    Serial serial;
    ARRAY(Wave) waves;
    ARRAY(Placed) placed;  // from 1
    ARRAY(Transition) transitions;
    Recording *inserted;  // the scheduler's own commands, and any objects that it made for them
    bool wrote_mappable;
    bool failed;

    // The work being placed.
    ARRAY(Dependencies) dependencies;
    uint32_t first_transition;
    struct Lane *lane;

    // A global barrier covers all buffers, so one placed for any buffer settles the same hazard for
    // the rest: `ordered_at[a][b]` is the last closed wave whose barrier put uses of bit a before
    // those of bit b.
    Time ordered_at[USE_BIT_COUNT][USE_BIT_COUNT];
    Time last_barrier;  // the latest of them all

    // What the back end gets.
    ARRAY(CommandRun) runs;
    ARRAY(ResourceBarrier) resource_barriers;

    Buffer *zeros;  // to clear textures from
    Stopwatch stopwatch;
} Scheduler;

bool scheduler_init(Scheduler *scheduler, Device *device, Error *error);
void scheduler_drop_resources(Scheduler *scheduler);
void scheduler_free(Scheduler *scheduler);

// `follows_finished_work` if no earlier submission needs a global barrier after it.
void schedule_begin(Scheduler *scheduler, Serial serial, bool follows_finished_work);
void schedule_uploads(Scheduler *scheduler, Recording *recording);
void schedule_commands(Scheduler *scheduler, const Recording *recording);
void schedule_present(Scheduler *scheduler, Texture *texture);
void schedule_handover(Scheduler *scheduler, const Handover *handover);
// The submission is valid until the next `schedule_begin`. False if memory ran out on the way.
bool schedule_end(Scheduler *scheduler, Submission *submission);
// Once it is submitted: a recording that must be kept until it is done, or NULL.
Recording *schedule_take_held(Scheduler *scheduler);
