// DXIL is LLVM's IR with calls to `dx.op` functions, so with those supplied it runs on a CPU.
#pragma once

#include "routes.h"

// Turns DXC's listing of a kernel into a module for clang that defines `void NAME(void)`. It calls
// through the pointer `dx_operation`, which must be set to `dxil_operation`.
const char *dxil_for_clang(Arena *arena, char *listing, const char *name);

// `operands` has the operation's number and its arguments, each at the start of a 64-bit slot.
// `size` is that of the overload's scalar in bytes.
void dxil_operation(const uint64_t *operands, void *result, uint32_t size);

// Runs one group on the job's buffers, with a thread for each invocation.
void run_dxil(const Job *job, void (*kernel)(void));
