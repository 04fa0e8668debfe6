#include "shader/read_wgsl/suggest.h"

#include "base/text.h"

enum { LONGEST_WORD = 63, MOST_EDITS = 3 };

// Insertions, deletions, replacements and swaps of neighbours. Gives up once it is past `limit`.
static uint32_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length,
                              uint32_t limit) {
    uint8_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= a_length; i++) {
        uint8_t *row = rows[i % 3], least = row[0] = (uint8_t)i;
        const uint8_t *above = rows[(i - 1) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 1; j <= b_length; j++) {
            int cost = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            row[j] = (uint8_t)(is_swap ? MIN(cost, two_above[j - 2] + 1) : cost);
            least = MIN(least, row[j]);
        }
        if (least > limit) return least;
    }
    return rows[a_length % 3][b_length];
}

Suggestion suggestion_for(const char *word) {
    uint32_t edits = (uint32_t)MIN(strlen(word) / 3, MOST_EDITS);
    return (Suggestion){.word = word, .distance = edits + 1};
}

void suggestion_offer(Suggestion *suggestion, const char *candidate, size_t length) {
    size_t word_length = strnlen(suggestion->word, LONGEST_WORD + 1);
    size_t longer = MAX(word_length, length), shorter = MIN(word_length, length);
    if (longer > LONGEST_WORD || longer - shorter >= suggestion->distance) return;
    uint32_t distance =
        edit_distance(suggestion->word, word_length, candidate, length, suggestion->distance);
    if (distance && distance < suggestion->distance)
        *suggestion = (Suggestion){suggestion->word, candidate, length, distance};
}

const char *suggestion_text(Arena *arena, const Suggestion *suggestion) {
    if (!suggestion->best) return "";
    return arena_format(arena, "; did you mean '%.*s'?", (int)suggestion->best_length,
                        suggestion->best);
}

const char *suggest_from_rows(Arena *arena, const char *word, const void *rows, size_t count,
                              size_t row_size) {
    Suggestion suggestion = suggestion_for(word);
    for (size_t i = 0; i < count; i++) {
        const char *row = (const char *)rows + i * row_size;
        suggestion_offer(&suggestion, row, strlen(row));
    }
    return suggestion_text(arena, &suggestion);
}
