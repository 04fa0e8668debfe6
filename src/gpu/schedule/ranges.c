// What has lately touched each part of a buffer. A buffer that is always used whole has just its
// last write and the reads since. Once parts are used, it also keeps a short list of ranges for
// each of the two. To forget a range is to count it for the whole buffer, which can only add a
// hazard.
#include <stdlib.h>

#include "gpu/schedule/stages.h"

enum { MAX_RANGES = 32 };

typedef struct {
    uint64_t begin, end;
    Touch touch;
} Range;

typedef struct {
    uint32_t count;
    Range items[MAX_RANGES];
} Ranges;

struct BufferParts {
    Ranges writes, reads;
};

static void join(Touch *touch, Touch other) {
    touch->use |= other.use;
    touch->time = MAX(touch->time, other.time);
}

static bool is_whole(const Buffer *buffer, const ResourceUse *use) {
    return !use->begin && use->end >= buffer->size;
}

static void join_overlapping(Touch *touch, const Ranges *ranges, uint64_t begin, uint64_t end) {
    for (const Range *range = ranges->items; range < ranges->items + ranges->count; range++)
        if (range->begin < end && begin < range->end) join(touch, range->touch);
}

Dependencies find_dependencies(const Buffer *buffer, const ResourceUse *use) {
    const struct BufferState *state = &buffer->state;
    bool writes = use->use & USE_WRITES;
    Dependencies found = {state->write, writes ? state->reads : (Touch){0}};
    if (LIKELY(!state->parts)) return found;
    uint64_t end = is_whole(buffer, use) ? UINT64_MAX : use->end;
    join_overlapping(&found.write, &state->parts->writes, use->begin, end);
    if (writes) join_overlapping(&found.reads, &state->parts->reads, use->begin, end);
    return found;
}

// A barrier between dispatches has followed it, so the next dispatch loses nothing by that. Other
// uses would put their stages in every later barrier.
static bool is_free_to_forget(const Scheduler *scheduler, Touch touch, Touch whole) {
    return touch.time < scheduler->last_barrier && !((touch.use | whole.use) & ~USE_IN_COMPUTE);
}

// Whatever would have waited for a range that `write` covers now waits for the write, which waited
// for it. The rest is to keep the lists short.
static void thin_out(const Scheduler *scheduler, Ranges *ranges, Touch *whole, Range write) {
    if (whole->time <= scheduler->finished) *whole = (Touch){0};
    Range *kept = ranges->items;
    for (const Range *range = kept, *end = range + ranges->count; range < end; range++) {
        bool is_covered = range->begin >= write.begin && range->end <= write.end &&
                          range->touch.time != write.touch.time;
        if (is_covered || range->touch.time <= scheduler->finished) continue;
        if (is_free_to_forget(scheduler, range->touch, *whole))
            join(whole, range->touch);
        else
            *kept++ = *range;
    }
    ranges->count = kept - ranges->items;
}

static void forget_closed(Ranges *ranges, Touch *whole, Time floor) {
    uint32_t kept = 0;
    for (const Range *range = ranges->items; range < ranges->items + ranges->count; range++) {
        if (range->touch.time < floor)
            join(whole, range->touch);
        else
            ranges->items[kept++] = *range;
    }
    ranges->count = kept;
}

// With no room, the last range grows, which loses nothing for a walk through the buffer.
static void add_range(Ranges *ranges, Touch *whole, const Range *range, Time floor) {
    if (ranges->count == MAX_RANGES) forget_closed(ranges, whole, floor);
    Range *last = ranges->count ? &ranges->items[ranges->count - 1] : NULL;
    bool same = last && last->begin == range->begin && last->end == range->end;
    if (!last || (!same && ranges->count < MAX_RANGES)) {
        ranges->items[ranges->count++] = *range;
        return;
    }
    last->begin = MIN(last->begin, range->begin);
    last->end = MAX(last->end, range->end);
    join(&last->touch, range->touch);
}

static void note_write(const Scheduler *scheduler, struct BufferState *state, Range write) {
    thin_out(scheduler, &state->parts->writes, &state->write, write);
    thin_out(scheduler, &state->parts->reads, &state->reads, write);
}

static NOINLINE void note_part(const Scheduler *scheduler, struct BufferState *state,
                               const Range *range) {
    bool writes = range->touch.use & USE_WRITES;
    Touch *whole = writes ? &state->write : &state->reads;
    if (!state->parts && (state->parts = malloc(sizeof *state->parts)))
        state->parts->writes.count = state->parts->reads.count = 0;
    if (!state->parts) {
        join(whole, range->touch);
        return;
    }
    Ranges *written = &state->parts->writes;
    if (writes)
        note_write(scheduler, state, *range);
    else if (written->count && ARRAY_LAST(written).touch.time <= scheduler->finished)
        thin_out(scheduler, written, &state->write, (Range){0});
    add_range(writes ? written : &state->parts->reads, whole, range, scheduler->floor);
}

void note_touch(const Scheduler *scheduler, const ResourceUse *use, Time time) {
    Buffer *buffer = (Buffer *)use->resource;
    struct BufferState *state = &buffer->state;
    Touch touch = {use->use, time};
    if (!is_whole(buffer, use)) {
        note_part(scheduler, state, &(Range){use->begin, use->end, touch});
    } else if (!(use->use & USE_WRITES)) {
        join(&state->reads, touch);
    } else {
        if (state->write.time != time) state->write = (Touch){0};
        if (state->reads.time != time) state->reads = (Touch){0};
        join(&state->write, touch);
        if (UNLIKELY(state->parts)) note_write(scheduler, state, (Range){0, UINT64_MAX, touch});
    }
}
