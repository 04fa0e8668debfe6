// The little Unicode that WGSL needs: UTF-8, blankspace, and the identifier classes of Unicode 14.
#pragma once

#include "base/common.h"

typedef struct {
    uint32_t value;
    uint32_t length;  // in bytes; 0 when the bytes are not UTF-8
} CodePoint;

// Never reads past a NUL.
CodePoint decode_utf8(const char *text);

bool is_xid_start(uint32_t code_point);
bool is_xid_continue(uint32_t code_point);

// WGSL, "Blankspace and Line Breaks".
static inline bool is_line_break(uint32_t code_point) {
    return (code_point >= '\n' && code_point <= '\r') || code_point == 0x85 ||
           code_point == 0x2028 || code_point == 0x2029;
}
static inline bool is_blankspace(uint32_t code_point) {
    return code_point == ' ' || code_point == '\t' || code_point == 0x200E ||
           code_point == 0x200F || is_line_break(code_point);
}
