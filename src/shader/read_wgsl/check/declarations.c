// WGSL, "Variable and Value Declarations". A declaration whose type is written keeps that type
// despite a faulty initializer, so that its uses are still checked.
#include "shader/read_wgsl/check/checker.h"

enum { LARGEST_OVERRIDE_ID = 65535 };

// The written type or else the initializer's. Sets `sound` when both are without error.
static const Type *check_type_and_initializer(Checker *checker, DeclarationId id, bool *sound) {
    const Declaration *syntax = declaration_in(checker, id);
    const Type *type = NULL;
    if (syntax->type) {
        type = check_type(checker, syntax->type);
        *sound = syntax->value ? check_value_as(checker, syntax->value, type) : type != NULL;
        return type;
    }
    if (syntax->value) {
        check_expression(checker, syntax->value);
        type = syntax->kind == DECLARATION_CONST ? as_value(checker, syntax->value)
                                                 : as_concrete_value(checker, syntax->value);
    } else {
        error_in(checker, id, "'%s' needs a type or an initializer",
                 declaration_name(checker->tree, id));
    }
    *sound = type != NULL;
    return type;
}

static void declare_const(Checker *checker, DeclarationId id) {
    NodeId value = declaration_in(checker, id)->value;
    if (require_stage(checker, value, FACT_CONSTANT, "the initializer of a 'const'"))
        checker->declared[id] =
            (Fact){checker->facts[value].type, {checker->facts[value].value}, FACT_CONSTANT};
}

static bool check_override_id(Checker *checker, DeclarationId id, int32_t *number) {
    NodeId attribute =
        gather_attributes(checker, id, ATTRIBUTE_BIT(ID), "an override").of[ATTRIBUTE_ID];
    *number =
        attribute ? (int32_t)attribute_integer(checker, attribute, 0, LARGEST_OVERRIDE_ID) : -1;
    REQUIRE(checker, attribute, *number < 0 || !is_repeat(checker, 0, (uint32_t)*number),
            "@id(%d) is used twice", *number);
    return true;
}

static bool declare_override(Checker *checker, DeclarationId id, const Type *type) {
    const Declaration *syntax = declaration_in(checker, id);
    Override override = {.name = module_string(checker, syntax->name),
                         .span = declaration_span(checker->tree, id),
                         .initial = checker->facts[syntax->value].value};
    if (type->kind != TYPE_SCALAR || !(type->flags & TYPE_CONSTRUCTIBLE))
        return error_in(checker, id, "an override must be a scalar, not '%s'",
                        spelling(checker, type));
    if (!require_stage(checker, syntax->value, FACT_OVERRIDE, "the initializer of an override") ||
        !check_override_id(checker, id, &override.id))
        return false;

    Inst inst = {.op = OP_OVERRIDE,
                 .literal = checker->module->overrides.count,
                 .source = syntax->offset,
                 .type = type,
                 .name = override.name};
    override.value = emit_inst(&checker->override_code, inst, NULL);
    ARRAY_PUSH(checker->module->arena, &checker->module->overrides, override);
    checker->declared[id] = (Fact){type, {override.value}, FACT_OVERRIDE};
    return true;
}

// ---- Variables

static bool check_variable_memory(Checker *checker, DeclarationId id, const Type *type,
                                  Memory *memory) {
    const Declaration *syntax = declaration_in(checker, id);
    NodeList arguments = tree_list(checker->tree, syntax->template_arguments);
    *memory = (Memory){SPACE_FUNCTION, ALBA_ACCESS_READ_WRITE};
    if (!arguments.count && syntax->global) {
        *memory = (Memory){SPACE_HANDLE, ALBA_ACCESS_READ};
        return is_handle(type) ||
               error_in(checker, id,
                        "a module-scope 'var' needs an address space, as in 'var<private>', unless "
                        "it is a texture or a sampler");
    }
    if (arguments.count) {
        REQUIRE(checker, arguments.items[2], arguments.count <= 2,
                "too many template arguments for 'var'");
        for (uint32_t i = 0; i < arguments.count; i++)
            check_expression(checker, arguments.items[i]);
        NodeId access = arguments.count > 1 ? arguments.items[1] : 0;
        if (!check_memory(checker, arguments.items[0], access, memory)) return false;
        REQUIRE(checker, arguments.items[0], !syntax->global == (memory->space == SPACE_FUNCTION),
                "a '%s' variable must be declared %s", space_name(memory->space),
                syntax->global ? "inside a function" : "at module scope");
    }
    const char *fault = store_type_fault(type, *memory, false);
    return !fault || error_in(checker, id, "'%s' memory cannot hold '%s': %s",
                              space_name(memory->space), spelling(checker, type), fault);
}

