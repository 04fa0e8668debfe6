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

json_t *json_size(const uint32_t size[3]) {
    return json_pack("[III]", (json_int_t)size[0], (json_int_t)size[1], (json_int_t)size[2]);
}

// With a line break, and no NUL.
static Bytes dump(json_t *value, size_t flags) {
    char *text = json_dumps(value, flags);
    if (!text) give_up("out of memory");
    json_decref(value);
    size_t length = strlen(text);
    text[length] = '\n';
    return (Bytes){text, length + 1};
}

void write_json(const char *path, json_t *value) {
    Bytes text = dump(value, JSON_INDENT(2));
    write_file(path, text.data, text.size);
    free(text.data);
}

void print_json_line(FILE *stream, json_t *value) {
    Bytes text = dump(value, 0);
    fwrite(text.data, 1, text.size, stream);
    free(text.data);
}
