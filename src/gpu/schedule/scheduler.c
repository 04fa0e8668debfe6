// The first stage: walks the recordings, and adds what only the resources' true states can tell,
// which is what to zero and which queries to resolve.
#include <stdlib.h>

#include "gpu/core/external_texture.h"
#include "gpu/resources/mirror.h"
#include "gpu/resources/texture.h"
#include "gpu/schedule/stages.h"
#include "gpu/tuning/tuning.h"

bool scheduler_init(Scheduler *scheduler, Device *device, Error *error) {
    scheduler->device = scheduler->stopwatch.device = device;
    scheduler->by_resource = !device->abilities.global_barriers;
    scheduler->inserted = recording_create(error);
    return scheduler->inserted;
}

void scheduler_drop_resources(Scheduler *scheduler) {
    if (scheduler->inserted) recording_reset(scheduler->inserted);
    object_release(scheduler->zeros);
    scheduler->zeros = NULL;
    stopwatch_drop(&scheduler->stopwatch);
}

void scheduler_free(Scheduler *scheduler) {
    recording_free(scheduler->inserted);
    free(scheduler->waves.items);
    free(scheduler->placed.items);
    free(scheduler->transitions.items);
    free(scheduler->dependencies.items);
    free(scheduler->runs.items);
    free(scheduler->resource_barriers.items);
}

void schedule_begin(Scheduler *scheduler, Serial serial, bool follows_finished_work) {
    scheduler->serial = serial;
    scheduler->wrote_mappable = false;
    if (scheduler->inserted)
        recording_reset(scheduler->inserted);
    else
        scheduler->inserted = recording_acquire(scheduler->device, &(Error){0});
    scheduler->failed |= !scheduler->inserted;
    waves_begin(scheduler);
    if (follows_finished_work) scheduler->finished = scheduler->start - 1;
}

// ---- Queries

// A query that was never written resolves to 0, where a driver would wait for it for ever.
static void place_resolve(Scheduler *scheduler, const ResolveQueriesCommand *resolve) {
    const QueryBits *written = &resolve->set->written;
    for (uint32_t first = resolve->first, end = first + resolve->count, next; first < end;
         first = next) {
        bool is_written = query_bit(written, first);
        for (next = first + 1; next < end && query_bit(written, next) == is_written;) next++;
        uint64_t offset = resolve->offset + 8 * (uint64_t)(first - resolve->first);
        if (is_written)
            PLACE_COMMAND(scheduler, WORK_RESOLVE, COMMAND_RESOLVE_QUERIES, ResolveQueriesCommand,
                          first, next - first, resolve->set, resolve->buffer, offset);
        else
            PLACE_COMMAND(scheduler, WORK_RESOLVE, COMMAND_CLEAR_BUFFER, ClearBufferCommand,
                          resolve->buffer, offset, 8 * (uint64_t)(next - first));
    }
}

static void note_queries_written(const QueriesCommand *reset) {
    for (uint32_t i = 0; i < reset->count; i++)
        set_query_bit(&reset->set->written, reset->first + i);
}

// ---- Tuning

static void note_lap(void *entrant, const Lap *lap) {
    tuning_note_time(entrant, lap ? lap->end - lap->begin : NO_TIME);
}

static void tune(Scheduler *scheduler, const Segment *work) {
    Timing timing = tune_dispatch(work, scheduler->inserted);
    if (timing.entrant)
        stopwatch_time(&scheduler->stopwatch, timing.dispatch, note_lap, timing.entrant);
}

// ---- Work

static NOINLINE void convert_frame(Scheduler *scheduler, ExternalTexture *frame) {
    Resource *first = &frame->planes[0]->resource, *second = &frame->planes[1]->resource;
    if (frame->is_converted && frame->converted_from[0] == first->ready_at &&
        frame->converted_from[1] == second->ready_at)
        return;
    schedule_commands(scheduler, frame->conversion);
    frame->is_converted = true;
    frame->converted_from[0] = first->ready_at;
    frame->converted_from[1] = second->ready_at;
    first->last_use = second->last_use = scheduler->serial;
}

