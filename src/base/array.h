// Growable arrays in an arena. A zeroed array is empty. Growing moves the items, so keep indices
// across a push, not pointers; for the same reason the pushed value must not itself push.
#pragma once

#include "base/arena.h"

#define ARRAY(Type)               \
    struct {                      \
        Type *items;              \
        uint32_t count, capacity; \
    }

typedef ARRAY(uint32_t) U32Array;

void *array_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size);

// Makes room for `extra` more items.
#define ARRAY_RESERVE(arena, array, extra)                                                  \
    (UNLIKELY((array)->capacity - (array)->count < (size_t)(extra))                         \
         ? (void)((array)->items =                                                          \
                      array_grow(arena, (array)->items, &(array)->capacity,                 \
                                 (size_t)(array)->count + (extra), sizeof *(array)->items)) \
         : (void)0)

#define ARRAY_PUSH(arena, array, ...)                   \
    do {                                                \
        ARRAY_RESERVE(arena, array, 1);                 \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)

#define ARRAY_POP(array) ((array)->items[--(array)->count])
#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])

#define ARRAY_RELEASE(arena, array)                                                    \
    (arena_release(arena, (array)->items, (array)->capacity * sizeof *(array)->items), \
     (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// Declares `item` as a pointer to each element in turn.
#define ARRAY_EACH(item, array)                              \
    for (__typeof__(*(array)->items) *item = (array)->items; \
         item && item < (array)->items + (array)->count; item++)
