// Any words, through the SPIR-V reader to the writers.
#include "base/map.h"
#include "exercise.h"
#include "support/mutate_spirv.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

// Most changes to bytes break an instruction's length, and so test little.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    if (seed % 8 == 0 || size < 4) return LLVMFuzzerMutate(data, size, capacity);
    return 4 * mutate_spirv((uint32_t *)data, size / 4, capacity / 4, &(uint64_t){seed});
}

// libFuzzer's copy of an input comes from malloc, so it is aligned.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    AlbaReadOptions options = {.allow_non_uniform_derivatives = true};
    exercise(alba_read_spirv((const uint32_t *)data, size / 4, &options), hash_bytes(data, size));
    return 0;
}
