// Shader tests as data: .wgsl files with `//!` directives, described in docs/contributing.md.
//
// tests/shader checks every directive. Another runner can load the same files and send the `run`
// cases through a target of its own:
//
//     Suite suite;
//     load_suite(&suite, argc, argv);
//     ARRAY_EACH(test, &suite.cases)
//         if (test->words.count) check_words(test, "HLSL", run_as_hlsl(test));
//         else skip_case(test, NULL);
//     return finish_suite(&suite);
#pragma once

#include "base/text.h"
#include "cli/options.h"

// A directive other than `case`, `options` and `run`.
typedef struct {
    const char *verb, *rest;
    uint32_t line;
    bool follows_code;  // then it speaks of its own line
} Directive;

typedef struct {
    enum { WORD_EXACT, WORD_APPROXIMATE, WORD_ANY } kind;
    uint32_t bits;
    const char *text;
} Word;

typedef struct {
    const char *path, *name;  // the name is "" in a file without `case`
    uint32_t line;
    const char *source;  // the file's shared text and the case's own, at their lines in the file
    size_t length;
    Options options;
    ARRAY(Directive) directives;
    ARRAY(Word) words;  // what `run` expects
    bool failed, skipped;
} Case;

typedef struct {
    Arena arena;
    ARRAY(Case) cases;
} Suite;

// The arguments are files and folders, and optionally `--case TEXT` to keep names that hold TEXT.
void load_suite(Suite *suite, int argc, char **argv);

// Prints the totals, frees the suite and returns the exit status.
int finish_suite(Suite *suite);

void fail_case(Case *test, const char *format, ...) PRINTF_LIKE(2, 3);

// `reason` is NULL for a case that is no business of this runner's, and is then not counted.
void skip_case(Case *test, const char *reason);

// The length of `out`, which is at group 0, binding 0 and starts as zeros.
static inline uint32_t output_words(const Case *test) { return MAX(64, test->words.count); }

// Fails the case unless `out` starts with the words it expects. `route` says how it was run.
void check_words(Case *test, const char *route, const uint32_t *out);
