// WGSL, "Function-scope Variable Value Analysis": the vertex of each variable's present value.
//
// Visiting every variable wherever paths meet would be quadratic. Instead each change goes into a
// log, and a path that arrives at a junction brings only what has changed since the one before it.
#pragma once

#include "shader/read_wgsl/uniformity/graph.h"

typedef struct {
    DeclarationId variable;
    VertexId value;
} Binding;

// Where several paths meet: the end of an `if`, or the target of a `break`.
typedef struct {
    DeclarationId last_variable;  // later ones are out of scope there
    uint32_t start, cursor;       // the log's length at first, and at the latest arrival
    bool is_reached;
    ARRAY(Binding) arrivals;
} Junction;

typedef enum { JUMP_BREAK, JUMP_CONTINUE, JUMP_RETURN, JUMP_KINDS } Jump;

typedef struct {
    Graph *graph;
    VertexId *values;    // by DeclarationId
    ARRAY(Binding) log;  // each change, with the value before it
    uint32_t *seen;      // by DeclarationId: the last scan of the log that met it
    uint32_t scan;
    Junction *targets[JUMP_KINDS];  // where each jump leads from here, or NULL
} Variables;

void assign_variable(Variables *variables, DeclarationId variable, VertexId value);
// Gives each variable the value that it had when the log was this long.
void rewind_variables(Variables *variables, uint32_t log_count);

static inline Junction junction_begin(const Variables *variables, DeclarationId last_variable) {
    return (Junction){last_variable, variables->log.count, variables->log.count};
}
void junction_arrive(Variables *variables, Junction *junction);
static inline void take_jump(Variables *variables, Jump jump) {
    junction_arrive(variables, variables->targets[jump]);
}
// Carries on from the junction, with the values of all that arrived. It is no longer a target.
void junction_end(Variables *variables, Junction *junction);
