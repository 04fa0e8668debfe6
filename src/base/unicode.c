#include "base/unicode.h"

CodePoint decode_utf8(const char *text) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80) return (CodePoint){bytes[0], 1};
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return (CodePoint){0};

    uint32_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t value = bytes[0] & (0x7Fu >> length);
    for (uint32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return (CodePoint){0};
        value = value << 6 | (bytes[i] & 0x3F);
    }
    bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least[length] || value > 0x10FFFF || is_surrogate) return (CodePoint){0};
    return (CodePoint){value, length};
}

typedef enum { XID_NONE, XID_CONTINUE, XID_START } XidClass;

// Each entry opens a run of code points of one class: the run's first, times 4, plus the class.
static const uint32_t xid_runs[] = {
#include "base/xid_runs.inc"
};

static XidClass xid_class(uint32_t code_point) {
    size_t low = 0, high = COUNT_OF(xid_runs);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (xid_runs[middle] / 4 <= code_point)
            low = middle;
        else
            high = middle;
    }
    return xid_runs[low] % 4;
}

bool is_xid_start(uint32_t code_point) { return xid_class(code_point) == XID_START; }
bool is_xid_continue(uint32_t code_point) { return xid_class(code_point) != XID_NONE; }
