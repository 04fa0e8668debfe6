// Runs a case's kernel through webgpu.h.
#pragma once

#include "cli/gpu.h"
#include "support/cases.h"

// Opened when first needed. Start with zeros.
typedef struct {
    Gpu by_toggles[2][2];  // [bounds checks off][optimiser off]
} Devices;

// Runs `code`, which is WGSL or SPIR-V, with the case's options, first without the optimiser and
// then with it, and checks the words. `route` says in a failure where the code came from. The case
// is skipped on a device that lacks an extension.
void execute_case(Devices *devices, Case *test, const char *route, const void *code, size_t size);

void close_devices(Devices *devices);
