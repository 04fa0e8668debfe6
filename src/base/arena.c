#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

// Blocks double between these sizes, so that a small job stays small.
enum { SMALLEST_BLOCK = 8 * 1024, LARGEST_BLOCK = 64 * 1024 };

enum { POOL_ALIGNMENT = 16 };

struct ArenaBlock {
    ArenaBlock *previous, *next;
};

static void charge(Arena *arena, size_t size) {
    if (size > arena->budget - arena->held) longjmp(*arena->escape, ARENA_OVER_BUDGET);
    arena->held += size;
}

// Makes the neighbours of a new or moved block point at it.
static void *link_block(Arena *arena, ArenaBlock *block) {
    if (block->next) block->next->previous = block;
    *(block->previous ? &block->previous->next : &arena->blocks) = block;
    return block + 1;
}

static void *add_block(Arena *arena, size_t size) {
    charge(arena, size);
    ArenaBlock *block = malloc(sizeof *block + size);
    if (!block) longjmp(*arena->escape, ARENA_OUT_OF_MEMORY);
    *block = (ArenaBlock){.next = arena->blocks};
    return link_block(arena, block);
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = arena_make(arena->escape, arena->budget);
}

void arena_add_pool(Arena *arena, size_t size) {
    if (arena->pool) return;
    size = align_up(size, POOL_ALIGNMENT);
    arena->pool = arena->pool_next = add_block(arena, size);
    arena->pool_end = arena->pool + size;
}

static bool is_in_pool(const Arena *arena, const void *memory) {
    return (uintptr_t)memory >= (uintptr_t)arena->pool &&
           (uintptr_t)memory < (uintptr_t)arena->pool_end;
}

static void *take(Arena *arena, size_t size) {
    if (!arena->pool || size > (size_t)(arena->pool_end - arena->pool_next))
        return add_block(arena, size);
    void *memory = arena->pool_next;
    arena->pool_next += align_up(size, POOL_ALIGNMENT);
    return memory;
}

void *arena_alloc_slow(Arena *arena, size_t size) {
    if (size >= ARENA_LARGE) return take(arena, size);
    size_t block_size = MIN(MAX(align_up(arena->held, 64), SMALLEST_BLOCK), LARGEST_BLOCK);
    char *memory = take(arena, block_size);
    arena->next = memory + align_up(size, ARENA_ALIGNMENT);
    arena->end = memory + block_size;
    return memory;
}

void *arena_zeroed(Arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) longjmp(*arena->escape, ARENA_OVER_BUDGET);
    return memset(arena_alloc(arena, total), 0, total);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1);
    if (length) memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void *arena_grow(Arena *arena, void *memory, size_t size, size_t new_size) {
    if (size < ARENA_LARGE || is_in_pool(arena, memory)) {
        void *grown = arena_alloc(arena, new_size);
        return size ? memcpy(grown, memory, size) : grown;
    }
    charge(arena, new_size - size);
    ArenaBlock *block = realloc((ArenaBlock *)memory - 1, sizeof *block + new_size);
    if (!block) longjmp(*arena->escape, ARENA_OUT_OF_MEMORY);
    return link_block(arena, block);
}

void arena_release(Arena *arena, void *memory, size_t size) {
    if (size < ARENA_LARGE || is_in_pool(arena, memory)) return;
    ArenaBlock *block = (ArenaBlock *)memory - 1;
    if (block->next) block->next->previous = block->previous;
    *(block->previous ? &block->previous->next : &arena->blocks) = block->next;
    arena->held -= size;
    free(block);
}
