// WGSL, "Constructor Built-in Functions". Without a template list, `vecN`, `matCxR` and `array`
// first infer their type from the arguments; then every constructor is checked against its type.
#include "shader/read_wgsl/check/predeclared.h"

static const Type *type_at(const Checker *checker, NodeList arguments, uint32_t index) {
    return checker->facts[arguments.items[index]].type;
}

static bool no_match(Checker *checker, NodeId node, NodeList arguments, const char *takes) {
    const char *callee = quote(checker, checker->nodes[node].call.callee);
    error_at(checker, node, "no matching constructor for %s(%s)", callee,
             argument_types(checker, arguments));
    report(checker->module->diagnostics, ALBA_NOTE, (Span){0}, "'%s' takes %s", callee, takes);
    return false;
}

static const char vector_forms[] =
    "one scalar, one vector of its size, or scalars and vectors of its component type that fill it";
static const char matrix_forms[] =
    "one matrix of its shape, all its columns, or all its components, as f32 or f16";

// ---- Inference

// The scalar type that all the arguments' components convert to, or NULL.
static const Type *common_scalar(Checker *checker, NodeList arguments) {
    const Type *common = type_scalar(SCALAR_ABSTRACT_INT);
    for (uint32_t i = 0; common && i < arguments.count; i++) {
        const Type *type = type_at(checker, arguments, i);
        if (type->kind > TYPE_MATRIX) return NULL;
        common = i ? common_type(common, type_scalar(type->scalar)) : type_scalar(type->scalar);
    }
    return common;
}

static const Type *infer_array(Checker *checker, NodeId node, NodeList arguments) {
    REQUIRE(checker, node, arguments.count, "an array's type cannot be inferred from no elements");
    const Type *element = type_at(checker, arguments, 0);
    for (uint32_t i = 1; i < arguments.count; i++) {
        const Type *next = type_at(checker, arguments, i), *common = common_type(element, next);
        REQUIRE(checker, arguments.items[i], common,
                "an array's elements must have one type, but '%s' follows '%s'",
                spelling(checker, next), spelling(checker, element));
        element = common;
    }
    REQUIRE(checker, node, element->flags & TYPE_CONSTRUCTIBLE,
            "an array's elements cannot have type '%s'", spelling(checker, element));
    const Type *type = type_array(checker->module, element, arguments.count);
    return check_type_limits(checker, node_span(checker->tree, node), type) ? type : NULL;
}

static const Type *infer_type(Checker *checker, NodeId node, NodeList arguments) {
    NodeId callee = checker->nodes[node].call.callee;
    const Predeclared *row = predeclared_of(&checker->facts[callee]);
    if (row->kind == PREDECLARED_ARRAY) return infer_array(checker, node, arguments);

    bool is_matrix = row->kind == PREDECLARED_MATRIX;
    const Type *scalar = common_scalar(checker, arguments);
    if (scalar && is_matrix) scalar = common_type(scalar, type_scalar(SCALAR_ABSTRACT_FLOAT));
    if (!scalar || (is_matrix && !arguments.count)) {
        no_match(checker, node, arguments, is_matrix ? matrix_forms : vector_forms);
        return NULL;
    }
    return is_matrix ? type_matrix(scalar->scalar, row->columns, row->rows)
                     : type_vector(scalar->scalar, row->columns);
}

// ---- Matching. Each converts the arguments and says how they combine.

static bool convert_components(Checker *checker, NodeList arguments, Scalar scalar) {
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *type = type_at(checker, arguments, i);
        if (type->scalar == scalar) continue;
        if (!convert(checker, arguments.items[i], type_vector(scalar, type->count))) return false;
    }
    return true;
}

static bool match_vector(Checker *checker, NodeId node, const Type *type, NodeList arguments) {
    uint32_t components = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *argument = type_at(checker, arguments, i);
        if (!is_scalar_or_vector(argument)) return no_match(checker, node, arguments, vector_forms);
        components += argument->count;
    }
    if (components != type->count && components != 1)
        return no_match(checker, node, arguments, vector_forms);
    return convert_components(checker, arguments, type->scalar);
}

static bool match_matrix(Checker *checker, NodeId node, const Type *type, NodeList arguments) {
    const Type *part = arguments.count == type->count ? type->element : type->element->element;
    bool fits = part == type->element || arguments.count == type->count * type->element->count;
    for (uint32_t i = 0; fits && i < arguments.count; i++)
        fits = converts_to(type_at(checker, arguments, i), part);
    return fits ? convert_components(checker, arguments, type->scalar)
                : no_match(checker, node, arguments, matrix_forms);
}

