// The library's allocations, counted and made to fail. The linker sends them here.
#pragma once

#include <stdatomic.h>

typedef struct {
    atomic_long live, calls;
    // Calls are numbered from 1. Those from the first to the last of these fail.
    atomic_long first_failure, last_failure;
} Heap;

extern Heap heap;
