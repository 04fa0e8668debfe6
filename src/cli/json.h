// A few additions to jansson.
#pragma once

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

// Appends `item` to `array` for each `i` below `count`.
#define APPEND_EACH(array, count, item) \
    for (uint32_t i = 0; i < (count); i++) json_array_append_new(array, item)

// A string, even from a path that is not UTF-8: there, bytes outside ASCII become '?'.
json_t *json_text(const char *text);

json_t *json_size(const uint32_t size[3]);

// Both release `value`, where NULL stands for a failed allocation. The first indents.
void write_json(const char *path, json_t *value);
void print_json_line(FILE *stream, json_t *value);
