// Walking the bits of a mask.
#pragma once

#include "base/common.h"

// Declares `index` as the index of each bit of `mask` in turn.
#define EACH_BIT(index, mask)                                         \
    for (uint32_t rest_##index = (mask), index;                       \
         rest_##index && (index = __builtin_ctz(rest_##index), true); \
         rest_##index &= rest_##index - 1)
