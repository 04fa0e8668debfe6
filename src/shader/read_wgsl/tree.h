// The syntax tree of one WGSL module: flat arrays, named by index, where 0 means none.
//
// Children come before their parent, in the order WGSL evaluates them. An expression is therefore
// the run of nodes from `first_node` to its root, and a loop over that run visits it bottom-up, so
// no phase recurses on expressions. Statements nest at most LIMIT_BRACE_DEPTH braces deep.
#pragma once

#include "shader/ir/attributes.h"
#include "shader/ir/diagnostics.h"
#include "shader/read_wgsl/lex/names.h"

typedef uint32_t NodeId;
typedef uint32_t DeclarationId;
typedef uint32_t ListId;  // 0 is the empty list

// The comment on each kind names the member of Node's union that it uses.
typedef enum {
    NODE_NONE,

    // Expressions. Types are expressions too, and parentheses leave no node.
    NODE_LITERAL,  // literal; `op` is its token
    // name: a word that is predeclared or not yet resolved. The checker turns it into
    // NODE_DECLARED when a module-scope declaration has that name.
    NODE_NAME,
    NODE_DECLARED,  // declared
    NODE_CALL,      // call; `op` holds the diagnostic filters in force: see `call_severity`
    NODE_INDEX,     // binary: `left[right]`
    NODE_MEMBER,    // member: of a struct, or a swizzle
    NODE_UNARY,     // unary; `op` is the token of - ! ~ * or &
    NODE_BINARY,    // binary; `op` is the operator's token
    // `a && b` is the run: a, NODE_SHORT_CIRCUIT, b, NODE_LOGICAL. `op` is the token in both.
    NODE_SHORT_CIRCUIT,  // binary: `left` is a, and `right` is the NODE_LOGICAL
    NODE_LOGICAL,        // binary: a and b

    // Statements. `for` and `while` become NODE_LOOP, as in the specification.
    NODE_BLOCK,    // block
    NODE_DECLARE,  // declared: a `var`, `let` or `const`
    NODE_ASSIGN,   // binary: `left = right`; `left` is 0 for `_`
    // binary: `left op= right`, with `op` the plain operator; `right` is 0 for `++` and `--`
    NODE_UPDATE,
    NODE_EVALUATE,  // unary: a call whose result is not used
    NODE_ASSERT,    // unary
    // branch: the list holds condition, block, condition, block and so on for the `else if` chain
    NODE_IF,
    NODE_SWITCH,        // selection: the list holds NODE_CASE nodes
    NODE_CASE,          // clause: a selector of 0 is `default`
    NODE_LOOP,          // loop: two blocks; `continuing` may be 0
    NODE_BREAK_IF,      // unary: the last statement of a `continuing`
    NODE_BREAK_UNLESS,  // unary: the condition of a `for` or `while`, first in the loop's body
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN,  // unary; the operand may be 0
    NODE_DISCARD,

    NODE_ATTRIBUTE,  // attribute; `op` is its AttributeKind
    NODE_WORD,       // name: a context-dependent name, as the argument of an attribute
} NodeKind;

// clang-format off
typedef struct {
    uint8_t kind, op;
    uint16_t length;  // of its text, which is cut short if it is longer than this can say
    uint32_t offset;
    union {
        struct { uint32_t length; } literal;
        struct { NameId id; ListId template_arguments; } name;
        struct { DeclarationId id; } declared;
        struct { NodeId callee; ListId arguments; } call;
        struct { NodeId object; NameId name; } member;
        struct { NodeId operand; } unary;
        struct { NodeId left, right; } binary;
        struct { ListId statements; } block;
        struct { ListId clauses; NodeId otherwise; } branch;
        struct { NodeId selector; ListId cases; } selection;
        struct { ListId selectors; NodeId body; } clause;
        struct { NodeId body, continuing; } loop;
        struct { ListId arguments; } attribute;
    };
} Node;
// clang-format on
_Static_assert(sizeof(Node) == 16, "four nodes per cache line");

