// Puts work in waves, and gives each wave the global barrier that its buffers need.
#include "gpu/core/bits.h"
#include "gpu/core/list.h"
#include "gpu/resources/buffer.h"
#include "gpu/schedule/stages.h"

// How many waves work may overtake. More would rarely save a barrier, and would part work from the
// data that its neighbours leave in the cache.
enum { WINDOW = 8 };

static Time last_wave(const Scheduler *scheduler) {
    return scheduler->start + scheduler->waves.count - 1;
}

static Wave *wave_at(const Scheduler *scheduler, Time time) {
    return &scheduler->waves.items[time - scheduler->start];
}

static void close_waves_before(Scheduler *scheduler, Time time) {
    for (; scheduler->floor < time; scheduler->floor++) {
        const BarrierCommand *barrier = &wave_at(scheduler, scheduler->floor)->barrier;
        if (barrier->before) scheduler->last_barrier = scheduler->floor;
        EACH_BIT(earlier, barrier->before)
            EACH_BIT(later, barrier->after)
                scheduler->ordered_at[earlier][later] = scheduler->floor;
    }
}

// `time` is at most one past the last. False if memory has run out.
static bool reach_wave(Scheduler *scheduler, Time time) {
    if (time <= last_wave(scheduler)) return true;
    TRY(LIST_PUSH(&scheduler->waves, (Wave){0}));
    if (time - scheduler->floor > WINDOW) close_waves_before(scheduler, time - WINDOW);
    return true;
}

void waves_begin(Scheduler *scheduler) {
    scheduler->start += scheduler->waves.count + 1;
    scheduler->floor = scheduler->start + 1;
    scheduler->waves.count = scheduler->placed.count = scheduler->transitions.count = 0;
    scheduler->failed |=
        !LIST_PUSH(&scheduler->waves, (Wave){0}) || !LIST_PUSH(&scheduler->placed, (Placed){0});
}

void waves_end(Scheduler *scheduler) { close_waves_before(scheduler, last_wave(scheduler) + 1); }

// ---- The global barrier

static bool closed_waves_order(const Scheduler *scheduler, Touch earlier, Use use) {
    EACH_BIT(before, earlier.use)
        EACH_BIT(after, use) TRY(scheduler->ordered_at[before][after] > earlier.time);
    return true;
}

static bool is_ordered(const Scheduler *scheduler, Touch earlier, Use use, Time time) {
    if (closed_waves_order(scheduler, earlier, use)) return true;
    for (; time > earlier.time && time >= scheduler->floor; time--) {
        const BarrierCommand *barrier = &wave_at(scheduler, time)->barrier;
        if (!(earlier.use & ~barrier->before) && !(use & ~barrier->after)) return true;
    }
    return false;
}

// Makes a use at `time` wait for an earlier one, unless a barrier between them sees to it.
static inline void order(const Scheduler *scheduler, Touch earlier, Use use, Time time) {
    if (!earlier.use || earlier.time <= scheduler->finished) return;
    if (earlier.time + 1 < time && is_ordered(scheduler, earlier, use, time)) return;
    BarrierCommand *barrier = &wave_at(scheduler, time)->barrier;
    barrier->before |= earlier.use;
    barrier->after |= use;
}

// ---- Placing

static Time after_transition(const Resource *resource, bool needs_one) {
    return needs_one ? resource->used_at + 1 : resource->ready_at;
}

static inline Time earliest_for(const Scheduler *scheduler, const ResourceUse *use,
                                Dependencies *dependencies) {
    if (!uses_buffer(use)) return after_transition(use->resource, texture_needs_transition(use));
    *dependencies = find_dependencies((Buffer *)use->resource, use);
    if (UNLIKELY(scheduler->by_resource))
        return after_transition(use->resource,
                                buffer_needs_transition(scheduler, use, *dependencies));
    return MAX(dependencies->write.time, dependencies->reads.time) + 1;
}

static inline void commit(Scheduler *scheduler, const ResourceUse *use,
                          const Dependencies *dependencies, Time time) {
    if (uses_buffer(use)) {
        Buffer *buffer = (Buffer *)use->resource;
        if (UNLIKELY(scheduler->by_resource)) {
            transition_buffer(scheduler, use, *dependencies, time);
        } else {
            order(scheduler, dependencies->write, use->use, time);
            order(scheduler, dependencies->reads, use->use, time);
        }
        note_touch(scheduler, use, time);
        scheduler->wrote_mappable |= use->use & USE_WRITES && buffer->internal_usage & MAP_USAGES;
    } else {
        transition_texture(scheduler, use, time);
    }
    use->resource->used_at = MAX(use->resource->used_at, time);
}

void place_work(Scheduler *scheduler, WorkKind kind, const ResourceUse *uses, uint32_t count) {
    static const uint8_t lanes[] = {
        [WORK_COPY] = LANE_COPY,      [WORK_COMPUTE] = LANE_COMPUTE, [WORK_RENDER] = LANE_RENDER,
        [WORK_RESOLVE] = LANE_PINNED, [WORK_MARK] = LANE_PINNED,
    };
    scheduler->failed |= !LIST_RESERVE(&scheduler->dependencies, count);
    if (scheduler->failed) return;
    bool pinned = lanes[kind] == LANE_PINNED;
    Time time = scheduler->floor;
    // Render passes keep their order, which a tiling GPU's author has chosen with care.
    if (kind == WORK_RENDER) time = MAX(time, scheduler->last_render);
    if (pinned) time = MAX(time, last_wave(scheduler));

    // Every use is looked at before any is noted, or work could be a hazard to itself.
    Dependencies *dependencies = scheduler->dependencies.items;
    for (uint32_t i = 0; i < count; i++) {
        Time earliest = earliest_for(scheduler, &uses[i], &dependencies[i]);
        time = MAX(time, earliest);
    }
    scheduler->failed = !reach_wave(scheduler, time);
    if (scheduler->failed) return;
    scheduler->first_transition = scheduler->transitions.count;
    for (uint32_t i = 0; i < count; i++) commit(scheduler, &uses[i], &dependencies[i], time);

    scheduler->lane = &wave_at(scheduler, time)->lanes[lanes[kind]];
    if (kind == WORK_RENDER) scheduler->last_render = time;
    if (pinned) close_waves_before(scheduler, time + 1);
}

void place_first_clear(Scheduler *scheduler, const ResourceUse *use) {
    if (scheduler->failed) return;
    scheduler->first_transition = scheduler->transitions.count;
    commit(scheduler, use, &(Dependencies){0}, scheduler->start);
    scheduler->lane = &scheduler->waves.items->lanes[LANE_COPY];
}

void place_commands(Scheduler *scheduler, WorkKind kind, const Command *first, const Command *end) {
    scheduler->failed |= !LIST_PUSH(&scheduler->placed, (Placed){{first, end}, kind});
    if (scheduler->failed) return;
    struct Lane *lane = scheduler->lane;
    uint32_t index = scheduler->placed.count - 1;
    *(lane->first ? &scheduler->placed.items[lane->last].next : &lane->first) = index;
    lane->last = index;
}
