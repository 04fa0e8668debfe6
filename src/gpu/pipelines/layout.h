// Bind group layouts and pipeline layouts.
#pragma once

#include "gpu/core/object.h"

// Each of these validates, and gives a new reference to the shared object or NULL.

// Sorts the entries, whose unused fields must be 0.
GroupLayout *group_layout_get(Device *device, LayoutEntry *entries, size_t count, Error *error);
// Unused groups may be NULL.
Layout *layout_get(Device *device, GroupLayout *const *groups, uint32_t count,
                   uint32_t immediate_size, Error *error);
// The layout with a group of the front's own after its last. That counts against no limit.
Layout *layout_with_own_group(const Layout *layout, const LayoutEntry *entries, uint32_t count,
                              Error *error);

// The entry with this binding number, or NULL.
const LayoutEntry *find_entry(const GroupLayout *layout, uint32_t binding);

static inline bool entry_is_buffer(const LayoutEntry *entry) {
    return entry->kind == BINDING_UNIFORM_BUFFER || entry->kind == BINDING_STORAGE_BUFFER;
}

static inline bool entry_is_writable(const LayoutEntry *entry) {
    return entry->access & ALBA_ACCESS_WRITE;
}

// Of a buffer's offset, dynamic or not.
static inline uint32_t offset_alignment(const Device *device, const LayoutEntry *entry) {
    return entry->kind == BINDING_UNIFORM_BUFFER ? device->limits.minUniformBufferOffsetAlignment
                                                 : device->limits.minStorageBufferOffsetAlignment;
}

// Such as "a read-only storage buffer".
const char *describe_entry(const LayoutEntry *entry);
