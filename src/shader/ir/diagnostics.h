// The messages that one reading or compilation collects.
#pragma once

#include <stdarg.h>

#include "alba/shader.h"
#include "base/array.h"

// Bytes of the WGSL source. The zero span means "no place".
typedef struct {
    uint32_t offset, length;
} Span;

typedef struct {
    Arena *arena;
    ARRAY(AlbaDiagnostic) list;
    AlbaStatus status;  // set by the first error
    uint32_t reported;  // not counting notes; those past LIMIT_DIAGNOSTICS are not kept
} Diagnostics;

void report(Diagnostics *diagnostics, AlbaSeverity severity, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);
void vreport(Diagnostics *diagnostics, AlbaSeverity severity, Span span, const char *format,
             va_list arguments) PRINTF_LIKE(4, 0);

// Both return false, so that a check can end with `return report_error(...)`.
bool report_error(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
bool report_unsupported(Diagnostics *diagnostics, Span span, const char *format, ...)
    PRINTF_LIKE(3, 4);
