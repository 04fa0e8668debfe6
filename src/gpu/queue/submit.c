// Submitting: validate the command buffers, schedule them behind the pending uploads, and hand
// the result to the back end.
#include "gpu/core/device.h"
#include "gpu/core/trace.h"
#include "gpu/encoding/draws.h"
#include "gpu/pipelines/pipeline.h"
#include "gpu/queue/logs.h"
#include "gpu/queue/queue.h"
#include "gpu/queue/tracing.h"

// Calls `visit` on each resource that the recording mentions, perhaps more than once.
static inline bool visit_resources(const Recording *recording,
                                   bool (*visit)(Resource *resource, void *context),
                                   void *context) {
    ARRAY_EACH(held, &recording->held) {
        Resource *resource = as_resource(held->object);
        if (resource) TRY(visit(resource, context));
        if (held->object->kind != OBJECT_BIND_GROUP) continue;
        const BindGroup *group = (BindGroup *)held->object;
        for (uint32_t i = 0; i < group->use_count; i++)
            TRY(visit(group->uses[i].resource, context));
    }
    return true;
}

static bool visit_check(Resource *resource, void *error) {
    return check_available(resource, error);
}

static bool visit_stamp(Resource *resource, void *serial) {
    resource->last_use = *(Serial *)serial;
    return true;
}

// WebGPU, submit(). Marks each as it goes, which also finds one that is listed twice.
static bool check_command_buffers(const Device *device, const WGPUCommandBuffer *buffers,
                                  size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        TRY(check_object(device, buffers[i], OBJECT_COMMAND_BUFFER, error));
        REQUIRE(error, !buffers[i]->submitted, "%s has already been submitted", NAME(buffers[i]));
        buffers[i]->submitted = true;
        if (!visit_resources(buffers[i]->recording, visit_check, error))
            return FAIL_IN(error, "%s", NAME(buffers[i]));
    }
    return true;
}

static bool make_host_writes(Queue *queue, const WGPUCommandBuffer *buffers, size_t count,
                             Error *error) {
    for (size_t i = 0; i < count; i++) TRY(upload_host_writes(queue, buffers[i]->recording, error));
    return true;
}

// The handle of a pipeline that lacks its back-end part; or NULL.
static Handle *find_unbuilt(const Recording *recording) {
    ARRAY_EACH(held, &recording->held) {
        Object *object = held->object;
        if (object->kind == OBJECT_PIPELINE_HANDLE &&
            !native_is_ready(((Handle *)object)->pipeline))
            return (Handle *)object;
        Handle *inner =
            object->kind == OBJECT_BUNDLE ? find_unbuilt(((Bundle *)object)->recording) : NULL;
        if (inner) return inner;
    }
    return NULL;
}

// Lets go of the queue lock while it waits, so it comes before all other checks.
static bool await_pipelines(Queue *queue, const WGPUCommandBuffer *buffers, size_t count,
                            Error *error) {
    const Device *device = queue->object.device;
    for (size_t i = 0; device->state->unbuilt_pipelines && i < count;) {
        bool usable = buffers[i] && buffers[i]->object.device == device && buffers[i]->recording;
        Handle *unbuilt = usable ? object_retain(find_unbuilt(buffers[i]->recording)) : NULL;
        i += !unbuilt;
        if (!unbuilt) continue;
        lock_release(&queue->lock);
        bool built = native_await(unbuilt->pipeline, error) ||
                     FAIL_IN(error, "the driver could not make %s", NAME(unbuilt));
        object_release(unbuilt);
        lock_acquire(&queue->lock);
        TRY(built);
    }
    return true;
}

static void spend_command_buffers(Device *device, const WGPUCommandBuffer *buffers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        CommandBuffer *buffer = buffers[i];
        if (!buffer || !buffer->object.valid) continue;
        buffer->submitted = true;
        if (buffer->object.device != device) continue;
        recording_recycle(device, buffer->recording);
        buffer->recording = NULL;
    }
}

// Asking the back end runs no callbacks. If it fails, so will the submission.
static bool follows_finished_work(const Queue *queue) {
    Device *device = queue->object.device;
    Serial done = queue->done;
    Error error;
    TRY(device->abilities.orders_finished_work);
    if (done < queue->submitted) TRY(device->backend->wait(device, 0, 0, &done, &error));
    return done >= queue->submitted;
}

