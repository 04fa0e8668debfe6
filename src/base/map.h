// Two open-addressing hash tables in an arena. Zeroed ones are empty, and 0 means "no value".
#pragma once

#include "base/arena.h"

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93u;
    return hash ^ (hash >> 32);
}
uint64_t hash_bytes(const void *bytes, size_t size);

// Integer keys to non-zero values.
typedef struct {
    struct MapSlot {
        uint64_t key;
        uint32_t value;
    } * slots;
    uint32_t count, capacity;
} Map;

uint32_t map_get(const Map *map, uint64_t key);
void map_put(Arena *arena, Map *map, uint64_t key, uint32_t value);

// Finds items that the caller stores, by hash; the caller compares them. To intern an item:
//
//     Probe probe = index_probe(arena, &index, hash);
//     for (uint32_t id; (id = index_next(&probe));)
//         if (same(id, item)) return id;
//     index_insert(&probe, new_id);
//
// The index must not be changed between `index_probe` and `index_insert`.
typedef struct {
    struct IndexSlot {
        uint32_t hash, id;
    } * slots;
    uint32_t count, capacity;
} HashIndex;

typedef struct {
    HashIndex *index;
    uint32_t hash, at;
} Probe;

void index_reserve(Arena *arena, HashIndex *index, uint32_t count);

static inline Probe index_probe(Arena *arena, HashIndex *index, uint64_t hash) {
    if (UNLIKELY(2 * index->count >= index->capacity))
        index_reserve(arena, index, index->count + 1);
    return (Probe){index, (uint32_t)hash, (uint32_t)hash};
}

static inline uint32_t index_next(Probe *probe) {
    for (;;) {
        struct IndexSlot slot = probe->index->slots[probe->at & (probe->index->capacity - 1)];
        if (!slot.id) return 0;
        probe->at++;
        if (slot.hash == probe->hash) return slot.id;
    }
}

static inline void index_insert(const Probe *probe, uint32_t id) {
    HashIndex *index = probe->index;
    index->slots[probe->at & (index->capacity - 1)] = (struct IndexSlot){probe->hash, id};
    index->count++;
}
