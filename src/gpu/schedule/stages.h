// What the scheduler's files ask of each other.
#pragma once

#include "gpu/schedule/scheduler.h"

// ---- waves.c

void waves_begin(Scheduler *scheduler);
void waves_end(Scheduler *scheduler);

// Chooses a wave for work with these uses, gives it the barrier that they need, and moves their
// resources' states on.
void place_work(Scheduler *scheduler, WorkKind kind, const ResourceUse *uses, uint32_t count);
// The same for the clear of a buffer that has had no use, which goes ahead of everything.
void place_first_clear(Scheduler *scheduler, const ResourceUse *use);
// Adds to the work that was placed last.
void place_commands(Scheduler *scheduler, WorkKind kind, const Command *first, const Command *end);

#define PLACE_COMMAND(scheduler, work, kind, Type, ...)                                      \
    do {                                                                                     \
        Type *command_ = recording_append((scheduler)->inserted, kind, sizeof(Type));        \
        *command_ = (Type){command_->header, __VA_ARGS__};                                   \
        place_commands(scheduler, work, &command_->header, command_next(&command_->header)); \
    } while (0)

// ---- ranges.c

Dependencies find_dependencies(const Buffer *buffer, const ResourceUse *use);
// Waves before `floor` take no more work, so the ranges that they touched may be forgotten.
void note_touch(const Scheduler *scheduler, const ResourceUse *use, Time time);

// ---- transitions.c

// Whether a use must have a barrier of its resource's own.
bool texture_needs_transition(const ResourceUse *use);
bool buffer_needs_transition(const Scheduler *scheduler, const ResourceUse *use,
                             Dependencies dependencies);
void transition_texture(Scheduler *scheduler, const ResourceUse *use, Time time);
void transition_buffer(Scheduler *scheduler, const ResourceUse *use, Dependencies dependencies,
                       Time time);

// ---- zeroing.c

// Places the work that zeroes whatever of the resource this use could find unwritten.
void zero_buffer(Scheduler *scheduler, const ResourceUse *use);
void zero_texture(Scheduler *scheduler, const ResourceUse *use);
// Has the pass clear the attachments that it would load unwritten. Before its uses are zeroed.
void clear_unwritten_attachments(BeginRenderPassCommand *pass);
void forget_discarded_attachments(const BeginRenderPassCommand *pass);

// ---- passes.c

// Lays the waves out as `runs`.
void lay_out_passes(Scheduler *scheduler);

// Declares `aspect` as each bit of `aspects` in turn.
#define EACH_ASPECT(aspect, aspects) \
    for (uint32_t aspect = (aspects) & -(aspects); aspect & (aspects); aspect <<= 1)