// Name, least and most arguments. `@diagnostic` leaves no node.
#define ATTRIBUTES(X)                       \
    X(ALIGN, "align", 1, 1)                 \
    X(BINDING, "binding", 1, 1)             \
    X(BLEND_SOURCE, "blend_src", 1, 1)      \
    X(BUILTIN, "builtin", 1, 2)             \
    X(COMPUTE, "compute", 0, 0)             \
    X(FRAGMENT, "fragment", 0, 0)           \
    X(GROUP, "group", 1, 1)                 \
    X(ID, "id", 1, 1)                       \
    X(INTERPOLATE, "interpolate", 1, 2)     \
    X(INVARIANT, "invariant", 0, 0)         \
    X(LOCATION, "location", 1, 1)           \
    X(MUST_USE, "must_use", 0, 0)           \
    X(SIZE, "size", 1, 1)                   \
    X(SUBGROUP_SIZE, "subgroup_size", 1, 1) \
    X(VERTEX, "vertex", 0, 0)               \
    X(WORKGROUP_SIZE, "workgroup_size", 1, 3)

#define ATTRIBUTE_ENUMERATOR(name, ...) ATTRIBUTE_##name,
typedef enum { ATTRIBUTES(ATTRIBUTE_ENUMERATOR) ATTRIBUTE_KINDS } AttributeKind;
#undef ATTRIBUTE_ENUMERATOR

typedef enum {
    DECLARATION_VAR,
    DECLARATION_LET,
    DECLARATION_CONST,
    DECLARATION_OVERRIDE,
    DECLARATION_PARAMETER,
    DECLARATION_RESULT,  // what follows a function's `->`; it has no name
    DECLARATION_MEMBER,
    DECLARATION_ALIAS,
    DECLARATION_STRUCT,
    DECLARATION_FUNCTION,
    DECLARATION_ASSERT,  // at module scope; it has no name
} DeclarationKind;

// A struct's members follow it. A function is followed by its parameters, its result if it has
// one, and then its local declarations.
typedef struct {
    uint8_t kind;
    bool has_result;  // of a function
    uint16_t count;   // of a struct's members or a function's parameters
    NameId name;
    uint32_t offset;  // of the name
    uint32_t global;  // its index in `globals`, plus 1; 0 when it is not at module scope
    NodeId type;      // where one is written
    NodeId value;     // the initializer, the assertion, or a function's body
    ListId attributes, template_arguments;
} Declaration;

// A module-scope declaration, and all that was parsed as part of it.
typedef struct {
    DeclarationId declaration, end_declaration;
    NodeId first_node, end_node;
    ListId mentions;  // the first node for each name that it uses and does not declare itself
} GlobalSyntax;

// The first three equal ALBA_ERROR, ALBA_WARNING and ALBA_INFO.
typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_INFO, SEVERITY_OFF } FilterSeverity;

typedef struct {
    Names names;
    ARRAY(Node) nodes;
    U32Array lists;  // at each ListId, a count and then the items
    ARRAY(Declaration) declarations;
    ARRAY(GlobalSyntax) globals;  // in source order
    uint32_t extensions;          // AlbaExtension bits
    uint32_t relaxed_rules;       // Rule bits that some filter lowers from error
} Tree;

typedef struct {
    const NodeId *items;
    uint32_t count;
} NodeList;

static inline NodeList tree_list(const Tree *tree, ListId list) {
    return (NodeList){tree->lists.items + list + 1, tree->lists.items[list]};
}

static inline Span node_span(const Tree *tree, NodeId node) {
    return (Span){tree->nodes.items[node].offset, tree->nodes.items[node].length};
}

static inline Span declaration_span(const Tree *tree, DeclarationId id) {
    const Declaration *declaration = &tree->declarations.items[id];
    return (Span){declaration->offset, tree->names.list.items[declaration->name].length};
}

static inline const char *declaration_name(const Tree *tree, DeclarationId id) {
    return name_string(&tree->names, tree->declarations.items[id].name);
}

// The severity that the nearest enclosing diagnostic filter gives a rule at this NODE_CALL.
static inline FilterSeverity call_severity(const Node *call, Rule rule) {
    return call->op >> 2 * __builtin_ctz(rule) & 3;
}

// Where the run of an expression's nodes starts.
static inline NodeId first_node(const Tree *tree, NodeId root) {
    for (;;) {
        const Node *node = &tree->nodes.items[root];
        if (node->kind >= NODE_CALL)
            root = node->binary.left;  // the callee, object and operand share this place
        else if (node->kind == NODE_NAME && node->name.template_arguments)
            root = tree_list(tree, node->name.template_arguments).items[0];
        else
            return root;
    }
}
