// One pass over the functions, callees first, finds how each uses its pointer parameters and
// settles every clash between two arguments. A clash between an argument and a module-scope
// variable needs the callee's accesses through all its calls. Those are worked out afterwards, for
// just the variables that could clash, 64 at a time.
#include "shader/read_wgsl/aliasing.h"

// A step of a function's body: an access to a module-scope variable, or else a call.
typedef struct {
    uint32_t function, callee;
    DeclarationId variable;
    AlbaAccess access;
} Step;

// A pointer into a module-scope variable as an argument, and what the callee does through it.
typedef struct {
    NodeId call, argument;
    DeclarationId variable;
    AlbaAccess access;
} Loan;

typedef struct {
    DeclarationId root;  // of a `let`
    uint8_t access;      // AlbaAccess, of a pointer parameter within its function
    bool is_lent;        // of a module-scope variable
    uint32_t number;     // of a variable that may clash with its own loan, from 1
    // The latest call that had it as a root, the argument, and the callee's access so far.
    NodeId call, argument;
    uint8_t call_access;
} Identifier;

typedef struct {
    const Program *program;
    Identifier *names;  // by DeclarationId
    uint32_t function;
    ARRAY(Step) steps;
    ARRAY(Loan) loans;
} Aliases;

static bool is_pointer(const Fact *fact) {
    return fact->kind == FACT_RUNTIME && fact->type->kind == TYPE_POINTER;
}

// WGSL, "Root Identifier", of a reference or a pointer.
static DeclarationId root_of(const Aliases *aliases, NodeId view) {
    const Program *program = aliases->program;
    const Node *node = node_at(program, view);
    while (node->kind != NODE_DECLARED) {
        // An object or operand has the place of `left`.
        node = node_at(program, node->kind == NODE_CALL
                                    ? tree_list(&program->tree, node->call.arguments).items[0]
                                    : node->binary.left);
    }
    DeclarationId id = node->declared.id;
    return aliases->names[id].root ? aliases->names[id].root : id;
}

// 0 for any value but a pointer.
static DeclarationId pointer_root_of(const Aliases *aliases, NodeId value) {
    return is_pointer(&aliases->program->facts[value]) ? root_of(aliases, value) : 0;
}

static bool clashes(uint32_t a, uint32_t b) { return a && b && ((a | b) & ALBA_ACCESS_WRITE); }

static bool is_mutable_global(const Program *program, DeclarationId id) {
    return declaration_of(program, id)->global && program->declared[id].access != ALBA_ACCESS_READ;
}

static void add_access(Aliases *aliases, DeclarationId root, AlbaAccess access) {
    aliases->names[root].access |= access;
    if (access && is_mutable_global(aliases->program, root))
        ARRAY_PUSH(aliases->program->scratch, &aliases->steps,
                   (Step){aliases->function, .variable = root, .access = access});
}

static const char *callee_name(const Program *program, NodeId call) {
    return declaration_name(&program->tree, callee_of(program, node_at(program, call)));
}

// ---- Each function

static void pass_pointer(Aliases *aliases, Loan loan) {
    const Program *program = aliases->program;
    Identifier *root = &aliases->names[loan.variable];
    if (root->call != loan.call) root->call_access = 0;
    if (clashes(root->call_access, loan.access)) {
        report_error(program->module->diagnostics, node_span(&program->tree, loan.argument),
                     "aliased pointer arguments: two point into '%s', and '%s' writes through one",
                     declaration_name(&program->tree, loan.variable),
                     callee_name(program, loan.call));
        report(program->module->diagnostics, ALBA_NOTE, node_span(&program->tree, root->argument),
               "the other argument is here");
    }
    root->call = loan.call;
    root->argument = loan.argument;
    root->call_access |= loan.access;

    add_access(aliases, loan.variable, loan.access);
    if (!is_mutable_global(program, loan.variable)) return;
    root->is_lent = true;
    ARRAY_PUSH(program->scratch, &aliases->loans, loan);
}

static void scan_function_call(Aliases *aliases, NodeId call, NodeList arguments) {
    const Program *program = aliases->program;
    DeclarationId callee = callee_of(program, node_at(program, call));
    ARRAY_PUSH(program->scratch, &aliases->steps,
               (Step){aliases->function, program->declared[callee].function});
    for (uint32_t i = 0; i < arguments.count; i++) {
        Loan loan = {call, arguments.items[i], pointer_root_of(aliases, arguments.items[i]),
                     aliases->names[callee + 1 + i].access};
        if (loan.variable && loan.access) pass_pointer(aliases, loan);
    }
}

// What a builtin does through the pointer in its first argument.
static AlbaAccess builtin_access(Op op) {
    if (op == OP_ATOMIC_LOAD || op == OP_WORKGROUP_UNIFORM_LOAD) return ALBA_ACCESS_READ;
    return (op_has(op, READS) ? ALBA_ACCESS_READ : 0) |
           (op_has(op, HAS_EFFECT) ? ALBA_ACCESS_WRITE : 0);
}

static void scan_call(Aliases *aliases, NodeId call) {
    const Program *program = aliases->program;
    NodeList arguments = tree_list(&program->tree, node_at(program, call)->call.arguments);
    Op op = program->facts[call].detail;
    if (op == OP_CALL)
        scan_function_call(aliases, call, arguments);
    else if (op_has(op, READS | HAS_EFFECT) && arguments.count)
        add_access(aliases, pointer_root_of(aliases, arguments.items[0]), builtin_access(op));
}

