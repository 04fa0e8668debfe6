// Two additions to jansson.
#pragma once

#include <jansson.h>
#include <stdio.h>

// A string, even from a path that is not UTF-8: there, bytes outside ASCII become '?'.
json_t *json_text(const char *text);

// Writes `value` and a line break, and releases it. NULL stands for a failed allocation.
void print_json(FILE *stream, size_t flags, json_t *value);
