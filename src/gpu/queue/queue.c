// The queue's timeline. Progress is noticed by whoever polls or waits, and that thread then
// completes the futures, frees the resources and recycles the recordings that were waiting for it.
#include "gpu/queue/queue.h"

#include <stdlib.h>

#include "gpu/core/device.h"

// A wait for the GPU comes up for air this often, to see whether the device is lost.
enum { WAIT_SLICE_NS = 1000 * 1000 * 1000 };

const ObjectClass queue_class = {"queue", sizeof(Queue), NULL};

static void watch(Job *job);

bool queue_create(Device *device, Error *error) {
    Queue *queue = device->queue = object_create_alone(OBJECT_QUEUE, 0, error);
    TRY(queue);
    queue->object.device = device;
    queue->watch_job.run = watch;
    lock_init(&queue->lock);
    workers_init(&queue->watcher, device, 1);
    return planner_init(&queue->planner, device, error);
}

void queue_free(Queue *queue) {
    if (!queue) return;
    planner_free(&queue->planner);
    workers_free(&queue->watcher);
    lock_destroy(&queue->lock);
    free(queue->object.label);
    free(queue);
}

void wgpuQueueAddRef(WGPUQueue queue) { object_retain(queue->object.device); }

void wgpuQueueRelease(WGPUQueue queue) {
    if (queue) object_release(queue->object.device);
}

// ---- What waits

void queue_add_in_flight(Queue *queue, Recording *recording) {
    recording->serial = queue->submitted;
    recording->link = NULL;
    *(queue->first_in_flight ? &queue->last_in_flight->link : &queue->first_in_flight) = recording;
    queue->last_in_flight = recording;
}

void queue_unpin_when_idle(Queue *queue, Resource *resource) {
    if (resource->last_use <= queue->done) {
        resource_unpin(resource);
        return;
    }
    resource->next = NULL;
    *(queue->first_doomed ? &queue->last_doomed->next : &queue->first_doomed) =
        object_retain(resource);
    queue->last_doomed = resource;
}

// Behind all that wait for no later a serial, which is nearly always at the end.
static void add_waiting(Queue *queue, Future *future) {
    Future **link = &queue->first_waiting;
    if (*link && queue->last_waiting->serial <= future->serial)
        link = &queue->last_waiting->next_on_queue;
    while (*link && (*link)->serial <= future->serial) link = &(*link)->next_on_queue;
    if (!*link) queue->last_waiting = future;
    future->next_on_queue = *link;
    *link = future;
}

Future *queue_add_future(Queue *queue, const Future *future, Serial serial, WGPUFuture *handle,
                         Error *error) {
    Device *device = queue->object.device;
    if (serial > queue->submitted && !queue_flush(queue, error)) return NULL;
    Future model = *future;
    model.device = device;
    model.serial = MIN(serial, queue->submitted);
    Future *added = future_begin(device_instance(device), &model);
    if (!added) return (void)FAIL_NO_MEMORY(error), NULL;
    object_retain(added->subject);
    handle->id = added->id;
    if (model.serial <= queue->done)
        future_complete(added);
    else
        add_waiting(queue, added);
    return added;
}

void queue_complete_early(Queue *queue, Future *future) {
    Future **link = &queue->first_waiting, *before = NULL;
    while (*link && *link != future) link = &(before = *link)->next_on_queue;
    if (!*link) return;
    *link = future->next_on_queue;
    if (!*link) queue->last_waiting = before;
    future_complete(future);
}

// ---- Progress

static void complete_waiting(Queue *queue, Serial done) {
    for (Future *future; (future = queue->first_waiting) && future->serial <= done;) {
        queue->first_waiting = future->next_on_queue;
        future_complete(future);
    }
}

// In the order of their destruction, so one may stay a little longer than it need.
static void free_doomed(Queue *queue, Serial done) {
    for (Resource *resource; (resource = queue->first_doomed) && resource->last_use <= done;) {
        queue->first_doomed = resource->next;
        resource_unpin(resource);
        object_release(resource);
    }
}

// Cuts them off the list.
static Recording *take_finished(Queue *queue, Serial done) {
    Recording *first = queue->first_in_flight, **link = &first;
    while (*link && (*link)->serial <= done) link = &(*link)->link;
    queue->first_in_flight = *link;
    *link = NULL;
    return first;
}

static void advance(Queue *queue, Serial done) {
    Device *device = queue->object.device;
    lock_acquire(&queue->lock);
    queue->done = MAX(queue->done, MIN(done, queue->submitted));
    complete_waiting(queue, done);
    free_doomed(queue, done);
    Recording *finished = take_finished(queue, done);
    lock_release(&queue->lock);

    futures_drain(device_instance(device));
    for (Recording *next; finished; finished = next) {
        next = finished->link;
        recording_recycle(device, finished);
    }
}

