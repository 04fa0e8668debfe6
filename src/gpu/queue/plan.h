// At submit, when the true state of every resource is known, the planner turns recordings into the
// steps that a back end replays: it zeroes what would be read unwritten, and places a barrier where
// there is a hazard and nowhere else. It runs under the queue lock.
#pragma once

#include "gpu/encoding/recording.h"

typedef struct {
    Device *device;

    // The submission being planned.
    ARRAY(Step) steps;
    ARRAY(TextureBarrier) texture_barriers;
    Recording *inserted;  // only memory for the planner's own commands
    Step barrier;         // what the scope at hand needs so far
    bool wrote_mappable;
    bool failed;

    // Each scope has a time. A barrier covers all buffers, so one placed for any buffer settles the
    // same hazard for the rest: `ordered_at[a][b]` is when one last put uses of bit a before those
    // of bit b.
    uint64_t now;
    uint64_t ordered_at[USE_BIT_COUNT][USE_BIT_COUNT];

    Buffer *zeros;  // to clear compressed textures from
} Planner;

bool planner_init(Planner *planner, Device *device, Error *error);
void planner_drop_resources(Planner *planner);
void planner_free(Planner *planner);

void plan_begin(Planner *planner);
void plan_recording(Planner *planner, const Recording *recording);
void plan_present(Planner *planner, Texture *texture);
// The submission is valid until the next `plan_begin`. False if memory ran out on the way.
bool plan_end(Planner *planner, Submission *submission);

// ---- Between plan.c, hazards.c and zeroing.c

// Adds a step with the barrier that these uses need, and moves their resources' states on.
void plan_step(Planner *planner, const ResourceUse *uses, uint32_t count, const Command *first,
               const Command *end);

// Leaves the barrier in `planner->barrier`.
void find_hazards(Planner *planner, const ResourceUse *uses, uint32_t count);

// Adds the steps that zero whatever of the resource this use could find unwritten.
void zero_buffer(Planner *planner, const ResourceUse *use);
void zero_texture(Planner *planner, const ResourceUse *use);
// Has the pass clear the attachments that it would load unwritten. Before its uses are zeroed.
void clear_unwritten_attachments(BeginRenderPassCommand *pass);
void forget_discarded_attachments(const BeginRenderPassCommand *pass);

#define PLAN_COMMAND(planner, uses, count, kind, Type, ...)                                  \
    do {                                                                                     \
        Type *command_ = recording_append((planner)->inserted, kind, sizeof(Type));          \
        *command_ = (Type){command_->header, __VA_ARGS__};                                   \
        plan_step(planner, uses, count, &command_->header, command_next(&command_->header)); \
    } while (0)

// Declares `aspect` as each bit of `aspects` in turn.
#define EACH_ASPECT(aspect, aspects) \
    for (uint32_t aspect = (aspects) & -(aspects); aspect & (aspects); aspect <<= 1)
