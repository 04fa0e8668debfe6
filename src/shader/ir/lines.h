// Lines and columns, which are worked out only for the places that a result mentions.
#pragma once

#include "alba/shader.h"
#include "base/array.h"

// The offset at which each line starts.
typedef U32Array Lines;

Lines find_lines(Arena *arena, const AlbaShader *shader);

// Fills in the line and column from the offset.
void locate_span(const Lines *lines, AlbaSpan *span);

// The bytes of the line break at `at`, or 0.
uint32_t line_break_length(const char *at);