void queue_wait(Queue *queue, Serial serial, uint64_t timeout_ns) {
    Device *device = object_retain(queue->object.device);
    Error error;
    Serial done;
    if (!device->backend->wait(device, serial, timeout_ns, &done, &error))
        device_lose(device, WGPUDeviceLostReason_Unknown, error.message);
    else if (done > queue->done)
        advance(queue, done);
    object_release(device);
}

void queue_poll(Queue *queue) {
    if (queue->done < queue->submitted) queue_wait(queue, queue->submitted, 0);
}

static bool is_lost(const Queue *queue) { return queue->object.device->state->lost; }

bool queue_finish(Queue *queue) {
    Error error;
    lock_acquire(&queue->lock);
    bool flushed = queue_flush(queue, &error);
    Serial last = queue->submitted;
    lock_release(&queue->lock);
    if (!flushed) device_report(queue->object.device, queue, &error, "wgpuQueueSubmit");
    TRY(queue->done < last);
    while (queue->done < last && !is_lost(queue)) queue_wait(queue, last, WAIT_SLICE_NS);
    return true;
}

void queue_idle_locked(Queue *queue) {
    Device *device = queue->object.device;
    Error error;
    for (Serial done = queue->done; done < queue->submitted;)
        if (!device->backend->wait(device, queue->submitted, WAIT_SLICE_NS, &done, &error)) return;
}

// ---- The watcher

static void watch(Job *job) {
    Queue *queue = (Queue *)((char *)job - offsetof(Queue, watch_job));
    for (;;) {
        lock_acquire(&queue->lock);
        Serial next = queue->done + 1;
        bool more = queue->watching = next <= queue->watch_until && !is_lost(queue);
        lock_release(&queue->lock);
        if (!more) return;
        queue_wait(queue, next, WAIT_SLICE_NS);
    }
}

void queue_watch(Queue *queue) {
    lock_acquire(&queue->lock);
    bool needed = queue->first_waiting, start = needed && !queue->watching;
    if (needed) {
        queue->watch_until = queue->submitted;
        queue->watching = true;
    }
    lock_release(&queue->lock);
    if (start) workers_run(&queue->watcher, &queue->watch_job);
}

void albaQueueWatch(WGPUQueue queue) { queue_watch(queue); }

void queue_tend_future(Queue *queue, const Future *future) {
    bool spontaneous = future->mode == WGPUCallbackMode_AllowSpontaneous && future->callback;
    if (spontaneous && !queue->object.device->toggles.watch_on_request) queue_watch(queue);
    futures_drain(device_instance(queue->object.device));
}

// ---- The end

void queue_abandon(Queue *queue) {
    lock_acquire(&queue->lock);
    complete_waiting(queue, UINT64_MAX);
    lock_release(&queue->lock);
    futures_drain(device_instance(queue->object.device));
}

void queue_close(Queue *queue) {
    workers_stop(&queue->watcher);
    lock_acquire(&queue->lock);
    queue_idle_locked(queue);
    uploads_drop(queue);
    planner_drop_resources(&queue->planner);
    queue->done = UINT64_MAX;
    lock_release(&queue->lock);
    advance(queue, UINT64_MAX);
}

// ---- wgpuQueueOnSubmittedWorkDone

static void notify_work_done(Future *future, bool cancelled) {
    WGPUQueueWorkDoneCallback callback = (WGPUQueueWorkDoneCallback)future->callback;
    if (!callback) return;
    callback(cancelled ? WGPUQueueWorkDoneStatus_CallbackCancelled : future->status,
             future_message(future, future->status == WGPUQueueWorkDoneStatus_Success, cancelled),
             future->userdata1, future->userdata2);
}

// A lost device has no more work to do, which is success.
WGPUFuture wgpuQueueOnSubmittedWorkDone(WGPUQueue queue,
                                        WGPUQueueWorkDoneCallbackInfo callbackInfo) {
    Device *device = object_retain(queue->object.device);
    Future future = FUTURE(notify_work_done, callbackInfo);
    future.status = WGPUQueueWorkDoneStatus_Success;
    future.subject = device;
    WGPUFuture handle;
    Error error;
    lock_acquire(&queue->lock);
    bool added = check_alive(device, &error) &&
                 queue_add_future(queue, &future, queue->submitted + 1, &handle, &error);
    lock_release(&queue->lock);
    if (added) {
        queue_tend_future(queue, &future);
    } else {
        device_report(device, queue, &error, __func__);
        if (error.status != STATUS_DEVICE_LOST) future.status = WGPUQueueWorkDoneStatus_Error;
        future.subject = NULL;
        handle = future_finished(device_instance(device), &future);
    }
    object_release(device);
    return handle;
}
