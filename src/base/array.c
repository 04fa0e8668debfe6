#include "base/array.h"

void *array_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size) {
    size_t grown = MAX(MAX(needed, 2 * (size_t)*capacity), 8);
    if (grown > UINT32_MAX) longjmp(*arena->escape, ARENA_OVER_BUDGET);
    items = arena_grow(arena, items, *capacity * item_size, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}
