#include "shader/ir/diagnostics.h"

#include "base/limits.h"
#include "base/text.h"

void vreport(Diagnostics *diagnostics, AlbaSeverity severity, Span span, const char *format,
             va_list arguments) {
    bool is_first_error = severity == ALBA_ERROR && diagnostics->status == ALBA_OK;
    diagnostics->reported += severity != ALBA_NOTE;
    // However many warnings came before it, a failure keeps its reason.
    if (is_first_error)
        diagnostics->status = ALBA_INVALID;
    else if (diagnostics->reported > LIMIT_DIAGNOSTICS)
        return;

    Text message = {.arena = diagnostics->arena};
    text_vformat(&message, format, arguments);
    AlbaDiagnostic diagnostic = {
        severity, text_string(&message), {.offset = span.offset, .length = span.length}};
    ARRAY_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
}

void report(Diagnostics *diagnostics, AlbaSeverity severity, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(diagnostics, severity, span, format, arguments);
    va_end(arguments);
}

bool report_error(Diagnostics *diagnostics, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(diagnostics, ALBA_ERROR, span, format, arguments);
    va_end(arguments);
    return false;
}

bool report_unsupported(Diagnostics *diagnostics, Span span, const char *format, ...) {
    if (diagnostics->status == ALBA_OK) diagnostics->status = ALBA_UNSUPPORTED;
    va_list arguments;
    va_start(arguments, format);
    vreport(diagnostics, ALBA_ERROR, span, format, arguments);
    va_end(arguments);
    return false;
}
