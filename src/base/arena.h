// An arena owns all the memory of one job and frees it at once.
//
// Allocation never returns NULL. When memory or the arena's budget runs out, it jumps to `escape`,
// which the job's entry point has set. Nothing leaks on that path, since the arena holds it all.
#pragma once

#include <setjmp.h>

#include "base/common.h"

// What setjmp returns after an escape.
typedef enum { ARENA_OUT_OF_MEMORY = 1, ARENA_OVER_BUDGET } ArenaFailure;

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    char *next, *end;                   // the unused part of the current block
    char *pool, *pool_next, *pool_end;  // see `arena_add_pool`
    ArenaBlock *blocks;
    size_t held, budget;  // in bytes
    jmp_buf *escape;
} Arena;

// An allocation of this size or more has a block to itself, so it can be resized or given back.
enum { ARENA_LARGE = 4096, ARENA_ALIGNMENT = 8 };

static inline Arena arena_make(jmp_buf *escape, size_t budget) {
    return (Arena){.escape = escape, .budget = budget};
}
void arena_free(Arena *arena);

// Takes `size` bytes at once, and serves allocations of any size from them while they last. What
// comes from there is not given back before the arena is freed. An arena has at most one pool.
void arena_add_pool(Arena *arena, size_t size);

void *arena_alloc_slow(Arena *arena, size_t size);

// The memory is not zeroed.
static inline void *arena_alloc(Arena *arena, size_t size) {
    if (UNLIKELY(size >= ARENA_LARGE || size >= (size_t)(arena->end - arena->next)))
        return arena_alloc_slow(arena, size);
    void *memory = arena->next;
    arena->next += align_up(size, ARENA_ALIGNMENT);
    return memory;
}
void *arena_zeroed(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_string(Arena *arena, const char *text, size_t length);

// `size` is what `memory` was allocated with; `memory` may be NULL when it is 0.
void *arena_grow(Arena *arena, void *memory, size_t size, size_t new_size);
void arena_release(Arena *arena, void *memory, size_t size);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_zeroed(arena, count, sizeof(Type)))
