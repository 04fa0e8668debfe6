// Every limit on a shader. Input past one is refused with a message that names it. Figures in
// brackets are the least that WGSL allows ("Limits").
#pragma once

enum {
    LIMIT_SOURCE_BYTES = 64 << 20,
    LIMIT_COMPILE_MEMORY = 448 << 20,  // for each of a job's two arenas
    LIMIT_DIAGNOSTICS = 100,

    LIMIT_BRACE_DEPTH = 255,      // [127]
    LIMIT_STATEMENT_DEPTH = 700,  // WGSL's control flow, where each `else if` is one level deeper
    // Brackets of the IR, which also hold `&&` and `||`. SPIR-V allows 1023.
    LIMIT_CONTROL_DEPTH = 1000,
    // Parentheses, arguments, indices and prefix operators. A chain like `a + b + c` is flat.
    LIMIT_EXPRESSION_DEPTH = 255,
    LIMIT_TYPE_DEPTH = 64,  // [15]

    LIMIT_STRUCT_MEMBERS = 16383,        // [1023]
    LIMIT_PARAMETERS = 255,              // [255]
    LIMIT_CASE_SELECTORS = 16383,        // [1023]
    LIMIT_CONSTRUCTOR_ELEMENTS = 32767,  // [2047]
    // The scalars of one constant, written out in full.
    LIMIT_CONSTANT_SCALARS = 1 << 20,

    LIMIT_MOVED_SAMPLERS = 1000,  // in SPIR-V, the samplers that share a binding with an image
    // The names that each entry point uses, directly or not, summed over the entry points.
    LIMIT_ENTRY_POINT_USES = 1 << 23,

    // One entry point, after functions are copied for their pointer arguments; and for a device,
    // after every call is inlined.
    LIMIT_PIPELINE_INSTRUCTIONS = 1 << 22,
    LIMIT_INVOCATION_BYTES = 512 << 10,  // private and function variables, on a device [8192 each]
};