static inline void prepare_use(Scheduler *scheduler, const ResourceUse *use, bool by_host) {
    if (!uses_buffer(use)) {
        ExternalTexture *frame = ((Texture *)use->resource)->frame;
        if (UNLIKELY(frame) && use->use & USE_SAMPLED) convert_frame(scheduler, frame);
        zero_texture(scheduler, use);
        return;
    }
    Buffer *buffer = (Buffer *)use->resource;
    if (UNLIKELY(!buffer->state.initialised)) zero_buffer(scheduler, use);
    if (use->use & USE_WRITES && buffer->mirror && !by_host) buffer->mirror->is_stale = true;
}

// The commands that matter here each start a piece of work.
static void begin_work(Scheduler *scheduler, const Segment *segment, const ResourceUse *uses,
                       bool by_host) {
    Command *first = segment->first;
    if (segment->begins == WORK_RENDER)
        clear_unwritten_attachments((BeginRenderPassCommand *)first);
    for (uint32_t i = 0; i < segment->use_count; i++) prepare_use(scheduler, &uses[i], by_host);
    if (first->kind == COMMAND_SET_PIPELINE && ((SetPipelineCommand *)first)->pipeline->recipe)
        tune(scheduler, segment);
    place_work(scheduler, segment->begins, uses, segment->use_count);
    if (first->kind == COMMAND_RESET_QUERIES) note_queries_written((QueriesCommand *)first);
    if (segment->begins == WORK_RENDER)
        forget_discarded_attachments((BeginRenderPassCommand *)first);
}

static void schedule_recording(Scheduler *scheduler, const Recording *recording, bool by_host) {
    if (scheduler->failed) return;
    WorkKind kind = WORK_CONTINUED;
    ARRAY_EACH(segment, &recording->segments) {
        if (segment->begins) {
            kind = segment->begins;
            begin_work(scheduler, segment, segment_uses(recording, segment), by_host);
        }
        if (kind == WORK_RESOLVE)
            place_resolve(scheduler, (ResolveQueriesCommand *)segment->first);
        else
            place_commands(scheduler, kind, segment->first, segment->end);
    }
}

void schedule_uploads(Scheduler *scheduler, Recording *recording) {
    recording_cut(recording);
    schedule_recording(scheduler, recording, true);
}

void schedule_commands(Scheduler *scheduler, const Recording *recording) {
    schedule_recording(scheduler, recording, false);
}

void schedule_present(Scheduler *scheduler, Texture *texture) {
    if (scheduler->failed) return;
    ResourceUse use = {&texture->resource, USE_PRESENT, .range = whole_texture(texture)};
    zero_texture(scheduler, &use);
    place_work(scheduler, WORK_MARK, &use, 1);
}

// Nothing leaves unwritten, so what the memory once held goes no further.
void schedule_handover(Scheduler *scheduler, const Handover *handover) {
    if (scheduler->failed) return;
    Resource *resource = handover->resource;
    recording_hold(scheduler->inserted, resource);
    for (uint32_t i = 0; i < handover->wait_count; i++)
        recording_hold(scheduler->inserted, handover->waits[i]);
    if (handover->signal) recording_hold(scheduler->inserted, handover->signal);
    resource->last_use = scheduler->serial;

    if (resource->object.kind == OBJECT_BUFFER) {
        if (handover->is_release) prepare_use(scheduler, &(ResourceUse){resource}, false);
    } else if (handover->is_release) {
        schedule_present(scheduler, (Texture *)resource);
    } else {
        resource->ready_at = resource->used_at = scheduler->start;
    }
}

bool schedule_end(Scheduler *scheduler, Submission *submission) {
    scheduler->failed = scheduler->failed || scheduler->inserted->out_of_memory;
    TRY(!scheduler->failed);
    waves_end(scheduler);
    lay_out_passes(scheduler);
    submission->runs = scheduler->runs.items;
    submission->run_count = scheduler->runs.count;
    return !scheduler->failed;
}

Recording *schedule_take_held(Scheduler *scheduler) {
    Recording *inserted = scheduler->inserted;
    if (!inserted->held.count) return NULL;
    scheduler->inserted = NULL;
    return inserted;
}
