// Text built up in an arena. Write floats with `base/number.h`: `%f` and `%g` follow the locale.
#pragma once

#include <stdarg.h>
#include <string.h>

#include "base/array.h"

// Start one with `Text text = {.arena = arena}`.
typedef struct {
    Arena *arena;
    char *items;
    uint32_t count, capacity;
} Text;

static inline void text_append(Text *text, const char *bytes, size_t length) {
    ARRAY_RESERVE(text->arena, text, length + 1);
    memcpy(text->items + text->count, bytes, length);
    text->count += (uint32_t)length;
}
static inline void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}
static inline void text_char(Text *text, char c) { text_append(text, &c, 1); }

void text_integer(Text *text, int64_t value);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vformat(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The text so far with a NUL behind it, valid until the next append.
char *text_string(Text *text);

char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
