#include "cli/json.h"

#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    if (string) return string;
    char *ascii = allocate(strlen(text) + 1, 1);
    for (size_t i = 0; text[i]; i++) ascii[i] = text[i] & 0x80 ? '?' : text[i];
    string = json_string(ascii);
    free(ascii);
    return string;
}

void print_json(FILE *stream, size_t flags, json_t *value) {
    char *text = json_dumps(value, flags);
    if (!text) give_up("out of memory");
    fprintf(stream, "%s\n", text);
    free(text);
    json_decref(value);
}
