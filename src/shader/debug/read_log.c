// Turns the log's records into lines of text. A shader wrote them, so nothing in them is trusted.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "shader/debug/log.h"

// Names are cut short, so that a line needs no allocation.
enum { LONGEST_NAME = 200 };

typedef struct {
    char text[1024];
    size_t length;
} Line;

typedef struct {
    const AlbaLog *log;
    const char *file;
    AlbaLogCallback callback;
    void *userdata;
} Reader;

PRINTF_LIKE(2, 3) static void add(Line *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + line->length, sizeof line->text - line->length, format, arguments);
    va_end(arguments);
    line->length += strlen(line->text + line->length);
}

static void add_float(Line *line, uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    add(line, "%s",
        isfinite(value) ? format_float(value).text
        : isnan(value)  ? "nan"
        : value < 0     ? "-inf"
                        : "inf");
}

// A vector goes in parentheses.
static void add_value(Line *line, Scalar scalar, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        add(line, "%s", i ? ", " : count > 1 ? "(" : "");
        if (is_float(scalar)) add_float(line, words[i]);
        if (scalar == SCALAR_BOOL) add(line, "%s", words[i] ? "true" : "false");
        if (scalar == SCALAR_I32) add(line, "%d", (int32_t)words[i]);
        if (scalar == SCALAR_U32) add(line, "%u", words[i]);
    }
    if (count > 1) add(line, ")");
}

static void add_invocation(Line *line, AlbaStage stage, const uint32_t *id) {
    if (stage == ALBA_STAGE_VERTEX) add(line, "vertex %u of instance %u", id[0], id[1]);
    if (stage == ALBA_STAGE_FRAGMENT) add(line, "pixel (%u, %u)", id[0], id[1]);
    if (stage == ALBA_STAGE_COMPUTE) add(line, "invocation (%u, %u, %u)", id[0], id[1], id[2]);
}

static Line begin_line(const Reader *reader, AlbaSpan span) {
    Line line = {0};
    add(&line, "%.*s:", LONGEST_NAME, reader->file);
    if (span.line) add(&line, "%u:%u:", span.line, span.column);
    add(&line, " ");
    return line;
}

// ---- Prints

// Each invocation's prints come together, in the order that it made them.
static int by_invocation(const void *left, const void *right) {
    const Record *a = left, *b = right;
    for (int axis = 2; axis >= 0; axis--)
        if (a->invocation[axis] != b->invocation[axis])
            return a->invocation[axis] < b->invocation[axis] ? -1 : 1;
    return (a->limits[0] > b->limits[0]) - (a->limits[0] < b->limits[0]);
}

static void read_prints(const Reader *reader, Record *records, uint32_t made) {
    const AlbaLog *log = reader->log;
    uint32_t kept = MIN(made, log->print_capacity);
    qsort(records, kept, sizeof *records, by_invocation);
    for (const Record *record = records; record < records + kept; record++) {
        if (record->limits[1] >= log->sites.count) continue;
        const Site *site = &log->sites.items[record->limits[1]];
        Line line = begin_line(reader, site->span);
        add_invocation(&line, log->stage, record->invocation);
        add(&line, ": ");
        add_value(&line, site->scalar, record->values, site->count);
        reader->callback(ALBA_LOG_PRINT, line.text, reader->userdata);
    }
    memset(records, 0, kept * sizeof *records);
    if (made == kept) return;
    Line line = begin_line(reader, (AlbaSpan){0});
    add(&line, "%u more prints were dropped, since the log holds %u", made - kept, kept);
    reader->callback(ALBA_LOG_PRINT, line.text, reader->userdata);
}

// ---- Stray accesses

static void add_stray(Line *line, const Site *site, const Record *record) {
    static const struct {
        const char *value, *limit;
    } words[] = {[SITE_INDEX] = {"index", "length"},    [SITE_COORDINATES] = {"texel", "size"},
                 [SITE_LEVEL] = {"level", "levels"},    [SITE_LAYER] = {"layer", "layers"},
                 [SITE_SAMPLE] = {"sample", "samples"}, [SITE_MATRIX] = {"stride", "length"},
                 [SITE_VIEW] = {"size", "size"}};
    if (site->kind == SITE_MATRIX || site->kind == SITE_VIEW) {
        add(line, "the %s at offset %u with %s %u", site->kind == SITE_VIEW ? "view" : "matrix",
            record->values[0], words[site->kind].value, record->values[1]);
    } else {
        add(line, "%s ", words[site->kind].value);
        add_value(line, site->scalar, record->values, site->count);
    }
    add(line, " is out of bounds for %.*s (%s %u", LONGEST_NAME, site->name,
        words[site->kind].limit, record->limits[0]);
    for (uint32_t i = 1; site->kind == SITE_COORDINATES && i < site->count; i++)
        add(line, " x %u", record->limits[i]);
    add(line, "), ");
}

static void read_stray(const Reader *reader, const Site *site, Record *record) {
    if (!record->strays) return;
    Line line = begin_line(reader, site->span);
    add_stray(&line, site, record);
    add_invocation(&line, reader->log->stage, record->invocation);
    add(&line, ", %u time%s", record->strays, record->strays == 1 ? "" : "s");
    reader->callback(ALBA_LOG_BOUNDS, line.text, reader->userdata);
    *record = (Record){0};
}

void alba_read_log(const AlbaOutput *output, void *contents, const char *file,
                   AlbaLogCallback callback, void *userdata) {
    if (!output->log) return;
    Reader reader = {output->log, file, callback, userdata};
    uint32_t *prints = contents;
    Record *records = (Record *)(prints + 1);
    read_prints(&reader, records, *prints);
    *prints = 0;
    ARRAY_EACH(site, &output->log->sites)
        if (site->kind != SITE_PRINT) read_stray(&reader, site, &records[site->record]);
}
