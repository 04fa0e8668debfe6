// Structs, and the values of composite types.
//
// A struct in a buffer gets WGSL's layout from padding members. HLSL needs none, since its storage
// buffers are bytes, and a uniform buffer that its target would lay out differently has been
// flattened.
#include <math.h>

#include "shader/write_c_like/writer.h"

const char *suffixed_type_name(CWriter *w, const Type *type, const char *half) {
    const char *scalar = type->scalar == SCALAR_BOOL  ? "bool"
                         : type->scalar == SCALAR_I32 ? "int"
                         : type->scalar == SCALAR_U32 ? "uint"
                         : type->scalar == SCALAR_F16 ? half
                                                      : "float";
    if (type->kind == TYPE_VECTOR) return JOIN(w, scalar, digit(type->count));
    if (type->kind != TYPE_MATRIX) return scalar;
    return JOIN(w, scalar, digit(type->count), "x", digit(type->element->count));
}

// ---- Layout

void mark_laid_out(CWriter *w, const Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->element;
    if (type->kind != TYPE_STRUCT || w->types[type->id].is_laid_out) return;
    w->types[type->id].is_laid_out = true;
    for (uint32_t i = 0; i < type->count; i++) mark_laid_out(w, type->members[i].type);
}

// Where member `index` starts, with the struct's end standing for one past the last.
static uint32_t member_offset(const Type *type, uint32_t index) {
    return index < type->count ? type->members[index].offset : type->size;
}

bool is_packed_member(const Type *type, uint32_t index) {
    const Member *member = &type->members[index];
    return member->type->kind == TYPE_VECTOR && member->type->count == 3 &&
           member->type->scalar != SCALAR_BOOL &&
           member_offset(type, index + 1) - member->offset < member->type->alignment;
}

static uint32_t member_alignment(CWriter *w, const Type *type, uint32_t index) {
    if (index == type->count) return w->types[type->id].alignment;
    const Type *member = type->members[index].type;
    if (is_msl(w) && is_packed_member(type, index)) return member->stride;
    while (member->kind == TYPE_ARRAY) member = member->element;
    return member->kind == TYPE_STRUCT ? w->types[member->id].alignment : member->alignment;
}

static uint32_t member_end(const CWriter *w, const Type *type, uint32_t index) {
    const Member *member = &type->members[index];
    bool is_rounded =
        is_msl(w) && member->type->kind == TYPE_VECTOR && !is_packed_member(type, index);
    return member->offset + (is_rounded ? member->type->alignment : member->type->size);
}

// The bytes to fill before member `index`, or before the end.
static uint32_t padding_before(CWriter *w, const Type *type, uint32_t index) {
    if (!index || !w->types[type->id].is_laid_out) return 0;
    if (index == type->count && type->flags & TYPE_RUNTIME_SIZED) return 0;
    uint32_t end = member_end(w, type, index - 1), offset = member_offset(type, index);
    return align_up(end, member_alignment(w, type, index)) == offset ? 0 : offset - end;
}

static void print_padding(CWriter *w, const Type *type, uint32_t index) {
    Printer *p = &w->printer;
    uint32_t bytes = padding_before(w, type, index);
    if (!bytes) return;
    w->types[type->id].is_padded = true;
    uint32_t offset = member_offset(type, index);
    const Type *unit = (offset | bytes) % 4 ? F16_TYPE : U32_TYPE;
    if (is_msl(w)) {
        print_line(p, "char _pad%u[%u];", index, bytes);
    } else if (bytes >= 16) {
        print_line(p, "%t _pad%u[%u];", unit, index, bytes / unit->size);
    } else {
        // The struct may be in a uniform block too, where an array would have a stride of 16.
        for (uint32_t at = offset - bytes; at < offset; at += unit->size)
            print_line(p, "%t _pad_at%u;", unit, at);
    }
}

// ---- Structs

