#include "shader/read_wgsl/lex/names.h"

#define SPELLING(name, spelling) spelling,
static const char keywords[][16] = {KEYWORDS(SPELLING)};
static const char punctuation[][4] = {PUNCTUATION(SPELLING)};
#undef SPELLING

static const char reserved_words[][17] = {RESERVED_WORDS};

const char *token_spelling(TokenKind kind) {
    return kind <= TOKEN_LAST_KEYWORD ? keywords[kind - TOKEN_FIRST_KEYWORD]
                                      : punctuation[kind - TOKEN_LAST_KEYWORD - 1];
}

void names_init(Names *names, Arena *arena, const char *source, size_t source_length) {
    *names = (Names){.arena = arena, .source = source};
    uint32_t expected = (uint32_t)MIN(24 + source_length / 64, 4000);
    index_reserve(arena, &names->index, expected);
    ARRAY_RESERVE(arena, &names->list, expected);
    ARRAY_PUSH(arena, &names->list, (Name){0});
}

// ---- Keywords and reserved words

// None holds a digit, which rules out most names of generated code, where there are the most.
static bool could_be_special(const Name *name) {
    const uint64_t each_byte = UINT64_MAX / 255;
    uint64_t digits = name->prefix << 1 & ~name->prefix & 0x40 * each_byte;
    return !digits && name->length > 1 && name->length < sizeof reserved_words[0];
}

// The row of a sorted table that is this name, counted from 1; 0 when there is none.
static inline uint32_t find_row(const Names *names, NameId id, const char *rows, size_t row_count,
                                size_t row_size) {
    const Name *name = &names->list.items[id];
    if (!could_be_special(name)) return 0;
    // Halve down to the first row whose prefix is not smaller, with no branch to mispredict.
    const char *row = rows, *end = rows + row_count * row_size;
    for (size_t count = row_count; count > 1; count -= count / 2) {
        const char *upper_half = row + count / 2 * row_size;
        row = word_prefix(upper_half - row_size, 8) < name->prefix ? upper_half : row;
    }
    for (; row < end && word_prefix(row, 8) == name->prefix; row += row_size)
        if (name_equals(names, id, row)) return (uint32_t)((size_t)(row - rows) / row_size) + 1;
    return 0;
}
#define FIND_IN(names, id, table) \
    find_row(names, id, (const char *)(table), COUNT_OF(table), sizeof(table)[0])

bool name_is_reserved(Names *names, NameId id) {
    Name *name = &names->list.items[id];
    if (!name->is_declarable) name->is_declarable = !FIND_IN(names, id, reserved_words);
    return !name->is_declarable;
}

// ---- Interning

static NameId add_name(Names *names, uint64_t prefix, const char *text, uint32_t length) {
    NameId id = names->list.count;
    ARRAY_PUSH(
        names->arena, &names->list,
        (Name){.prefix = prefix, .offset = (uint32_t)(text - names->source), .length = length});
    uint32_t keyword = FIND_IN(names, id, keywords);
    names->list.items[id].token = keyword ? TOKEN_FIRST_KEYWORD + keyword - 1 : TOKEN_IDENTIFIER;
    return id;
}

NameId names_intern_slowly(Names *names, const char *text, uint32_t length) {
    uint64_t prefix = word_prefix(text, length), hash = hash_prefix(prefix);
    for (uint32_t at = 8; at < length; at += 8)
        hash = hash_mix(hash, word_prefix(text + at, length - at));

    Probe probe = index_probe(names->arena, &names->index, hash);
    for (NameId id; (id = index_next(&probe));) {
        const Name *name = &names->list.items[id];
        if (name->prefix != prefix || name->length != length) continue;
        if (length <= 8 || !memcmp(names->source + name->offset, text, length)) return id;
    }
    NameId id = add_name(names, prefix, text, length);
    index_insert(&probe, id);
    return id;
}
