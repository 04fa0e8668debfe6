// ARRAY on the heap, where growing can fail. A zeroed one is empty; free its `items`.
#pragma once

#include <stdlib.h>

#include "base/array.h"

// Leaves everything as it was if memory has run out.
void *list_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size);

// Whether there is now room for `extra` more items.
#define LIST_RESERVE(list, extra)                                                                  \
    (LIKELY((list)->capacity - (list)->count >= (extra)) ||                                        \
     ((list)->items = list_grow((list)->items, &(list)->capacity, (size_t)(list)->count + (extra), \
                                sizeof *(list)->items),                                            \
      (list)->capacity - (list)->count >= (extra)))

// Whether the item was added.
#define LIST_PUSH(list, ...) \
    (LIST_RESERVE(list, 1) && ((list)->items[(list)->count] = (__VA_ARGS__), ++(list)->count))
