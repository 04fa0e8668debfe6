// Every word of the source is stored once, so that the later phases compare and index by NameId.
#pragma once

#include <string.h>

#include "base/array.h"
#include "base/map.h"
#include "shader/read_wgsl/lex/token.h"

typedef uint32_t NameId;  // 0 is none

// Words are read eight bytes at a time, so this many zero bytes must follow the source.
enum { SOURCE_PADDING = 8 };

typedef struct {
    uint64_t prefix;          // the first eight bytes, filled up with zeros
    uint32_t offset, length;  // of its first appearance
    uint32_t binding;         // the DeclarationId that it denotes in the current scope, or 0
    uint32_t last_user;       // the last module-scope declaration that mentioned it
    uint16_t predeclared;     // what the checker found for it, so that it looks only once
    uint8_t token;            // TOKEN_IDENTIFIER or a keyword
    bool is_declarable;       // known not to be a reserved word
} Name;

typedef struct {
    Arena *arena;
    const char *source;
    ARRAY(Name) list;
    HashIndex index;
} Names;

void names_init(Names *names, Arena *arena, const char *source, size_t source_length);

// Up to eight bytes as a number that sorts as the text does.
static inline uint64_t word_prefix(const char *text, size_t length) {
    uint64_t bytes;
    memcpy(&bytes, text, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return length >= 8 ? bytes : bytes & ~(UINT64_MAX >> 8 * length);
}

static inline uint32_t hash_prefix(uint64_t prefix) {
    return (uint32_t)((prefix ^ prefix >> 32) * 0x9E3779B97F4A7C15u >> 32);
}

NameId names_intern_slowly(Names *names, const char *text, uint32_t length);

// Most words are short, seen before, and in the first slot that their hash gives.
static inline NameId names_intern(Names *names, const char *text, uint32_t length) {
    if (length < 8) {
        uint64_t prefix = word_prefix(text, length);
        NameId id = names->index.slots[hash_prefix(prefix) & (names->index.capacity - 1)].id;
        if (names->list.items[id].prefix == prefix) return id;
    }
    return names_intern_slowly(names, text, length);
}

static inline bool name_equals(const Names *names, NameId id, const char *string) {
    const Name *name = &names->list.items[id];
    const char *text = names->source + name->offset;
    return text[0] == string[0] && !strncmp(text, string, name->length) && !string[name->length];
}

// WGSL, "Reserved Words".
bool name_is_reserved(Names *names, NameId id);

// Copies with a NUL behind them: one to keep, and one for a message.
static inline const char *name_copy(const Names *names, NameId id, Arena *arena) {
    const Name *name = &names->list.items[id];
    return arena_string(arena, names->source + name->offset, name->length);
}
static inline const char *name_string(const Names *names, NameId id) {
    return name_copy(names, id, names->arena);
}