static bool check_binding(Checker *checker, DeclarationId id, Global *global) {
    bool is_resource = global_has_binding(global);
    uint32_t allowed = is_resource ? ATTRIBUTE_BIT(GROUP) | ATTRIBUTE_BIT(BINDING) : 0;
    AttributeSet set = gather_attributes(checker, id, allowed, "this variable");
    if (!is_resource) return true;
    if (!set.of[ATTRIBUTE_GROUP] || !set.of[ATTRIBUTE_BINDING])
        return error_in(checker, id, "the resource '%s' needs @group and @binding", global->name);
    int64_t group = attribute_integer(checker, set.of[ATTRIBUTE_GROUP], 0, UINT32_MAX);
    int64_t binding = attribute_integer(checker, set.of[ATTRIBUTE_BINDING], 0, UINT32_MAX);
    global->group = (uint32_t)group;
    global->binding = (uint32_t)binding;
    return group >= 0 && binding >= 0;
}

static bool declare_global(Checker *checker, DeclarationId id, Fact fact) {
    const Declaration *syntax = declaration_in(checker, id);
    REQUIRE(checker, syntax->value, !syntax->value || fact.space == SPACE_PRIVATE,
            "only 'private' and 'function' variables can have an initializer");
    if (!require_stage(checker, syntax->value, FACT_OVERRIDE,
                       "the initializer of a module-scope variable"))
        return false;

    Global global = {.name = module_string(checker, syntax->name),
                     .span = declaration_span(checker->tree, id),
                     .type = fact.type,
                     .initial = checker->facts[syntax->value].value};
    if (fact.space == SPACE_HANDLE)
        fact.kind = FACT_RUNTIME;
    else
        global.type = type_pointer(checker->module, fact.space, fact.type, fact.access);
    if (!check_binding(checker, id, &global)) return false;
    fact.value = module_add_global(checker->module, global);
    checker->declared[id] = fact;
    return true;
}

static void declare_variable(Checker *checker, DeclarationId id, const Type *type) {
    Memory memory;
    if (!check_variable_memory(checker, id, type, &memory)) return;
    Fact fact = {
        .type = type, .kind = FACT_REFERENCE, .space = memory.space, .access = memory.access};
    if (declaration_in(checker, id)->global)
        declare_global(checker, id, fact);
    else
        checker->declared[id] = fact;
}

void check_value_declaration(Checker *checker, DeclarationId id) {
    bool sound;
    const Type *type = check_type_and_initializer(checker, id, &sound);
    if (!type) return;
    switch (declaration_in(checker, id)->kind) {
    case DECLARATION_VAR: declare_variable(checker, id, type); break;
    case DECLARATION_OVERRIDE: declare_override(checker, id, type); break;
    case DECLARATION_LET:
        // A `let` can hold any value, so a sound initializer vouches for the type.
        if (sound || type->flags & TYPE_CONSTRUCTIBLE)
            checker->declared[id] = (Fact){.type = type, .kind = FACT_RUNTIME};
        break;
    default:
        if (sound) declare_const(checker, id);
    }
}

void check_assertion(Checker *checker, NodeId condition) {
    if (check_value_as(checker, condition, BOOL_TYPE) &&
        require_stage(checker, condition, FACT_CONSTANT, "the condition of 'const_assert'") &&
        !constant_at(checker, condition)->integer)
        error_at(checker, condition, "const assertion failed: %s", quote(checker, condition));
}
