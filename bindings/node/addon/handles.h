// The WebGPU objects that JavaScript holds. It knows each by a number, so a stale or forged one is
// refused instead of followed.
//
// An object lives as long as its owner, a JavaScript object that we watch through a weak
// reference. Finalizers would run only between tasks; sweeping the table as it grows frees dropped
// objects even inside a loop that never yields.
#pragma once

#include <alba/extensions.h>
#include <node_api.h>
#include <stdbool.h>

#include "lists.h"

#define DECLARE_KIND(name) KIND_##name,
typedef enum { KIND_FREE, EACH_OBJECT(DECLARE_KIND) } Kind;

typedef struct {
    void *object;
    napi_ref owner;  // null until JavaScript has claimed the object
    int64_t bytes;   // what the collector is told that it costs
    Kind kind;
    uint32_t next_free;
} Slot;

typedef struct {
    Slot *slots;  // slot 0 stands for null
    uint32_t count, capacity, first_free;
    int64_t bytes, bytes_reported;
    int64_t sweep_credit;  // bytes that may still be added before the next sweep
} Handles;

void release_object(Kind kind, void *object);

// Takes over a reference. Gives 0 for null, and when memory is short.
uint32_t handles_add(Handles *handles, Kind kind, void *object);

// Null unless `id` names an object of that kind.
static inline void *handles_find(const Handles *handles, uint32_t id, Kind kind) {
    return id < handles->count && handles->slots[id].kind == kind ? handles->slots[id].object
                                                                  : NULL;
}

// Both may sweep, so no call that is still to be made may name an unreachable object.
void handles_own(Handles *handles, napi_env env, uint32_t id, napi_value owner);
void handles_weigh(Handles *handles, napi_env env, uint32_t id, int64_t bytes);

// Releases the objects whose owners have been collected.
void handles_sweep(Handles *handles, napi_env env);
void handles_free(Handles *handles, napi_env env);
