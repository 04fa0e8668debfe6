// Source text to tokens, with template lists already told apart from comparisons.
//
// Tokens come in small batches that reuse one buffer, so they stay in the cache and take no memory
// in proportion to the source. A batch ends with `;`, `{` or the end of the text: no template list
// crosses those, and any other token is followed by one more in the same batch.
#pragma once

#include "shader/read_wgsl/lex/names.h"

// A `<` that a later `>` could make the start of a template list.
typedef struct {
    uint32_t token, depth;
} TemplateCandidate;

typedef struct {
    Names *names;  // also gives the source and the arena
    const char *at, *end;
    ARRAY(Token) tokens;
    uint32_t batch_size;  // how many of them the parser may read
    ARRAY(TemplateCandidate) candidates;
    uint32_t depth;  // of parentheses and brackets
} Lexer;

Lexer lexer_make(Names *names, size_t source_length);

// Puts the next batch, which is never empty, at the start of `tokens`.
void lex_batch(Lexer *lexer);

const char *invalid_reason_text(InvalidReason reason);
