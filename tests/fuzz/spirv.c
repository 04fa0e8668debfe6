// Any words, through the SPIR-V reader to the writers.
#include "base/map.h"
#include "exercise.h"

// libFuzzer's copy of an input comes from malloc, so it is aligned.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    AlbaReadOptions options = {.allow_non_uniform_derivatives = true};
    exercise(alba_read_spirv((const uint32_t *)data, size / 4, &options), hash_bytes(data, size));
    return 0;
}
