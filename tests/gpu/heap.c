#include "heap.h"

#include <stdbool.h>
#include <stddef.h>

Heap heap;

void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);
void __real_free(void *memory), __wrap_free(void *memory);

// Relaxed, or the counting would order threads and hide their races from ThreadSanitizer.
static long add(atomic_long *counter, long amount) {
    return atomic_fetch_add_explicit(counter, amount, memory_order_relaxed) + amount;
}

static bool allowed(void) {
    long call = add(&heap.calls, 1);
    return call < add(&heap.first_failure, 0) || call > add(&heap.last_failure, 0);
}

static void *counted(void *memory) {
    add(&heap.live, memory != NULL);
    return memory;
}

void *__wrap_malloc(size_t size) { return allowed() ? counted(__real_malloc(size)) : NULL; }

void *__wrap_calloc(size_t count, size_t size) {
    return allowed() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *memory, size_t size) {
    if (!memory) return __wrap_malloc(size);
    return allowed() ? __real_realloc(memory, size) : NULL;
}

void __wrap_free(void *memory) {
    add(&heap.live, -(memory != NULL));
    __real_free(memory);
}
