// Checks the module-scope declarations, each after those that it uses.
#include "shader/read_wgsl/check/checker.h"

const char *module_string(Checker *checker, NameId name) {
    return name_copy(&checker->tree->names, name, checker->module->arena);
}

static void check_alias(Checker *checker, DeclarationId id) {
    const Type *type = check_type(checker, declaration_in(checker, id)->type);
    if (type) checker->declared[id] = (Fact){.type = type, .kind = FACT_TYPE};
}

static void check_global(Checker *checker, DeclarationId id) {
    const Declaration *syntax = declaration_in(checker, id);
    bool takes_attributes = syntax->kind == DECLARATION_FUNCTION ||
                            syntax->kind == DECLARATION_VAR || syntax->kind == DECLARATION_OVERRIDE;
    if (!takes_attributes && syntax->attributes)
        gather_attributes(checker, id, 0, "this declaration");
    switch (syntax->kind) {
    case DECLARATION_FUNCTION: check_function(checker, id); break;
    case DECLARATION_STRUCT: check_struct(checker, id); break;
    case DECLARATION_ALIAS: check_alias(checker, id); break;
    case DECLARATION_ASSERT: check_assertion(checker, syntax->value); break;
    default: check_value_declaration(checker, id); break;
    }
}

bool check_program(Program *program) {
    Module *module = program->module;
    Tree *tree = &program->tree;
    program->facts = ARENA_NEW(program->scratch, Fact, tree->nodes.count);
    program->declared = ARENA_NEW(program->scratch, Fact, tree->declarations.count);
    Checker checker = {.program = program,
                       .module = module,
                       .scratch = program->scratch,
                       .tree = tree,
                       .nodes = tree->nodes.items,
                       .facts = program->facts,
                       .declared = program->declared,
                       .globals = ARENA_NEW(program->scratch, GlobalState, tree->globals.count),
                       .override_code = builder_make(module, &module->override_code)};
    module->extensions = tree->extensions;
    module->relaxed_rules = tree->relaxed_rules;

    U32Array order = order_globals(&checker);
    ARRAY_EACH(id, &order) check_global(&checker, *id);
    check_static_uses(&checker);
    return module->diagnostics->status == ALBA_OK;
}
