#include "base/map.h"

#include <string.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    uint64_t hash = size, word;
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = hash_mix(hash, word);
    }
    for (word = 0; size; size--) word = word << 8 | *at++;
    return hash_mix(hash, word);
}

static struct MapSlot *find_slot(const Map *map, uint64_t key) {
    for (uint64_t at = hash_mix(0, key);; at++) {
        struct MapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->value || slot->key == key) return slot;
    }
}

uint32_t map_get(const Map *map, uint64_t key) {
    return map->count ? find_slot(map, key)->value : 0;
}

static void grow_map(Arena *arena, Map *map) {
    Map old = *map;
    map->capacity = MAX(16, 2 * old.capacity);
    map->slots = ARENA_NEW(arena, struct MapSlot, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value) *find_slot(map, old.slots[i].key) = old.slots[i];
    arena_release(arena, old.slots, old.capacity * sizeof *old.slots);
}

void map_put(Arena *arena, Map *map, uint64_t key, uint32_t value) {
    if (2 * map->count >= map->capacity) grow_map(arena, map);
    struct MapSlot *slot = find_slot(map, key);
    map->count += !slot->value;
    *slot = (struct MapSlot){key, value};
}

void index_reserve(Arena *arena, HashIndex *index, uint32_t count) {
    uint32_t capacity = MAX(32, index->capacity);
    while (capacity < 2 * count) capacity *= 2;
    if (capacity == index->capacity) return;

    struct IndexSlot *slots = ARENA_NEW(arena, struct IndexSlot, capacity);
    for (uint32_t i = 0; i < index->capacity; i++) {
        if (!index->slots[i].id) continue;
        uint32_t at = index->slots[i].hash;
        while (slots[at & (capacity - 1)].id) at++;
        slots[at & (capacity - 1)] = index->slots[i];
    }
    arena_release(arena, index->slots, index->capacity * sizeof *slots);
    index->slots = slots;
    index->capacity = capacity;
}
