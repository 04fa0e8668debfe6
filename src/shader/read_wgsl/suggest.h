// "Did you mean": finds the spelling nearest to a word that was not understood.
#pragma once

#include "base/arena.h"

// Start one with `suggestion_for`, offer it every candidate, then ask for its text.
typedef struct {
    const char *word, *best;
    size_t best_length;
    uint32_t distance;
} Suggestion;

Suggestion suggestion_for(const char *word);
void suggestion_offer(Suggestion *suggestion, const char *candidate, size_t length);

// "; did you mean 'x'?", or "" when nothing came close.
const char *suggestion_text(Arena *arena, const Suggestion *suggestion);

// The same for the rows of a table that each start with a `char` array.
const char *suggest_from_rows(Arena *arena, const char *word, const void *rows, size_t count,
                              size_t row_size);
#define SUGGEST_FROM(arena, word, array) \
    suggest_from_rows(arena, word, array, COUNT_OF(array), sizeof(array)[0])