// A submission that fails after this has begun cannot be taken back, so it loses the device.
static bool submit(Queue *queue, const WGPUCommandBuffer *buffers, size_t count,
                   Submission submission, Error *error) {
    Device *device = queue->object.device;
    Scheduler *scheduler = &queue->scheduler;
    Recording *uploads = queue->uploads.pending.recording;
    Texture *presented = submission.presented;
    submission.serial = queue->submitted + 1;
    uint64_t begin = trace_clock(device);
    schedule_begin(scheduler, submission.serial, follows_finished_work(queue));
    if (uploads) schedule_uploads(scheduler, uploads);
    for (size_t i = 0; i < count; i++) schedule_commands(scheduler, buffers[i]->recording);
    if (presented) schedule_present(scheduler, presented);
    if (submission.handover) schedule_handover(scheduler, submission.handover);

    if (!schedule_end(scheduler, &submission))
        return FAIL(error, STATUS_DEVICE_LOST, "out of memory while submitting");
    if (is_traced(device)) trace_submission(&scheduler->stopwatch, &submission);
    if (scheduler->stopwatch.next) stopwatch_start(&scheduler->stopwatch, &submission);
    if (!device->backend->submit(device, &submission, error)) {
        scheduler->failed = true;
        error->status = STATUS_DEVICE_LOST;
        return false;
    }

    queue->submitted = submission.serial;
    if (uploads) queue_add_in_flight(queue, uploads);
    queue->uploads.pending = (struct PendingUploads){0};
    Recording *own = schedule_take_held(scheduler);
    if (own) queue_add_in_flight(queue, own);
    for (size_t i = 0; i < count; i++) {
        visit_resources(buffers[i]->recording, visit_stamp, &submission.serial);
        queue_add_in_flight(queue, buffers[i]->recording);
        buffers[i]->recording = NULL;
    }
    if (presented) presented->resource.last_use = submission.serial;
    trace_span(device, "submit", "submit", begin);
    return true;
}

bool queue_flush(Queue *queue, Error *error) {
    return !queue->uploads.pending.recording || (check_alive(queue->object.device, error) &&
                                                 submit(queue, NULL, 0, (Submission){0}, error));
}

bool queue_hand_over(Queue *queue, const Handover *handover, Error *error) {
    return check_alive(queue->object.device, error) &&
           submit(queue, NULL, 0, (Submission){.handover = handover}, error);
}

bool queue_present(Queue *queue, Texture *texture, Error *error) {
    Device *device = queue->object.device;
    lock_acquire(&queue->lock);
    bool ok = check_alive(device, error) &&
              submit(queue, NULL, 0, (Submission){.presented = texture}, error) &&
              device->backend->present(texture->surface, texture, error);
    // If the user has destroyed it, only the surface's pin is left, and that is about to go.
    if (texture->resource.destroyed) queue_idle_locked(queue);
    lock_release(&queue->lock);
    return ok;
}

void wgpuQueueSubmit(WGPUQueue queue, size_t commandCount, const WGPUCommandBuffer *commands) {
    Device *device = queue->object.device;
    Error error;
    lock_acquire(&queue->lock);
    bool was_busy = queue->done < queue->submitted;
    bool ok = await_pipelines(queue, commands, commandCount, &error) &&
              check_alive(device, &error) &&
              check_command_buffers(device, commands, commandCount, &error) &&
              make_host_writes(queue, commands, commandCount, &error) &&
              (commandCount ? submit(queue, commands, commandCount, (Submission){0}, &error)
                            : queue_flush(queue, &error));
    if (!ok) spend_command_buffers(device, commands, commandCount);
    LogCopies logs = {0};
    if (ok && commandCount && is_debugging(device)) ok = logs_fetch(queue, &logs, &error);
    lock_release(&queue->lock);
    if (UNLIKELY(logs.items)) logs_deliver(queue, &logs);
    if (!ok)
        device_report(device, queue, &error, __func__);
    else if (was_busy)
        queue_poll(queue);  // so that a program that never waits still gets its memory back
}
