// Lists the subgroup matrix shapes that a pipeline uses, for the runtime to hold against the
// device.
#include "shader/passes/passes.h"

typedef struct {
    const Compilation *compilation;
    bool *seen_types;  // by id
    Map seen_products;
    ARRAY(AlbaMatrixType) types;
    ARRAY(AlbaMatrixProduct) products;
} Lister;

static void list_type(Lister *lister, const Type *type) {
    if (type && type->kind == TYPE_POINTER) type = type->element;
    if (!type || !(type->flags & TYPE_HAS_SUBGROUP_MATRIX) || lister->seen_types[type->id]) return;
    lister->seen_types[type->id] = true;
    if (type->kind == TYPE_SUBGROUP_MATRIX) {
        AlbaMatrixType matrix = {type->matrix.use, type->scalar, type->count, type->matrix.rows};
        ARRAY_PUSH(lister->compilation->output_arena, &lister->types, matrix);
        return;
    }
    uint32_t parts = type->kind == TYPE_STRUCT ? type->count : 1;
    for (uint32_t i = 0; i < parts; i++) list_type(lister, type_part(type, i));
}

static void list_product(Lister *lister, const Type *left, const Type *result) {
    uint64_t key = (uint64_t)left->id << 32 | result->id;
    if (map_get(&lister->seen_products, key)) return;
    map_put(lister->compilation->module->arena, &lister->seen_products, key, true);
    AlbaMatrixProduct product = {left->scalar, result->scalar, .m = result->matrix.rows,
                                 .n = result->count, .k = left->count};
    ARRAY_PUSH(lister->compilation->output_arena, &lister->products, product);
}

static void list_inst(Lister *lister, const Code *code, const Inst *inst) {
    const Module *module = lister->compilation->module;
    const Value *operands = operands_of(code, inst);
    list_type(lister, inst->type);
    for (uint32_t i = 0; i < inst->count; i++)
        list_type(lister, value_type(module, code, operands[i]));
    if (inst->op == OP_SUBGROUP_MATRIX_MULTIPLY ||
        inst->op == OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE)
        list_product(lister, value_type(module, code, operands[0]), inst->type);
}

void list_subgroup_matrices(const Compilation *compilation) {
    const Module *module = compilation->module;
    if (!(module->extensions & ALBA_EXTENSION_SUBGROUP_MATRIX)) return;
    Lister lister = {compilation, ARENA_NEW(module->arena, bool, type_id_limit(module))};
    ARRAY_EACH(function, &module->functions) {
        const Code *code = &(*function)->code;
        ARRAY_EACH(inst, &code->insts) list_inst(&lister, code, inst);
    }
    AlbaOutput *output = compilation->output;
    output->matrix_types = lister.types.items;
    output->matrix_type_count = lister.types.count;
    output->matrix_products = lister.products.items;
    output->matrix_product_count = lister.products.count;
}
