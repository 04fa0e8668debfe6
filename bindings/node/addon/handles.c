#include "handles.h"

#include <stdlib.h>

enum {
    OBJECT_BYTES = 1 << 10,  // the weight of any object, before its GPU memory
    MAX_BYTES = 1 << 30,     // a larger weight would not make the collector any keener
    REPORT_STEP = 1 << 18,
    MIN_SWEEP_CREDIT = 1 << 20,
};

void release_object(Kind kind, void *object) {
#define RELEASE_KIND(name) \
    case KIND_##name: wgpu##name##Release(object); break;
    switch (kind) {
        EACH_OBJECT(RELEASE_KIND)
    case KIND_FREE: break;
    }
}

static uint32_t take_slot(Handles *handles) {
    uint32_t id = handles->first_free;
    if (id) {
        handles->first_free = handles->slots[id].next_free;
        return id;
    }
    if (handles->count == handles->capacity) {
        if (handles->capacity > UINT32_MAX / 4) return 0;
        uint32_t capacity = handles->capacity * 2 + 256;
        Slot *slots = realloc(handles->slots, capacity * sizeof *slots);
        if (!slots) return 0;
        handles->slots = slots;
        handles->capacity = capacity;
    }
    if (!handles->count) handles->slots[handles->count++] = (Slot){0};
    return handles->count++;
}

uint32_t handles_add(Handles *handles, Kind kind, void *object) {
    if (!object) return 0;
    uint32_t id = take_slot(handles);
    if (id)
        handles->slots[id] = (Slot){.object = object, .kind = kind};
    else
        release_object(kind, object);
    return id;
}

static void remove_slot(Handles *handles, napi_env env, uint32_t id) {
    Slot slot = handles->slots[id];
    handles->slots[id] = (Slot){.next_free = handles->first_free};
    handles->first_free = id;
    handles->bytes -= slot.bytes;
    if (slot.owner) napi_delete_reference(env, slot.owner);
    release_object(slot.kind, slot.object);
}

static void report_bytes(Handles *handles, napi_env env) {
    int64_t change = handles->bytes - handles->bytes_reported, total;
    if (llabs(change) < REPORT_STEP) return;
    handles->bytes_reported = handles->bytes;
    napi_adjust_external_memory(env, change, &total);
}

static bool is_live(const Handles *handles, uint32_t id) {
    return id < handles->count && handles->slots[id].kind != KIND_FREE;
}

void handles_own(Handles *handles, napi_env env, uint32_t id, napi_value owner) {
    if (!is_live(handles, id) || handles->slots[id].owner) return;
    napi_create_reference(env, owner, 0, &handles->slots[id].owner);
    handles_weigh(handles, env, id, 0);
}

void handles_weigh(Handles *handles, napi_env env, uint32_t id, int64_t bytes) {
    if (!is_live(handles, id) || bytes < 0) return;
    int64_t change =
        OBJECT_BYTES + (bytes < MAX_BYTES ? bytes : MAX_BYTES) - handles->slots[id].bytes;
    handles->slots[id].bytes += change;
    handles->bytes += change;
    handles->sweep_credit -= change;
    report_bytes(handles, env);
    if (handles->sweep_credit < 0) handles_sweep(handles, env);
}

void handles_sweep(Handles *handles, napi_env env) {
    int64_t survivors = 0;
    for (uint32_t id = 1; id < handles->count; id++) {
        napi_ref reference = handles->slots[id].owner;
        napi_value owner = NULL;
        if (!reference || napi_get_reference_value(env, reference, &owner) != napi_ok) continue;
        if (owner)
            survivors++;
        else
            remove_slot(handles, env, id);
    }
    // The more there is to look at, the longer until the next look: the cost per object is
    // constant.
    handles->sweep_credit = MIN_SWEEP_CREDIT + survivors * OBJECT_BYTES;
    report_bytes(handles, env);
}

void handles_free(Handles *handles, napi_env env) {
    for (uint32_t id = handles->count; id-- > 1;)
        if (is_live(handles, id)) remove_slot(handles, env, id);
    free(handles->slots);
    *handles = (Handles){0};
}
