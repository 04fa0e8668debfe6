#include "gpu/core/future.h"

#include <stdlib.h>

#include "gpu/core/instance.h"

void futures_init(Futures *futures) {
    lock_init(&futures->lock);
    condition_init(&futures->changed);
}

void futures_free(Futures *futures) {
    lock_destroy(&futures->lock);
    condition_destroy(&futures->changed);
}

static void drop_outcome(Future *future) {
    free(future->message);
    object_release(future->subject);
}

void future_release(Future *future) {
    if (!future || atomic_fetch_sub(&future->references, 1) != 1) return;
    Instance *instance = future->instance;
    drop_outcome(future);
    free(future);
    instance_release(instance);
}

WGPUStringView future_message(const Future *future, bool succeeded, bool cancelled) {
    if (succeeded && !cancelled) return (WGPUStringView){NULL, 0};
    const char *text = cancelled         ? "the instance was released"
                       : future->message ? future->message
                                         : "out of host memory";
    return (WGPUStringView){text, strlen(text)};
}

// ---- Under the lock

static void announce_change(Futures *futures) {
    futures->change_count++;
    condition_wake_all(&futures->changed);
}

static void due_push(DueList *list, Future *future) {
    atomic_fetch_add(&future->references, 1);
    *(list->first ? &list->last->next_due : &list->first) = future;
    list->last = future;
}

// What points at the future with this id, or at NULL if there is none.
static Future **link_to(Futures *futures, uint64_t id) {
    Future **link = &futures->buckets[id % COUNT_OF(futures->buckets)];
    while (*link && (*link)->id != id) link = &(*link)->next_in_bucket;
    return link;
}

static bool is_cancelled(const Futures *futures, const Future *future) {
    return futures->abandoned && future->mode != WGPUCallbackMode_AllowSpontaneous;
}

// Lets go of the lock for the callback. The future stays listed meanwhile, so that another thread's
// wait for it ends only once the callback has returned.
static void notify(Futures *futures, Future *future) {
    bool cancelled = is_cancelled(futures, future);
    future->notifying_thread = thread_id();
    lock_release(&futures->lock);
    future->notify(future, cancelled);

    lock_acquire(&futures->lock);
    *link_to(futures, future->id) = future->next_in_bucket;
    announce_change(futures);
    lock_release(&futures->lock);
    future_release(future);
    lock_acquire(&futures->lock);
}

// Takes one future off the list, and notifies it unless a wait has already.
static void notify_next_due(Futures *futures, DueList *list) {
    Future *future = list->first;
    list->first = future->next_due;
    if (!future->notifying_thread) notify(futures, future);
    lock_release(&futures->lock);
    future_release(future);  // NOLINT(clang-analyzer-unix.Malloc): the list had its own reference
    lock_acquire(&futures->lock);
}

// ---- Producers

Future *future_begin(Instance *instance, const Future *future) {
    Future *tracked = malloc(sizeof *tracked);
    if (!tracked) return NULL;
    *tracked = *future;
    // With no callback there is nothing to wait for, and nothing should pile up.
    if (!tracked->callback) tracked->mode = WGPUCallbackMode_AllowSpontaneous;
    tracked->instance = instance_retain(instance);
    atomic_init(&tracked->references, 2);

    Futures *futures = &instance->futures;
    lock_acquire(&futures->lock);
    tracked->id = ++futures->last_id;
    *link_to(futures, tracked->id) = tracked;
    lock_release(&futures->lock);
    return tracked;
}

void future_complete(Future *future) {
    Futures *futures = &future->instance->futures;
    lock_acquire(&futures->lock);
    future->complete = true;
    if (future->mode == WGPUCallbackMode_AllowSpontaneous || futures->abandoned)
        due_push(&futures->spontaneous, future);
    else if (future->mode == WGPUCallbackMode_AllowProcessEvents)
        due_push(&futures->processable, future);
    announce_change(futures);
    lock_release(&futures->lock);
    future_release(future);
}

