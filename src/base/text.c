#include "base/text.h"

#include <stdio.h>

void text_integer(Text *text, int64_t value) {
    char digits[20], *end = digits + sizeof digits, *at = end;
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--at = (char)('0' + magnitude % 10);
    } while (magnitude /= 10);
    if (value < 0) *--at = '-';
    text_append(text, at, (size_t)(end - at));
}

void text_vformat(Text *text, const char *format, va_list arguments) {
    for (size_t room = 64;;) {
        ARRAY_RESERVE(text->arena, text, room);
        room = text->capacity - text->count;
        va_list copy;
        va_copy(copy, arguments);
        int length = vsnprintf(text->items + text->count, room, format, copy);
        va_end(copy);
        if (length < 0) longjmp(*text->arena->escape, ARENA_OUT_OF_MEMORY);
        if ((size_t)length < room) {
            text->count += (uint32_t)length;
            return;
        }
        room = (size_t)length + 1;
    }
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

char *text_string(Text *text) {
    ARRAY_RESERVE(text->arena, text, 1);
    text->items[text->count] = '\0';
    return text->items;
}

char *arena_format(Arena *arena, const char *format, ...) {
    Text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return text_string(&text);
}
