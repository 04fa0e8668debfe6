#include "gpu/queue/waiting.h"

#include "gpu/core/device.h"
#include "gpu/core/trace.h"
#include "gpu/queue/queue.h"

enum {
    // Waking from sleep costs a tenth of a short wait or more, so a wait begins by polling. It
    // polls only for a moment after a long wait, and where the GPU is this same processor.
    POLL_NS = 5 * 1000 * 1000,
    MOMENT_NS = 50 * 1000,
    // A thread that sleeps in the driver wakes soonest, but only the GPU can wake it.
    DIRECT_WAIT_NS = 10 * 1000 * 1000,
    // A wait for the GPU comes up for air this often, to see whether the device is lost.
    WAIT_SLICE_NS = 1000 * 1000 * 1000,
};

static void watch(Job *job);

void waiting_init(Waiting *waiting, Device *device) {
    lock_init(&waiting->lock);
    waiting->watch_job.run = watch;
    workers_init(&waiting->watcher, device, 1);
}

void waiting_free(Waiting *waiting) {
    workers_free(&waiting->watcher);
    lock_destroy(&waiting->lock);
}

static bool is_lost(const Queue *queue) { return queue->object.device->state->lost; }

static bool has_ended(const Queue *queue, Serial serial) {
    return queue->done >= serial || is_lost(queue);
}

// ---- Futures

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
    lock_acquire(&queue->waiting.lock);
    if (has_ended(queue, model.serial))
        future_complete(added);
    else
        tree_insert(&queue->waiting.futures, &added->on_queue, model.serial, added->id);
    lock_release(&queue->waiting.lock);
    return added;
}

void queue_complete_early(Queue *queue, Future *future) {
    lock_acquire(&queue->waiting.lock);
    if (tree_remove(&queue->waiting.futures, &future->on_queue)) future_complete(future);
    lock_release(&queue->waiting.lock);
}

// Called under the lock, which it releases.
static void unlock_and_complete(Queue *queue, Serial done) {
    Tree *futures = &queue->waiting.futures;
    for (TreeNode *node; (node = tree_first(futures)) && node->major <= done;) {
        tree_remove(futures, node);
        future_complete(TREE_OWNER(node, Future, on_queue));
    }
    lock_release(&queue->waiting.lock);
    futures_drain(device_instance(queue->object.device));
}

void queue_abandon(Queue *queue) {
    lock_acquire(&queue->waiting.lock);
    unlock_and_complete(queue, UINT64_MAX);
}

// ---- Progress

void queue_advance(Queue *queue, Serial done) {
    Waiting *waiting = &queue->waiting;
    lock_acquire(&waiting->lock);
    if (queue->done < waiting->awaited && waiting->awaited <= done)
        waiting->waits_are_long = clock_nanoseconds() - waiting->awaited_since > POLL_NS;
    queue->done = MAX(queue->done, done);
    unlock_and_complete(queue, done);
}

// Ahead of the futures, since a program may end as soon as it hears that its work is done.
static void write_trace(Queue *queue, Serial done) {
    lock_acquire(&queue->lock);
    stopwatch_collect(&queue->scheduler.stopwatch, done);
    lock_release(&queue->lock);
}

// The caller holds a reference to the device, since a callback may release the user's.
static void ask_driver(Queue *queue, Serial serial, uint64_t timeout_ns) {
    Device *device = queue->object.device;
    Error error;
    Serial done;
    if (!device->backend->wait(device, serial, timeout_ns, &done, &error)) {
        device_lose(device, WGPUDeviceLostReason_Unknown, error.message);
        return;
    }
    done = MIN(done, queue->submitted);
    if (done <= queue->done) return;
    if (is_traced(device)) write_trace(queue, done);
    queue_advance(queue, done);
}

static void retire_if_idle(Queue *queue) {
    if (queue->done >= queue->submitted) queue_retire(queue);
}

void queue_glance(Queue *queue) {
    if (queue->done < queue->submitted) ask_driver(queue, queue->submitted, 0);
    retire_if_idle(queue);
}

void queue_poll(Queue *queue) {
    Device *device = object_retain(queue->object.device);
    queue_glance(queue);
    Serial done = queue->done, submitted = queue->submitted;
    if (submitted > done && submitted - done >= MAX_IN_FLIGHT)
        queue_wait(queue, submitted - MAX_IN_FLIGHT / 2);
    queue_retire(queue);
    object_release(device);
}

