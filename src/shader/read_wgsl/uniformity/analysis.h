// What the parts of the uniformity analysis share.
#pragma once

#include "shader/read_wgsl/program.h"
#include "shader/read_wgsl/uniformity/variables.h"

// The invocations that must agree. A draw counts as a workgroup.
typedef enum { SCOPE_WORKGROUP, SCOPE_SUBGROUP, SCOPE_COUNT } UniformityScope;

// The sources up to this one break uniformity at a scope.
static inline Source last_varying_source(UniformityScope scope) {
    return scope == SCOPE_SUBGROUP ? SOURCE_INVOCATION : SOURCE_SUBGROUP;
}

typedef uint32_t RequirementId;

// A vertex that must be uniform for the sake of a call.
typedef struct {
    VertexId vertex;
    NodeId call;
    NodeId argument;      // 0 where it is the call's control flow
    RequirementId cause;  // in a declared callee; 0 for a builtin
    uint8_t severity;     // FilterSeverity
    uint8_t scope;        // UniformityScope
} Requirement;

// Something that a function hands back, with the sources that it depends on; NULL for none.
typedef struct {
    VertexId vertex;
    uint64_t *sources;
} Output;

// What a function writes through a pointer parameter. Where each write builds on the one before, as
// in a running sum, listing all its sources would make every call quadratic.
typedef struct {
    Output contents;
    uint16_t parameter, source_count;
    bool extends;  // it also has the inputs of the write before it, and does not list them
} Write;

// The specification's tags: all that a caller needs to know about a function.
typedef struct {
    bool is_collective;  // it or a callee has a requirement
    bool has_outputs;    // a result, or a pointer that it may write through
    bool is_needed;      // the rest is filled in only then
    uint32_t source_count, words;
    RequirementId (*requirements)[SCOPE_COUNT];  // the most severe, by source
    Output result;
    Write *writes;  // those with the fewest sources first
    uint32_t write_count;
} Tags;

// An expression or a `let`. A pointer or reference has the value of its address. Neither counts the
// control flow around it, which is added where the value is stored, tested or required.
typedef struct {
    VertexId value;
    NodeId root : 31;  // the name of the variable or parameter that it points into
    uint32_t is_partial : 1;
} Term;

typedef struct {
    const Program *program;
    Graph graph;
    Variables variables;
    ARRAY(Requirement) requirements;
    Tags *tags;      // by index in Module.functions
    Term *terms;     // by NodeId
    Term *declared;  // by DeclarationId

    // The walk through one function.
    VertexId flow;
    uint32_t short_circuits;  // how many enclose the node at hand
    NodeId last_node;
    DeclarationId last_variable;
    VertexId result;
} Analysis;

// The rule that filters a call's requirements.
enum { UNFILTERED_RULE = 1 << 7 };
// 0 unless the call is to a builtin or constructor that requires uniformity.
uint32_t collective_rule(const Fact *call);
static inline FilterSeverity rule_severity(const Node *call, uint32_t rule) {
    return rule == UNFILTERED_RULE ? SEVERITY_ERROR : call_severity(call, (Rule)rule);
}

static inline Tags *tags_of(const Analysis *analysis, DeclarationId function) {
    return &analysis->tags[analysis->program->declared[function].function];
}

// The variable in the function address space that a name stands for, or that it points to if it is
// a parameter; otherwise 0.
DeclarationId local_variable(const Analysis *analysis, NodeId name);

Term name_term(const Analysis *analysis, NodeId name);
Term analyse_expression(Analysis *analysis, NodeId root);
// A write of `value` through a reference or pointer.
void analyse_write(Analysis *analysis, Term target, Vertex value);
Term analyse_call(Analysis *analysis, NodeId call);
void analyse_block(Analysis *analysis, NodeId block);

void report_non_uniformity(const Analysis *analysis, RequirementId id);
