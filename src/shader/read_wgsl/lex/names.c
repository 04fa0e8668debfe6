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

NameId names_add(Names *names, const Probe *probe, Name name) {
    NameId id = names->list.count;
    ARRAY_PUSH(names->arena, &names->list, name);
    index_insert(probe, id);
    uint32_t keyword = name_find(names, id, WORD_TABLE(keywords));
    names->list.items[id].token = keyword ? TOKEN_FIRST_KEYWORD + keyword - 1 : TOKEN_IDENTIFIER;
    return id;
}

bool name_is_reserved(const Names *names, NameId id) {
    return name_find(names, id, WORD_TABLE(reserved_words));
}

uint32_t name_find(const Names *names, NameId id, WordTable table) {
    uint64_t prefix = names->list.items[id].prefix;
    // Halve down to the first row whose prefix is not smaller, with no branch to mispredict.
    size_t first = 0;
    for (size_t count = table.count; count > 1; count -= count / 2) {
        const char *row = table.rows + (first + count / 2 - 1) * table.row_size;
        first += word_prefix(row, 8) < prefix ? count / 2 : 0;
    }
    for (size_t at = first; at < table.count; at++) {
        const char *row = table.rows + at * table.row_size;
        if (word_prefix(row, 8) != prefix) break;
        if (names->list.items[id].length < 8 || name_equals(names, id, row))
            return (uint32_t)at + 1;
    }
    return 0;
}
