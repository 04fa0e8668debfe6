// The queue: what has been submitted, and all that waits for it to be done.
#pragma once

#include "gpu/core/future.h"
#include "gpu/core/workers.h"
#include "gpu/queue/plan.h"

enum { MAX_STAGING_BUFFERS = 16 };

// Queue writes, gathered to go ahead of the next submission.
typedef struct {
    Recording *recording;  // NULL when there are none
    uint64_t bytes;
    Buffer *staging[MAX_STAGING_BUFFERS];  // kept for use again
    Buffer *current;
    uint64_t used;  // of the current one
} Uploads;

// Part of its device, which its references go to.
typedef struct WGPUQueueImpl {
    Object object;
    Lock lock;  // for all below, and for the state of every resource
    _Atomic Serial submitted, done;
    Recording *first_in_flight, *last_in_flight;
    Future *first_waiting, *last_waiting;  // by serial
    Resource *first_doomed, *last_doomed;  // destroyed, but still in use

    Planner planner;
    Uploads uploads;

    // A thread that waits for the GPU, so that callbacks can come unasked.
    Workers watcher;
    Job watch_job;
    bool watching;
    Serial watch_until;
} Queue;

bool queue_create(Device *device, Error *error);
void queue_free(Queue *queue);

// ---- With no lock held, since these run callbacks

void queue_wait(Queue *queue, Serial serial, uint64_t timeout_ns);
void queue_poll(Queue *queue);
// Waits for all work so far. False if there was none.
bool queue_finish(Queue *queue);
// Sees to it that the futures so far complete with nobody polling.
void queue_watch(Queue *queue);
// Follows `queue_add_future`, with the same future.
void queue_tend_future(Queue *queue, const Future *future);
// Completes every future, once the device is lost.
void queue_abandon(Queue *queue);
// Then waits for the GPU and lets go of everything.
void queue_close(Queue *queue);

// Takes the lock, but runs no callbacks.
bool queue_present(Queue *queue, Texture *texture, Error *error);

// ---- Under the lock

// Submits the pending uploads, if there are any.
bool queue_flush(Queue *queue, Error *error);
void queue_add_in_flight(Queue *queue, Recording *recording);
// Blocks until the GPU is idle, and retires nothing.
void queue_idle_locked(Queue *queue);
void queue_unpin_when_idle(Queue *queue, Resource *resource);

// Tracks a copy of the future, which takes a reference to its subject; or NULL. `serial` may be
// that of the pending uploads.
Future *queue_add_future(Queue *queue, const Future *future, Serial serial, WGPUFuture *handle,
                         Error *error);
void queue_complete_early(Queue *queue, Future *future);

// The range must be valid.
bool upload_to_buffer(Queue *queue, Buffer *buffer, uint64_t offset, const void *data,
                      uint64_t size, Error *error);
// The whole of `source`, along with the uploads.
bool queue_copy_buffer(Queue *queue, Buffer *source, Buffer *destination, Error *error);
void uploads_drop(Queue *queue);
