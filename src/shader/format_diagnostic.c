// A diagnostic as a terminal shows it.
#include <stdio.h>
#include <string.h>

#include "shader/ir/lines.h"

// A minified shader is one long line, so only this many bytes show on each side of the place.
enum { CONTEXT_BYTES = 100 };

typedef struct {
    char *buffer;
    size_t size, length;
    bool colour;
} Sink;

static void put_char(Sink *sink, char c) {
    if (sink->length + 1 < sink->size) sink->buffer[sink->length] = c;
    sink->length++;
}

static void put(Sink *sink, const char *text) {
    while (*text) put_char(sink, *text++);
}

// Control characters in a user's text must not reach the terminal.
static void put_printable(Sink *sink, const char *text, const char *end) {
    for (; text < end; text++) {
        bool is_control = (unsigned char)*text < ' ' && *text != '\t' && *text != '\n';
        put_char(sink, (char)(is_control || *text == '\x7F' ? ' ' : *text));
    }
}

static void set_style(Sink *sink, const char *escape) {
    if (sink->colour) put(sink, escape);
}

static bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

static void put_excerpt(Sink *sink, const AlbaShader *shader, AlbaSpan span) {
    const char *place = shader->source + span.offset, *line = place - (span.column - 1);
    const char *start = place - MIN(span.column - 1, CONTEXT_BYTES), *end = place;
    const char *source_end = shader->source + shader->source_length;
    while (start < place && continues_character(*start)) start++;
    while (end < source_end && !line_break_length(end) && end < place + CONTEXT_BYTES) end++;
    bool is_cut = end < source_end && !line_break_length(end);
    while (is_cut && end > place && continues_character(*end)) end--;

    put(sink, start > line ? "..." : "");
    put_printable(sink, start, end);
    put(sink, is_cut ? "...\n" : "\n");

    put(sink, start > line ? "   " : "");
    for (const char *at = start; at < place; at++)
        if (!continues_character(*at)) put_char(sink, *at == '\t' ? '\t' : ' ');
    set_style(sink, "\033[1;32m");
    put_char(sink, '^');
    for (const char *at = place + 1; at < end && at < place + span.length; at++)
        if (!continues_character(*at)) put_char(sink, '~');
    set_style(sink, "\033[0m");
    put_char(sink, '\n');
}

size_t alba_format_diagnostic(const AlbaShader *shader, const AlbaDiagnostic *diagnostic,
                              const char *file, bool colour, char *buffer, size_t size) {
    static const struct {
        const char *label, *style;
    } severities[] = {[ALBA_ERROR] = {"error: ", "\033[1;31m"},
                      [ALBA_WARNING] = {"warning: ", "\033[1;35m"},
                      [ALBA_INFO] = {"info: ", "\033[1;34m"},
                      [ALBA_NOTE] = {"note: ", "\033[1;36m"}};
    Sink sink = {buffer, size, 0, colour};
    AlbaSpan span = diagnostic->span;
    char place[32] = "";
    if (span.line) snprintf(place, sizeof place, ":%u:%u", span.line, span.column);

    set_style(&sink, "\033[1m");
    put_printable(&sink, file, file + strlen(file));
    put(&sink, place);
    put(&sink, *file || span.line ? ": " : "");
    set_style(&sink, severities[diagnostic->severity].style);
    put(&sink, severities[diagnostic->severity].label);
    set_style(&sink, "\033[0m");
    put_printable(&sink, diagnostic->message, diagnostic->message + strlen(diagnostic->message));
    put_char(&sink, '\n');
    if (span.line && span.offset <= shader->source_length) put_excerpt(&sink, shader, span);

    if (size) buffer[MIN(sink.length, size - 1)] = '\0';
    return sink.length;
}