static void name_members(CWriter *w, const Type *type) {
    TypeInfo *info = &w->types[type->id];
    if (info->members) return;
    for (uint32_t i = 0; i < type->count; i++) {
        const Type *member = type->members[i].type;
        spelling_of(&w->printer, member->flags & TYPE_RUNTIME_SIZED ? member->element : member);
        info->alignment = MAX(info->alignment, member_alignment(w, type, i));
    }
    info->members = ARENA_NEW(w->printer.arena, const char *, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        info->members[i] = type->result ? type->members[i].name
                                        : name_local(&w->member_namer, type->members[i].name);
    scope_end(&w->member_namer, 0);
}

const char *c_member_name(CWriter *w, const Type *type, uint32_t index) {
    name_members(w, type);
    return w->types[type->id].members[index];
}

void print_members(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    p->indentation++;
    for (uint32_t i = 0; i < type->count; i++) {
        const Type *member = type->members[i].type;
        const char *name = c_member_name(w, type, i);
        print_padding(w, type, i);
        if (member->flags & TYPE_RUNTIME_SIZED)
            print_line(p, is_msl(w) ? "%t %s[1];" : "%t %s[];", member->element, name);
        else
            print_line(p, is_msl(w) && is_packed_member(type, i) ? "packed_%t %s;" : "%t %s;",
                       member, name);
    }
    print_padding(w, type, type->count);
    p->indentation--;
}

static void assert_layout(CWriter *w, const Type *type, const char *name) {
    Printer *p = &w->printer;
    if (!(type->flags & TYPE_RUNTIME_SIZED))
        print_line(p, "static_assert(sizeof(%s) == %u, \"\");", name, type->size);
    for (uint32_t i = 1; i < type->count; i++)
        print_line(p, "static_assert(__builtin_offsetof(%s, %s) == %u, \"\");", name,
                   c_member_name(w, type, i), type->members[i].offset);
}

static const char *declare_struct(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    name_members(w, type);
    // Everything in namespace metal starts in lower case, and could make such a name ambiguous.
    const char *hint = type->name ? type->name : "Struct";
    if (is_msl(w) && (hint[0] < 'A' || hint[0] > 'Z')) hint = JOIN(w, hint, "_type");
    const char *name = name_global(&p->namer, hint);
    // A member of this name would hide the type from the members after it.
    name_exactly(&w->member_namer, name);

    Suspended suspended = begin_declaration(p);
    print_line(p, "struct %s {", name);
    print_members(w, type);
    print_line(p, "};");
    if (is_msl(w) && w->types[type->id].is_laid_out) assert_layout(w, type, name);
    end_declaration(p, suspended);
    return name;
}

const char *c_type_name(Printer *p, const Type *type) {
    CWriter *w = c_writer_of(p);
    return type->kind == TYPE_STRUCT ? declare_struct(w, type) : w->dialect->type_name(w, type);
}

// ---- Arrays and structs from their parts

static const char *helper_name(CWriter *w, const char *verb, const Type *type) {
    return name_global(&w->printer.namer, JOIN(w, verb, spelling_of(&w->printer, type)));
}

// HLSL has no constructors for these, and GLSL's would want the padding too.
static const char *maker(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    TypeInfo *info = &w->types[type->id];
    w->called_helper = true;
    if (info->maker) return info->maker;
    info->maker = helper_name(w, "make_", type);
    Suspended suspended = begin_declaration(p);
    print_format(p, "%t %s(", type, info->maker);
    for (uint32_t i = 0; i < type->count; i++)
        print_format(p, i ? ", %t _%u" : "%t _%u", type_part(type, i), i);
    print_format(p, ") {\n    %t _made;\n", type);
    for (uint32_t i = 0; i < type->count; i++) {
        if (type->kind == TYPE_ARRAY)
            print_line(p, "    _made[%u] = _%u;", i, i);
        else
            print_line(p, "    _made.%s = _%u;", c_member_name(w, type, i), i);
    }
    print(p, "    return _made;\n}\n");
    end_declaration(p, suspended);
    return info->maker;
}

// Returns the text that closes it. `in_braces` asks for an initialiser list where there is one.
static const char *open_composite(CWriter *w, const Type *type, bool in_braces) {
    Printer *p = &w->printer;
    const char *name = spelling_of(p, type);
    bool is_aggregate = type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
    if (is_aggregate && is_msl(w)) {
        print_format(p, type->kind == TYPE_ARRAY ? "%s{{" : "%s{", name);
        return type->kind == TYPE_ARRAY ? "}}" : "}";
    }
    if (is_aggregate && is_hlsl(w) && in_braces) {
        print(p, "{");
        return "}";
    }
    bool needs_maker = is_aggregate && (is_hlsl(w) || w->types[type->id].is_padded);
    print(p, needs_maker ? maker(w, type) : name);
    print(p, "(");
    return ")";
}

static void separate_part(CWriter *w, const Type *type, uint32_t index) {
    if (index) print(&w->printer, ", ");
    if (is_msl(w) && type->kind == TYPE_STRUCT && padding_before(w, type, index))
        print(&w->printer, "{}, ");
}

void print_construction(CWriter *w, const Inst *inst) {
    const char *closing = open_composite(w, inst->type, false);
    for (uint32_t i = 0; i < inst->count; i++) {
        separate_part(w, inst->type, i);
        print_implied(&w->printer, operand(&w->printer, inst, i), LOOSEST);
    }
    print(&w->printer, closing);
}

// ---- Constants

static Precedence print_scalar(CWriter *w, const Constant *constant, bool implied) {
    Printer *p = &w->printer;
    Scalar scalar = constant->type->scalar;
    if (is_float(scalar)) {
        spelling_of(p, constant->type);  // which asks for the extension that it may need
        print_real(p, constant->real);
        print(p, scalar == SCALAR_F16 ? w->dialect->half_suffix : w->dialect->float_suffix);
        return signbit(constant->real) ? UNARY : PRIMARY;
    }
    if (scalar == SCALAR_BOOL) {
        print(p, constant->integer ? "true" : "false");
        return PRIMARY;
    }
    // On its own, an integer literal of HLSL may be worked with in 64 bits.
    bool is_cast = scalar == SCALAR_I32 && is_hlsl(w) && !implied;
    if (is_cast) print(p, "int(");
    if (constant->integer == INT32_MIN)
        print(p, "(-2147483647 - 1)");
    else
        text_integer(&p->text, constant->integer);
    if (is_cast || scalar == SCALAR_U32) text_char(&p->text, is_cast ? ')' : 'u');
    return constant->integer < 0 && !is_cast ? UNARY : PRIMARY;
}

static void print_zero_parts(CWriter *w, const Type *type) {
    uint32_t count = type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT ? type->count : 1;
    const char *closing = open_composite(w, type, false);
    for (uint32_t i = 0; i < count; i++) {
        separate_part(w, type, i);
        print_zero(w, type->kind == TYPE_MATRIX ? type->element->element : type_part(type, i));
    }
    print(&w->printer, closing);
}

// GLSL has no short way to write a large zero.
static const char *zero_helper(CWriter *w, const Type *type) {
    Printer *p = &w->printer;
    TypeInfo *info = &w->types[type->id];
    if (info->zero) return info->zero;
    info->zero = helper_name(w, "zero_", type);
    Suspended suspended = begin_declaration(p);
    print_line(p, "%t %s() {", type, info->zero);
    if (type->kind == TYPE_ARRAY) {
        print_line(p, "    %t _zero;", type);
        print_format(p, "    for (uint _i = 0u; _i < %uu; _i++) _zero[_i] = ", type->count);
        print_zero(w, type->element);
        print(p, ";\n    return _zero");
    } else {
        print(p, "    return ");
        print_zero_parts(w, type);
    }
    print(p, ";\n}\n");
    end_declaration(p, suspended);
    return info->zero;
}

Precedence print_zero(CWriter *w, const Type *type) {
    enum { MAX_LISTED_BYTES = 64 };
    Printer *p = &w->printer;
    bool is_aggregate = type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
    if (type->kind == TYPE_SCALAR) return print_scalar(w, &(Constant){type}, true);
    if (is_hlsl(w)) {
        print_format(p, "(%t)0", type);
        return UNARY;
    }
    if (is_aggregate && is_msl(w)) {
        print_format(p, "%t{}", type);
    } else if (is_aggregate && type->size > MAX_LISTED_BYTES) {
        print_format(p, "%s()", zero_helper(w, type));
        w->called_helper = true;
    } else {
        print_zero_parts(w, type);
    }
    return PRIMARY;
}

static Precedence print_part(CWriter *w, const Constant *constant, bool is_part, bool in_braces);

static void print_parts(CWriter *w, const Constant *constant, bool in_braces) {
    const Type *type = constant->type;
    if (type->kind == TYPE_SUBGROUP_MATRIX) {
        print_format(&w->printer, "make_filled_simdgroup_matrix<%t, 8, 8>(", type->element);
        print_scalar(w, constant_part(constant, 0), true);
        print(&w->printer, ")");
        return;
    }
    bool is_splat = type->kind == TYPE_VECTOR && constant->stored == 1 && !is_hlsl(w);
    const char *closing = open_composite(w, type, in_braces);
    for (uint32_t i = 0; i < (is_splat ? 1 : type->count); i++) {
        separate_part(w, type, i);
        print_part(w, constant_part(constant, i), true, in_braces);
    }
    print(&w->printer, closing);
}

// In GLSL, one that needs a helper function has to be a function itself.
static const char *declare_constant(CWriter *w, const Constant *constant) {
    Printer *p = &w->printer;
    const Type *type = constant->type;
    bool called_before = w->called_helper;
    w->called_helper = false;
    Suspended suspended = begin_declaration(p);
    if (constant->is_zero)
        print_zero(w, type);
    else
        print_parts(w, constant, true);
    const char *value = end_string(p, suspended);
    const char *name = name_global(&p->namer, type->kind == TYPE_ARRAY ? "table" : "record");

    suspended = begin_declaration(p);
    if (w->called_helper && is_glsl(w)) {
        print_line(p, "%t %s() {\n    return %s;\n}", type, name, value);
        name = JOIN(w, name, "()");
    } else {
        const char *qualifier = is_msl(w) ? "constant" : is_hlsl(w) ? "static const" : "const";
        print_line(p, "%s %t %s = %s;", qualifier, type, name, value);
    }
    end_declaration(p, suspended);
    w->called_helper = called_before;
    return name;
}

static Precedence print_part(CWriter *w, const Constant *constant, bool is_part, bool in_braces) {
    if (constant->type->kind == TYPE_SCALAR) return print_scalar(w, constant, true);
    // DXC cannot take a part of a cast.
    const Inst *user = w->printer.current;
    bool is_base =
        is_hlsl(w) && !is_part && user && (user->op == OP_INDEX || user->op == OP_MEMBER);
    if (constant->is_zero && !is_base) return print_zero(w, constant->type);
    if (!constant->is_zero && !is_large_constant(constant, is_part)) {
        print_parts(w, constant, in_braces);
        return PRIMARY;
    }
    const char **name = &w->constant_names[constant->id];
    if (!*name) *name = declare_constant(w, constant);
    w->called_helper |= strchr(*name, '(') != NULL;
    print(&w->printer, *name);
    return PRIMARY;
}

Precedence print_c_constant(CWriter *w, const Constant *constant, bool implied) {
    if (constant->type->kind == TYPE_SCALAR) return print_scalar(w, constant, implied);
    return print_part(w, constant, false, false);
}