WGPUFuture future_finished(Instance *instance, Future *future) {
    bool waits = future->callback && future->mode != WGPUCallbackMode_AllowSpontaneous;
    Future *tracked = waits ? future_begin(instance, future) : NULL;
    if (tracked) {
        WGPUFuture handle = {tracked->id};
        future_complete(tracked);
        futures_drain(instance);
        return handle;
    }
    lock_acquire(&instance->futures.lock);
    WGPUFuture handle = {++instance->futures.last_id};
    lock_release(&instance->futures.lock);
    future->notify(future, false);
    drop_outcome(future);
    return handle;
}

// ---- Consumers

// One thread at a time, so that callbacks keep the order in which their futures completed.
void futures_drain(Instance *instance) {
    Futures *futures = &instance_retain(instance)->futures;
    lock_acquire(&futures->lock);
    if (!futures->draining) {
        futures->draining = true;
        while (futures->spontaneous.first) notify_next_due(futures, &futures->spontaneous);
        futures->draining = false;
    }
    lock_release(&futures->lock);
    instance_release(instance);
}

// Leaves what the callbacks themselves start for the next call, or it might never return.
void futures_process(Instance *instance) {
    Futures *futures = &instance->futures;
    lock_acquire(&futures->lock);
    uint64_t last_id = futures->last_id;
    while (futures->processable.first && futures->processable.first->id <= last_id)
        notify_next_due(futures, &futures->processable);
    lock_release(&futures->lock);
}

void futures_abandon(Instance *instance) {
    Futures *futures = &instance->futures;
    lock_acquire(&futures->lock);
    futures->abandoned = true;
    while (futures->processable.first) notify_next_due(futures, &futures->processable);
    for (size_t i = 0; i < COUNT_OF(futures->buckets); i++) {
        for (Future *future = futures->buckets[i]; future;) {
            bool cancel = !future->notifying_thread && is_cancelled(futures, future);
            if (cancel) notify(futures, future);
            future = cancel ? futures->buckets[i] : future->next_in_bucket;
        }
    }
    lock_release(&futures->lock);
}

static void describe(Futures *futures, const WGPUFutureWaitInfo *infos, size_t count,
                     Unfinished *unfinished) {
    *unfinished = (Unfinished){.change_count = futures->change_count, .serial = UINT64_MAX};
    Device *device = NULL;
    for (size_t i = 0; i < count; i++) {
        const Future *future = *link_to(futures, infos[i].future.id);
        if (!future || future->complete || !future->device) return;
        if (device && future->device != device) return;
        device = future->device;
        unfinished->serial = MIN(unfinished->serial, future->serial);
    }
    unfinished->device = object_retain(device);
}

// Callbacks keep the order of their operations, whatever the order of the list.
static Future *oldest_to_notify(Futures *futures, const WGPUFutureWaitInfo *infos, size_t count) {
    Future *oldest = NULL;
    for (size_t i = 0; i < count; i++) {
        if (oldest && infos[i].future.id > oldest->id) continue;
        Future *future = *link_to(futures, infos[i].future.id);
        if (future && future->complete && !future->notifying_thread) oldest = future;
    }
    return oldest;
}

bool futures_collect(Instance *instance, WGPUFutureWaitInfo *infos, size_t count,
                     Unfinished *unfinished) {
    Futures *futures = &instance->futures;
    bool any = false;
    lock_acquire(&futures->lock);
    for (Future *future; (future = oldest_to_notify(futures, infos, count));)
        notify(futures, future);
    for (size_t i = 0; i < count; i++) {
        const Future *future = *link_to(futures, infos[i].future.id);
        infos[i].completed = !future || future->notifying_thread == thread_id();
        any |= infos[i].completed;
    }
    if (!any) describe(futures, infos, count, unfinished);
    lock_release(&futures->lock);
    return any;
}

void futures_wait(Instance *instance, uint64_t change_count, uint64_t deadline) {
    Futures *futures = &instance->futures;
    lock_acquire(&futures->lock);
    if (futures->change_count == change_count)
        condition_wait(&futures->changed, &futures->lock, deadline);
    lock_release(&futures->lock);
}
