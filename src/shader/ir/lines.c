#include "shader/ir/lines.h"

#include <string.h>

// WGSL, "Blankspace and Line Breaks". The source has a NUL behind it, so looking ahead is safe.
uint32_t line_break_length(const char *at) {
    if (at[0] == '\r' && at[1] == '\n') return 2;
    if (at[0] >= '\n' && at[0] <= '\r') return 1;
    if (at[0] == '\xC2' && at[1] == '\x85') return 2;
    if (at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9')) return 3;
    return 0;
}

Lines find_lines(Arena *arena, const AlbaShader *shader) {
    Lines lines = {0};
    if (shader->source_length) ARRAY_PUSH(arena, &lines, 0);
    for (uint32_t at = 0; at < shader->source_length;) {
        uint32_t length = line_break_length(shader->source + at);
        at += MAX(length, 1);
        if (length) ARRAY_PUSH(arena, &lines, at);
    }
    return lines;
}

void locate_span(const Lines *lines, AlbaSpan *span) {
    if (!lines->count) *span = (AlbaSpan){0};
    if (!span->offset && !span->length) return;
    uint32_t low = 0, high = lines->count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(lines->items[middle] <= span->offset ? &low : &high) = middle;
    }
    span->line = low + 1;
    span->column = span->offset - lines->items[low] + 1;
}
