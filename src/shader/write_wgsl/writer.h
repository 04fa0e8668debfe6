// What the parts of the WGSL writer share.
#pragma once

#include "shader/write_text/printer.h"

typedef struct {
    Printer printer;                  // first, so that a Printer is also its Writer
    ARRAY(const char *) predeclared;  // the builtins, textures and formats that the module uses
    bool spells_out_types;            // `vec4<f32>`, since a name of the interface may hide `vec4f`
    Namer member_namer;
    const char ***member_names;   // by type
    const char **constant_names;  // by constant, of those with a declaration
    const char **override_names;  // by override-expression, of those with a declaration
    Map hidden;                   // from a value to its place in `hidden_names`, counted from 1
    ARRAY(const char *) hidden_names;
    Module *folding_module;
} Writer;

static inline Writer *writer_of(Printer *p) { return (Writer *)p; }

// ---- types.c

bool is_wgsl_keyword(const void *context, const char *name);
// Also what the output may refer to. `context` is the Writer.
bool is_wgsl_reserved(const void *context, const char *name);

const char *wgsl_type_name(Printer *p, const Type *type);
// False for the results of `frexp` and its like, and for arrays of them.
bool is_nameable(const Type *type);
const char *wgsl_member_name(Printer *p, const Type *type, uint32_t index);
static inline const char *access_suffix(const Type *pointer) {
    return pointer->space == SPACE_STORAGE && pointer->access & ALBA_ACCESS_WRITE ? ", read_write"
                                                                                  : "";
}
// Each attribute is followed by a space.
void print_attribute(Printer *p, const char *name, uint32_t number);
void print_io(Printer *p, const Io *io);

// ---- values.c

extern const Language wgsl_language;

// Declares a `let` for each constant that the current function must not use as a const-expression.
void hide_constants(Writer *w);
