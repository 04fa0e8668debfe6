// The uniformity graph. A vertex stands for a value or a point of control flow, and is uniform if
// the two vertices that it leads to are. At the ends lie sources: things known to vary, and what
// the function is given. One graph serves both scopes, since a source says at which it varies.
#pragma once

#include "base/limits.h"
#include "shader/read_wgsl/tree.h"

typedef uint32_t VertexId;
enum { UNIFORM = 0 };

typedef enum {
    SOURCE_NONE,
    SOURCE_INVOCATION,  // may differ between any two invocations
    SOURCE_SUBGROUP,    // the same within a subgroup
    SOURCE_CALL_SITE,   // the control flow in which the function is called
    SOURCE_PARAMETERS,  // each one's value, then what it points to
} Source;

enum {
    MAX_SOURCES = SOURCE_PARAMETERS + 2 * LIMIT_PARAMETERS,
    MAX_SET_WORDS = (MAX_SOURCES + 63) / 64
};

static inline uint32_t parameter_source(uint32_t index) { return SOURCE_PARAMETERS + 2 * index; }
static inline uint32_t contents_source(uint32_t index) { return parameter_source(index) + 1; }

// What a message can say about a vertex. Its `subject` is a node unless noted.
typedef enum {
    REASON_NONE,
    REASON_CONDITION,
    REASON_ASSIGNMENT,  // the variable's name
    REASON_RESULT,      // a call to a declared function
    REASON_WRITTEN,     // likewise, where it writes through a pointer
    REASON_BUILTIN,     // a call
    REASON_MEMORY,      // the name of a variable or pointer
    REASON_INPUT,       // an entry point's parameter, by DeclarationId
} Reason;

typedef struct {
    // Sources end the search. One that a callee brought in leads on to it, for messages alone.
    VertexId next[2];
    uint32_t subject;
    uint16_t source;
    uint8_t reason;
} Vertex;

typedef struct {
    Arena *arena;
    ARRAY(Vertex) vertices;  // of all functions
} Graph;

static inline VertexId add_vertex(Graph *graph, Vertex vertex) {
    ARRAY_PUSH(graph->arena, &graph->vertices, vertex);
    return graph->vertices.count - 1;
}

// A vertex that is uniform when both are.
static inline VertexId both(Graph *graph, VertexId a, VertexId b) {
    if (a == UNIFORM || a == b) return b;
    const Vertex *first = &graph->vertices.items[a];
    return b == UNIFORM || first->next[1] == b ? a : add_vertex(graph, (Vertex){{a, b}});
}

// The sources that each vertex of one function reaches, as bit sets, worked out on demand.
typedef struct {
    const Graph *graph;
    VertexId first;
    uint32_t words;  // in a set
    uint64_t *sets;
    uint32_t *marks;
    U32Array component;
    ARRAY(struct Visit) visits;
} Reach;

// The function's vertices are those from `first` on, and are complete.
Reach reach_begin(const Graph *graph, VertexId first, uint32_t source_count);
// `vertex` is not UNIFORM.
const uint64_t *reached_sources(Reach *reach, VertexId vertex);
void reach_end(Reach *reach);

static inline bool set_has(const uint64_t *set, uint32_t source) {
    return set[source / 64] >> source % 64 & 1;
}

// The least member from `source` on; past the set's end if there is none.
uint32_t next_in_set(const uint64_t *set, uint32_t words, uint32_t source);

#define EACH_SOURCE(source, set, words, first)                                      \
    for (uint32_t source = next_in_set(set, words, first); (source) < 64 * (words); \
         (source) = next_in_set(set, words, (source) + 1))

// The shortest path to where some source no greater than `last` arises, listed from that end.
U32Array path_to_source(const Graph *graph, VertexId from, Source last);
