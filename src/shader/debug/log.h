// The log: a storage buffer in which a shader under debugging records its prints and stray
// accesses.
//
// Word 0 counts the prints, and their records follow in the order that they claimed one. Then each
// bounds site has a record of its own, which holds its first stray access and counts them all.
#pragma once

#include "shader/passes/passes.h"

typedef struct {
    uint32_t strays;
    uint32_t invocation[3];
    uint32_t values[4];
    uint32_t limits[4];  // for a print: its place in the order, and its site
} Record;

enum { RECORD_WORDS = sizeof(Record) / sizeof(uint32_t), PRINT_CAPACITY = 16384 };

typedef enum {
    SITE_PRINT,
    SITE_INDEX,
    SITE_COORDINATES,
    SITE_LEVEL,
    SITE_LAYER,
    SITE_SAMPLE,
    SITE_MATRIX,  // the values are the offset and the stride
    SITE_VIEW,    // the values are the offset and the size
} SiteKind;

typedef struct {
    SiteKind kind;
    AlbaSpan span;
    const char *name;  // of what is accessed
    Scalar scalar;     // of the values
    uint32_t count;
    uint32_t record;  // of a bounds site
} Site;

struct AlbaLog {
    AlbaStage stage;
    uint32_t print_capacity;
    ARRAY(Site) sites;
};

// Adds what the debug options ask for, and sets the output's log. Otherwise it drops each `print`.
// It runs before the optimiser, so that the values reported are those of the source.
void instrument(const Compilation *compilation);
