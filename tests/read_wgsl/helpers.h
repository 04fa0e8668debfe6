// What the reader's tests share.
#pragma once

#include <string.h>

#include "alba/shader.h"
#include "base/map.h"
#include "support/test.h"

// The same numbers on every run.
static inline uint32_t random_below(uint64_t *state, uint32_t limit) {
    return (uint32_t)(hash_mix(0, ++*state) % limit);
}

// `error` is part of the first message, or NULL for a source that must be accepted. Frees `shader`.
static inline void expect_verdict(AlbaShader *shader, const char *error) {
    const char *message = shader->diagnostic_count ? shader->diagnostics[0].message : "";
    bool agrees = error ? shader->status == ALBA_INVALID && strstr(message, error)
                        : shader->status == ALBA_OK;
    if (!agrees)
        fail_msg("expected \"%s\", got \"%s\" for:\n%.300s", error ? error : "", message,
                 shader->source);
    alba_shader_free(shader);
}

static inline void expect_read(const char *source, const char *error) {
    expect_verdict(alba_read_wgsl(source, strlen(source), NULL), error);
}
