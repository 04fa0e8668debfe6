#include "gpu/queue/plan.h"

#include "gpu/core/list.h"
#include "gpu/resources/texture.h"

bool planner_init(Planner *planner, Device *device, Error *error) {
    planner->device = device;
    planner->inserted = recording_create(error);
    return planner->inserted;
}

void planner_drop_resources(Planner *planner) {
    object_release(planner->zeros);
    planner->zeros = NULL;
}

void planner_free(Planner *planner) {
    recording_free(planner->inserted);
    free(planner->steps.items);
    free(planner->texture_barriers.items);
}

void plan_begin(Planner *planner) {
    planner->steps.count = planner->texture_barriers.count = 0;
    planner->wrote_mappable = false;
    recording_reset(planner->inserted);
}

static void push_step(Planner *planner, const Command *first, const Command *end) {
    Step step = planner->barrier;
    Step *last = planner->steps.count ? &ARRAY_LAST(&planner->steps) : NULL;
    if (last && last->end == first && !step.after && !step.texture_barrier_count) {
        last->end = end;
        return;
    }
    step.first = first;
    step.end = end;
    if (!LIST_PUSH(&planner->steps, step)) planner->failed = true;
}

void plan_step(Planner *planner, const ResourceUse *uses, uint32_t count, const Command *first,
               const Command *end) {
    find_hazards(planner, uses, count);
    push_step(planner, first, end);
}

// A new buffer has had no earlier use, so its clear can come ahead of everything, where all such
// clears share one barrier.
static void zero_new_buffers(Planner *planner, const Recording *recording) {
    ARRAY_EACH(segment, &recording->segments) {
        for (uint32_t i = 0; i < segment->use_count; i++) {
            const ResourceUse *use = &recording->uses.items[segment->first_use + i];
            if (uses_buffer(use) && UNLIKELY(!((Buffer *)use->resource)->state.initialised))
                zero_buffer(planner, use);
        }
    }
}

// A query that was never written resolves to 0, where a driver would wait for it for ever.
static void plan_resolve(Planner *planner, const ResolveQueriesCommand *resolve) {
    const QueryBits *written = &resolve->set->written;
    for (uint32_t first = resolve->first, end = first + resolve->count, next; first < end;
         first = next) {
        bool is_written = query_bit(written, first);
        for (next = first + 1; next < end && query_bit(written, next) == is_written;) next++;
        uint64_t offset = resolve->offset + 8 * (uint64_t)(first - resolve->first);
        if (is_written)
            PLAN_COMMAND(planner, NULL, 0, COMMAND_RESOLVE_QUERIES, ResolveQueriesCommand, first,
                         next - first, resolve->set, resolve->buffer, offset);
        else
            PLAN_COMMAND(planner, NULL, 0, COMMAND_CLEAR_BUFFER, ClearBufferCommand,
                         resolve->buffer, offset, 8 * (uint64_t)(next - first));
    }
}

static void note_queries_written(const QueriesCommand *reset) {
    for (uint32_t i = 0; i < reset->count; i++)
        set_query_bit(&reset->set->written, reset->first + i);
}

// The commands that the planner must see each start a segment.
static void plan_segment(Planner *planner, const Segment *segment, const ResourceUse *uses) {
    Command *first = segment->first;
    if (first->kind == COMMAND_BEGIN_RENDER_PASS)
        clear_unwritten_attachments((BeginRenderPassCommand *)first);
    for (uint32_t i = 0; i < segment->use_count; i++)
        if (!uses_buffer(&uses[i])) zero_texture(planner, &uses[i]);

    if (first->kind == COMMAND_RESOLVE_QUERIES) {
        plan_step(planner, uses, segment->use_count, first, first);
        plan_resolve(planner, (ResolveQueriesCommand *)first);
        plan_step(planner, NULL, 0, command_next(first), segment->end);
        return;
    }
    plan_step(planner, uses, segment->use_count, first, segment->end);
    if (first->kind == COMMAND_RESET_QUERIES) note_queries_written((QueriesCommand *)first);
    if (first->kind == COMMAND_BEGIN_RENDER_PASS)
        forget_discarded_attachments((BeginRenderPassCommand *)first);
}

void plan_recording(Planner *planner, const Recording *recording) {
    zero_new_buffers(planner, recording);
    ARRAY_EACH(segment, &recording->segments)
        plan_segment(planner, segment,
                     segment->use_count ? recording->uses.items + segment->first_use : NULL);
}

void plan_present(Planner *planner, Texture *texture) {
    ResourceUse use = {&texture->resource, USE_PRESENT, .range = whole_texture(texture)};
    zero_texture(planner, &use);
    plan_step(planner, &use, 1, NULL, NULL);
}

bool plan_end(Planner *planner, Submission *submission) {
    // Copies are all that can write a mappable buffer.
    if (planner->wrote_mappable) {
        planner->barrier = (Step){.before = USE_COPY_DESTINATION, .after = USE_HOST_READ};
        push_step(planner, NULL, NULL);
    }
    submission->steps = planner->steps.items;
    submission->step_count = planner->steps.count;
    submission->texture_barriers = planner->texture_barriers.items;
    return !planner->failed && !planner->inserted->out_of_memory;
}