// However many waits there are for one serial, they share one allowance.
static uint64_t end_of_polling(Queue *queue, Serial serial) {
    Waiting *waiting = &queue->waiting;
    bool is_cpu = queue->object.device->adapter->type == WGPUAdapterType_CPU;
    lock_acquire(&waiting->lock);
    if (waiting->awaited != serial) waiting->awaited_since = clock_nanoseconds();
    waiting->awaited = serial;
    uint64_t end =
        waiting->awaited_since + (is_cpu || waiting->waits_are_long ? MOMENT_NS : POLL_NS);
    lock_release(&waiting->lock);
    return end;
}

static void poll_briefly(Queue *queue, Serial serial, uint64_t deadline) {
    uint64_t end = end_of_polling(queue, serial);
    for (;; thread_spin()) {
        ask_driver(queue, serial, 0);
        if (has_ended(queue, serial) || clock_nanoseconds() >= MIN(end, deadline)) return;
    }
}

void queue_wait_briefly(Queue *queue, Serial serial, uint64_t deadline) {
    poll_briefly(queue, serial, deadline);
    if (deadline == NO_DEADLINE && !has_ended(queue, serial))
        ask_driver(queue, serial, DIRECT_WAIT_NS);
    retire_if_idle(queue);
}

void queue_wait(Queue *queue, Serial serial) {
    Device *device = object_retain(queue->object.device);
    uint64_t begin = has_ended(queue, serial) ? 0 : trace_clock(device);
    if (!has_ended(queue, serial)) poll_briefly(queue, serial, NO_DEADLINE);
    while (!has_ended(queue, serial)) ask_driver(queue, serial, WAIT_SLICE_NS);
    trace_span(device, "wait", "wait for the GPU", begin);
    queue_retire(queue);
    object_release(device);
}

bool queue_finish(Queue *queue) {
    Error error;
    lock_acquire(&queue->lock);
    bool flushed = queue_flush(queue, &error);
    Serial last = queue->submitted;
    lock_release(&queue->lock);
    if (!flushed) device_report(queue->object.device, queue, &error, "wgpuQueueSubmit");
    TRY(queue->retired < last);
    queue_wait(queue, last);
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
    Queue *queue = (Queue *)((char *)job - offsetof(Queue, waiting.watch_job));
    Waiting *waiting = &queue->waiting;
    for (;;) {
        lock_acquire(&waiting->lock);
        Serial next = queue->done + 1;
        bool more = waiting->watching = !has_ended(queue, waiting->watch_until);
        lock_release(&waiting->lock);
        if (!more) return;
        ask_driver(queue, next, WAIT_SLICE_NS);
        retire_if_idle(queue);
    }
}

void queue_watch(Queue *queue) {
    Waiting *waiting = &queue->waiting;
    lock_acquire(&waiting->lock);
    bool needed = waiting->futures.root, start = needed && !waiting->watching;
    if (needed) {
        waiting->watch_until = queue->submitted;
        waiting->watching = true;
    }
    lock_release(&waiting->lock);
    if (start) workers_run(&waiting->watcher, &waiting->watch_job);
}

void albaQueueWatch(WGPUQueue queue) { queue_watch(queue); }

void queue_tend_future(Queue *queue, const Future *future) {
    bool spontaneous = future->mode == WGPUCallbackMode_AllowSpontaneous && future->callback;
    if (spontaneous && !queue->object.device->toggles.watch_on_request) queue_watch(queue);
    futures_drain(device_instance(queue->object.device));
}

// ---- wgpuQueueOnSubmittedWorkDone

static void notify_work_done(Future *future, bool cancelled) {
    WGPUQueueWorkDoneCallback callback = (WGPUQueueWorkDoneCallback)future->callback;
    if (!callback) return;
    callback(cancelled ? WGPUQueueWorkDoneStatus_CallbackCancelled : future->status,
             future_message(future, future->status == WGPUQueueWorkDoneStatus_Success, cancelled),
             future->userdata1, future->userdata2);
}

// Nothing can see a queue write but through later work, which it goes ahead of. So a few small ones
// count as done, and a program that waits after each saves a trip to the GPU and back.
static Serial serial_of_all_work(const Queue *queue) {
    enum { FEW_BYTES = 64 << 10 };
    const struct PendingUploads *pending = &queue->uploads.pending;
    bool can_stay =
        pending->bytes <= FEW_BYTES && !pending->is_seen_outside && !queue->first_doomed;
    return queue->submitted + !can_stay;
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
                 queue_add_future(queue, &future, serial_of_all_work(queue), &handle, &error);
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
