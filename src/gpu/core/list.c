#include "gpu/core/list.h"

void *list_grow(void *items, uint32_t *capacity, size_t needed, size_t item_size) {
    size_t wanted = MAX(MAX(needed, 2 * (size_t)*capacity), 8);
    void *grown = wanted <= UINT32_MAX ? realloc(items, wanted * item_size) : NULL;
    if (!grown) return items;
    *capacity = (uint32_t)wanted;
    return grown;
}