// An array or a struct.
static bool match_parts(Checker *checker, NodeId node, const Type *type, NodeList arguments) {
    REQUIRE(checker, node, arguments.count == type->count, "'%s' has %u %s, but is given %u",
            spelling(checker, type), type->count, type->kind == TYPE_ARRAY ? "elements" : "members",
            arguments.count);
    REQUIRE(checker, node, arguments.count <= LIMIT_CONSTRUCTOR_ELEMENTS,
            "the constructor has more than %d elements, which is the limit",
            LIMIT_CONSTRUCTOR_ELEMENTS);
    bool sound = true, is_constant = true;
    for (uint32_t i = 0; i < arguments.count; i++) {
        sound &= convert(checker, arguments.items[i], type_part(type, i));
        is_constant &= checker->facts[arguments.items[i]].kind != FACT_RUNTIME;
    }
    REQUIRE(checker, node, !is_constant || type->size / 4 <= LIMIT_CONSTANT_SCALARS,
            "this constant has more than %d scalars, which is the limit", LIMIT_CONSTANT_SCALARS);
    return sound;
}

static bool match_subgroup_matrix(Checker *checker, NodeId node, const Type *type,
                                  NodeList arguments) {
    if (arguments.count != 1) return no_match(checker, node, arguments, "one scalar or nothing");
    const Type *scalar = type->scalar == SCALAR_I8   ? I32_TYPE
                         : type->scalar == SCALAR_U8 ? U32_TYPE
                                                     : type->element;
    return convert(checker, arguments.items[0], scalar);
}

static bool match_arguments(Checker *checker, NodeId node, const Type *type, NodeList arguments) {
    switch (type->kind) {
    case TYPE_SCALAR: return no_match(checker, node, arguments, "one scalar or nothing");
    case TYPE_VECTOR: return match_vector(checker, node, type, arguments);
    case TYPE_MATRIX: return match_matrix(checker, node, type, arguments);
    case TYPE_SUBGROUP_MATRIX: return match_subgroup_matrix(checker, node, type, arguments);
    default: return match_parts(checker, node, type, arguments);
    }
}

// ---- Constructing

// Whether `T(e)` converts `e`, whatever their scalars.
static bool has_same_shape(const Type *a, const Type *b) {
    if (a->kind > TYPE_MATRIX || a->kind != b->kind || a->count != b->count) return false;
    return a->kind != TYPE_MATRIX || a->element->count == b->element->count;
}

static bool construct(Checker *checker, NodeId node, const Type *type, NodeList arguments) {
    Fact *fact = &checker->facts[node];
    Op op = OP_CONSTRUCT;
    if (arguments.count == 1 && has_same_shape(type, type_at(checker, arguments, 0))) {
        const Fact *argument = &checker->facts[arguments.items[0]];
        // `array<T, i32(n)>` is not the type `array<T, n>`, so an override is converted anyway.
        if (argument->type == type && argument->kind != FACT_OVERRIDE) {
            *fact = (Fact){type, {argument->value}, argument->kind, .detail = OP_NONE};
            return true;
        }
        op = OP_CONVERT;
    } else if (arguments.count && !match_arguments(checker, node, type, arguments)) {
        return false;
    }

    if (type->flags & TYPE_HAS_SUBGROUP_MATRIX) {
        *fact = (Fact){.type = type, .kind = FACT_RUNTIME};
    } else if (!arguments.count) {
        set_constant(checker, node, constant_zero(checker->module, type));
    } else if (!apply(checker, node, &(Application){op, 0, type, arguments})) {
        return false;
    }
    fact->detail = op;
    return true;
}

bool check_constructor(Checker *checker, NodeId node) {
    NodeId callee = checker->nodes[node].call.callee;
    NodeList arguments = tree_list(checker->tree, checker->nodes[node].call.arguments);
    const Fact *named = &checker->facts[callee];
    const Type *type =
        named->kind == FACT_TYPE ? named->type : infer_type(checker, node, arguments);
    if (!type) return false;
    REQUIRE(checker, callee, type->flags & TYPE_CONSTRUCTIBLE, "'%s' is not constructible",
            spelling(checker, type));
    return construct(checker, node, type, arguments);
}
