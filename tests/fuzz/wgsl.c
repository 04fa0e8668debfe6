// Any text, through the WGSL reader to the writers.
#include "base/map.h"
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise(alba_read_wgsl((const char *)data, size, NULL), hash_bytes(data, size));
    return 0;
}
