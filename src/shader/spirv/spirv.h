// SPIR-V's own headers, and the names that are newer than Debian 12's copy of them.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.h>

// SPV_KHR_cooperative_matrix. As macros, these hide the enumerators of a newer header.
#define SpvCapabilityCooperativeMatrixKHR 6022
#define SpvOpTypeCooperativeMatrixKHR 4456
#define SpvOpCooperativeMatrixLoadKHR 4457
#define SpvOpCooperativeMatrixStoreKHR 4458
#define SpvOpCooperativeMatrixMulAddKHR 4459
#define SpvCooperativeMatrixLayoutRowMajorKHR 0
#define SpvCooperativeMatrixLayoutColumnMajorKHR 1
#define SpvCooperativeMatrixUseMatrixAKHR 0
#define SpvCooperativeMatrixUseMatrixBKHR 1
#define SpvCooperativeMatrixUseMatrixAccumulatorKHR 2
#define SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask 0x1
#define SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask 0x2
#define SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask 0x4
#define SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask 0x8

// SPV_KHR_relaxed_extended_instruction, for debug information.
#define SpvOpExtInstWithForwardRefsKHR 4433

enum {
    SPIRV_HEADER_WORDS = 5,
    SPIRV_VERSION_1_0 = 0x10000,
    SPIRV_VERSION_1_6 = 0x10600,
    // SPIR-V, "Universal Limits".
    SPIRV_MAX_BOUND = 4194303,
    SPIRV_MAX_INSTRUCTION_WORDS = 65535,
};

// The directions of OpGroupNonUniformQuadSwap.
enum { SPIRV_SWAP_X, SPIRV_SWAP_Y, SPIRV_SWAP_DIAGONAL };
