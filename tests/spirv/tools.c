#include "tools.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Runs the program with its arguments followed by `INPUT -o OUTPUT`.
static Bytes run_tool(const char *const *words, size_t count, const void *input, size_t size) {
    char folder[] = "/tmp/alba-spirv-XXXXXX", from[64], to[64];
    if (!mkdtemp(folder)) give_up("cannot make %s", folder);
    snprintf(from, sizeof from, "%s/input", folder);
    snprintf(to, sizeof to, "%s/output", folder);
    write_file(from, input, size);

    const char *arguments[16] = {0};
    memcpy(arguments, words, count * sizeof *words);
    memcpy(arguments + count, (const char *[]){from, "-o", to}, 3 * sizeof *words);
    pid_t child;
    int status;
    if (posix_spawn(&child, words[0], NULL, NULL, (char **)arguments, environ) ||
        waitpid(child, &status, 0) != child)
        give_up("cannot run %s", words[0]);

    Bytes output = status ? (Bytes){0} : read_file(to);
    unlink(from);
    unlink(to);
    rmdir(folder);
    return output;
}

Bytes compile_glsl(const char *source, const char *stage, const char *environment,
                   bool with_debug_information) {
    const char *words[] = {GLSLANG, "--quiet", "-S", stage, "--target-env", environment, "-gVS"};
    return run_tool(words, LENGTH_OF(words) - !with_debug_information, source, strlen(source));
}

Bytes optimise_spirv(Bytes module) {
    const char *words[] = {SPIRV_OPT, "-O", "--skip-validation"};
    return run_tool(words, LENGTH_OF(words), module.data, module.size);
}
