#include "support/corpus.h"

#include <lzma.h>
#include <stdlib.h>
#include <string.h>

#include "support/spirv_tools.h"

static Bytes decompress(const char *path) {
    Bytes packed = read_file(path);
    for (size_t capacity = 64 * packed.size + 4096;; capacity *= 4) {
        Bytes text = {allocate(capacity + 1, 1)};
        uint64_t memory_limit = UINT64_MAX;
        size_t read = 0;
        lzma_ret result =
            lzma_stream_buffer_decode(&memory_limit, 0, NULL, (uint8_t *)packed.data, &read,
                                      packed.size, (uint8_t *)text.data, &text.size, capacity);
        if (result == LZMA_OK) {
            free(packed.data);
            return text;
        }
        if (result != LZMA_BUF_ERROR) give_up("%s is not a whole xz file", path);
        free(text.data);
    }
}

// The id comes first in a row, so the rest need not be parsed.
static bool id_holds(const char *line, const char *filter) {
    const char *colon = strchr(line, ':');
    json_t *id =
        colon ? json_loads(colon + 1, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    bool holds = json_is_string(id) && strstr(json_string_value(id), filter);
    json_decref(id);
    return holds;
}

Corpus load_corpus(const char *path, const char *filter) {
    Corpus corpus = {decompress(path)};
    size_t lines = 1;
    for (const char *at = corpus.text.data; (at = strchr(at, '\n')); at++) lines++;
    corpus.lines = allocate(lines, sizeof *corpus.lines);
    for (char *rest = corpus.text.data, *line; (line = strsep(&rest, "\n"));)
        if (*line && (!*filter || id_holds(line, filter))) corpus.lines[corpus.count++] = line;
    return corpus;
}

void free_corpus(Corpus *corpus) {
    free(corpus->text.data);
    free(corpus->lines);
}

Row parse_row(const Corpus *corpus, uint32_t index) {
    json_error_t error;
    Row row = {
        .expect = "ok",
        .json = json_loads(corpus->lines[index], JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &error)};
    if (!row.json) give_up("row %u of the corpus: %s", index + 1, error.text);
    row.is_assembly = json_object_get(row.json, "spvasm");
    json_t *constants = NULL, *value;
    if (json_unpack_ex(row.json, &error, 0, "{ss ss% s?s s?s s?o}", "id", &row.id,
                       row.is_assembly ? "spvasm" : "wgsl", &row.source, &row.length, "expect",
                       &row.expect, "entry", &row.pipeline.entry_point, "constants", &constants))
        give_up("row %u of the corpus: %s", index + 1, error.text);

    AlbaOverrideValue *overrides = allocate(json_object_size(constants), sizeof *overrides);
    const char *key;
    json_object_foreach(constants, key, value) overrides[row.pipeline.override_count++] =
        (AlbaOverrideValue){key, json_number_value(value)};
    row.pipeline.overrides = overrides;
    return row;
}

void free_row(Row *row) {
    free((void *)row->pipeline.overrides);
    json_decref(row->json);
}

AlbaShader *read_row(const Row *row) {
    if (!row->is_assembly) return alba_read_wgsl(row->source, row->length, NULL);
    Bytes module = spirv_assemble(row->source, row->length);
    if (!module.data) give_up("%s does not assemble", row->id);
    AlbaShader *shader = alba_read_spirv((const uint32_t *)module.data, module.size / 4,
                                         &(AlbaReadOptions){.allow_non_uniform_derivatives = true});
    free(module.data);
    return shader;
}
