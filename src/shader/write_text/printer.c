// Lines, types and declarations.
#include "shader/write_text/printer.h"

// Deeper blocks are indented no further, which keeps the text's size linear.
enum { MAX_INDENTATION = 24 };

Printer printer_make(const Language *language, const Module *module, Namer namer) {
    Arena *arena = namer.arena;
    return (Printer){
        .language = language,
        .module = module,
        .arena = arena,
        .text = {.arena = arena},
        .declarations = {.arena = arena},
        .namer = namer,
        .type_names = ARENA_NEW(arena, const char *, type_id_limit(module)),
        .global_names = ARENA_NEW(arena, const char *, module->globals.count),
        .function_names = ARENA_NEW(arena, const char *, module->functions.count),
        .function_writes = ARENA_NEW(arena, bool, module->functions.count),
    };
}

const char *spelling_of(Printer *p, const Type *type) {
    if (!type) return "void";
    if (!p->type_names[type->id]) p->type_names[type->id] = p->language->type_name(p, type);
    return p->type_names[type->id];
}

static void print_list(Printer *p, const char *format, va_list arguments) {
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        text_append(&p->text, format, (size_t)(mark - format));
        if (mark[1] == 's')
            print(p, va_arg(arguments, const char *));
        else if (mark[1] == 'u')
            text_integer(&p->text, va_arg(arguments, uint32_t));
        else
            print(p, spelling_of(p, va_arg(arguments, const Type *)));
    }
    print(p, format);
}

void print_format(Printer *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(p, format, arguments);
    va_end(arguments);
}

void print_indentation(Printer *p) {
    uint32_t width = 4 * MIN(p->indentation, MAX_INDENTATION);
    ARRAY_RESERVE(p->arena, &p->text, width + 1);
    memset(p->text.items + p->text.count, ' ', width);
    p->text.count += width;
}

void print_line(Printer *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_indentation(p);
    print_list(p, format, arguments);
    print(p, "\n");
    va_end(arguments);
}

Suspended begin_declaration(Printer *p) {
    Suspended suspended = {p->text, p->indentation, p->current};
    p->text = (Text){.arena = p->arena};
    p->indentation = 0;
    p->current = NULL;
    return suspended;
}

const char *end_string(Printer *p, Suspended suspended) {
    const char *string = text_string(&p->text);
    p->text = suspended.text;
    p->indentation = suspended.indentation;
    p->current = suspended.current;
    return string;
}

void end_declaration(Printer *p, Suspended suspended) {
    print(p, "\n");
    text_add(&p->declarations, end_string(p, suspended));
}
