// Reporting, and the pieces that the checker's messages are made of.
#include "shader/read_wgsl/check/checker.h"
#include "shader/read_wgsl/check/predeclared.h"

enum { LONGEST_QUOTE = 60, MOST_ARGUMENTS_SHOWN = 16 };

bool error_at(Checker *checker, NodeId node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(checker->module->diagnostics, ALBA_ERROR, node_span(checker->tree, node), format,
            arguments);
    va_end(arguments);
    return false;
}

bool error_in(Checker *checker, DeclarationId id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(checker->module->diagnostics, ALBA_ERROR, declaration_span(checker->tree, id), format,
            arguments);
    va_end(arguments);
    return false;
}

void note_in(Checker *checker, DeclarationId id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(checker->module->diagnostics, ALBA_NOTE, declaration_span(checker->tree, id), format,
            arguments);
    va_end(arguments);
}

const char *spelling(Checker *checker, const Type *type) {
    return type_name(checker->scratch, type);
}

const char *quote(Checker *checker, NodeId node) {
    Span span = node_span(checker->tree, node);
    const char *text = checker->tree->names.source + span.offset;
    uint32_t length = 0;
    while (length < MIN(span.length, LONGEST_QUOTE) && (uint8_t)text[length] >= ' ') length++;
    while (length && (text[length] & 0xC0) == 0x80) length--;  // never half a UTF-8 sequence
    return arena_format(checker->scratch, "%.*s%s", (int)length, text,
                        length < span.length ? "..." : "");
}

const char *argument_types(Checker *checker, NodeList arguments) {
    Text text = {.arena = checker->scratch};
    for (uint32_t i = 0; i < MIN(arguments.count, MOST_ARGUMENTS_SHOWN); i++) {
        if (i) text_add(&text, ", ");
        type_write_name(&text, checker->facts[arguments.items[i]].type);
    }
    if (arguments.count > MOST_ARGUMENTS_SHOWN) text_add(&text, ", ...");
    return text_string(&text);
}

static const char *describe(Checker *checker, const Fact *fact) {
    switch (fact->kind) {
    case FACT_NOTHING: return "a call without a result";
    case FACT_TYPE: return "a type";
    case FACT_FUNCTION: return "a function";
    case FACT_PREDECLARED: return describe_predeclared(predeclared_of(fact)->kind);
    default:
        return arena_format(checker->scratch, "a %s of type '%s'",
                            fact_is_value(fact) ? "value" : "reference",
                            spelling(checker, fact->type));
    }
}

bool wrong_kind(Checker *checker, NodeId node, const char *wanted) {
    const Fact *fact = &checker->facts[node];
    if (fact->kind == FACT_INVALID) return false;
    error_at(checker, node, "'%s' is %s, not %s", quote(checker, node), describe(checker, fact),
             wanted);
    if (checker->nodes[node].kind == NODE_DECLARED)
        note_in(checker, checker->nodes[node].declared.id, "it is declared here");
    return false;
}

bool require_extension(Checker *checker, NodeId node, AlbaExtension extension) {
    REQUIRE(checker, node, checker->tree->extensions & extension, "'%s' needs 'enable %s;'",
            quote(checker, node), extension_name(extension));
    return true;
}

bool is_repeat(Checker *checker, NodeId owner, uint32_t value) {
    uint64_t key = (uint64_t)owner << 32 | value;
    if (map_get(&checker->seen, key)) return true;
    map_put(checker->scratch, &checker->seen, key, 1);
    return false;
}
