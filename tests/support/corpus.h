// Reads the rows of a corpus: an xz-compressed file with a JSON object on each line.
#pragma once

#include <alba/shader.h>
#include <jansson.h>

#include "cli/program.h"

typedef struct {
    Bytes text;
    char **lines;
    uint32_t count;
} Corpus;

// Keeps the rows whose id holds `filter`.
Corpus load_corpus(const char *path, const char *filter);
void free_corpus(Corpus *corpus);

typedef struct {
    const char *id;
    const char *expect;  // ok, error, warning, pipeline-ok or pipeline-error
    const char *source;  // may hold NULs
    size_t length;
    bool is_assembly;             // SPIR-V assembly instead of WGSL
    AlbaCompileOptions pipeline;  // the entry point and overrides of a pipeline row
    json_t *json;
} Row;

Row parse_row(const Corpus *corpus, uint32_t index);
void free_row(Row *row);

AlbaShader *read_row(const Row *row);