static void scan_accesses(Aliases *aliases, NodeId at) {
    const Node *node = node_at(aliases->program, at);
    if (aliases->program->facts[at].is_loaded)
        add_access(aliases, root_of(aliases, at), ALBA_ACCESS_READ);
    else if ((node->kind == NODE_ASSIGN || node->kind == NODE_UPDATE) && node->binary.left)
        add_access(aliases, root_of(aliases, node->binary.left), ALBA_ACCESS_WRITE);
}

static void scan_function(Aliases *aliases, DeclarationId function, bool with_accesses) {
    const Program *program = aliases->program;
    const GlobalSyntax *syntax = global_syntax(program, function);
    aliases->function = program->declared[function].function;
    for (DeclarationId id = function; id < syntax->end_declaration; id++)
        if (declaration_of(program, id)->kind == DECLARATION_LET)
            aliases->names[id].root = pointer_root_of(aliases, declaration_of(program, id)->value);

    const Node *nodes = program->tree.nodes.items;
    for (NodeId at = syntax->first_node, end = syntax->end_node; at < end; at++) {
        if (nodes[at].kind == NODE_CALL)
            scan_call(aliases, at);
        else if (with_accesses)
            scan_accesses(aliases, at);
    }
}

// ---- Module-scope variables

// Of one function, with a bit for each variable of a batch.
typedef struct {
    uint64_t read, written;
} Accesses;

static uint32_t called_function(const Program *program, NodeId call) {
    return program->declared[callee_of(program, node_at(program, call))].function;
}

// Numbers the lent variables that are also used by name while any loan lasts, and counts them.
static uint32_t number_suspects(Aliases *aliases) {
    const Program *program = aliases->program;
    bool *is_borrowing = ARENA_NEW(program->scratch, bool, program->functions.count);
    ARRAY_EACH(loan, &aliases->loans) is_borrowing[called_function(program, loan->call)] = true;
    uint32_t count = 0;
    for (uint32_t i = aliases->steps.count; i--;) {
        const Step *step = &aliases->steps.items[i];
        Identifier *variable = &aliases->names[step->variable];
        if (!is_borrowing[step->function]) continue;
        if (!step->variable) is_borrowing[step->callee] = true;
        if (variable->is_lent && !variable->number) variable->number = ++count;
    }
    return count;
}

static uint64_t batch_bit(const Aliases *aliases, DeclarationId variable, uint32_t batch) {
    uint32_t number = aliases->names[variable].number;
    return number && (number - 1) / 64 == batch ? UINT64_C(1) << (number - 1) % 64 : 0;
}

static void gather_accesses(const Aliases *aliases, Accesses *accesses, uint32_t batch) {
    memset(accesses, 0, aliases->program->functions.count * sizeof *accesses);
    ARRAY_EACH(step, &aliases->steps) {
        uint64_t bit = batch_bit(aliases, step->variable, batch);
        Accesses added = !step->variable                    ? accesses[step->callee]
                         : step->access & ALBA_ACCESS_WRITE ? (Accesses){.written = bit}
                                                            : (Accesses){.read = bit};
        accesses[step->function].read |= added.read;
        accesses[step->function].written |= added.written;
    }
}

static void check_loans(const Aliases *aliases, const Accesses *accesses, uint32_t batch) {
    const Program *program = aliases->program;
    ARRAY_EACH(loan, &aliases->loans) {
        uint64_t bit = batch_bit(aliases, loan->variable, batch);
        if (!bit) continue;
        Accesses direct = accesses[called_function(program, loan->call)];
        uint32_t access = direct.written & bit ? ALBA_ACCESS_WRITE
                          : direct.read & bit  ? ALBA_ACCESS_READ
                                               : 0;
        if (clashes(access, loan->access))
            report_error(program->module->diagnostics, node_span(&program->tree, loan->argument),
                         "aliased pointer argument: '%s' %s through it, and also %s '%s' by name",
                         callee_name(program, loan->call),
                         loan->access & ALBA_ACCESS_WRITE ? "writes" : "reads",
                         access == ALBA_ACCESS_WRITE ? "writes" : "reads",
                         declaration_name(&program->tree, loan->variable));
    }
}

// The address spaces that a function's pointer parameters point into, as bits.
static uint32_t parameter_spaces(const Program *program, DeclarationId function) {
    uint32_t spaces = 0;
    for (uint32_t i = 1; i <= declaration_of(program, function)->count; i++) {
        const Fact *parameter = &program->declared[function + i];
        if (is_pointer(parameter)) spaces |= 1u << parameter->type->space;
    }
    return spaces;
}

bool check_aliasing(const Program *program) {
    uint32_t spaces = 0;
    ARRAY_EACH(function, &program->functions) spaces |= parameter_spaces(program, *function);
    if (!spaces) return true;

    Arena *arena = program->scratch;
    Aliases aliases = {program, ARENA_NEW(arena, Identifier, program->tree.declarations.count)};
    bool lends_globals = spaces != 1u << SPACE_FUNCTION;
    ARRAY_EACH(function, &program->functions)
        scan_function(&aliases, *function, lends_globals || parameter_spaces(program, *function));

    Accesses *accesses = ARENA_NEW(arena, Accesses, program->functions.count);
    for (uint32_t batch = 0, count = number_suspects(&aliases); 64 * batch < count; batch++) {
        gather_accesses(&aliases, accesses, batch);
        check_loans(&aliases, accesses, batch);
    }
    return program->module->diagnostics->status == ALBA_OK;
}
