// Prints src/base/xid_runs.inc from libunistring 1.0, whose data is Unicode 14.
#include <stdio.h>
#include <unictype.h>

enum { CODE_POINTS = 0x110000, ENTRIES_PER_LINE = 10 };

int main(void) {
    printf("// Unicode 14's XID_Start and XID_Continue. "
           "Made by tests/read_wgsl/generate_xid_runs.c.");
    unsigned entries = 0, previous = ~0u;
    for (ucs4_t point = 0; point < CODE_POINTS; point++) {
        unsigned class = uc_is_property_xid_start(point) ? 2 : uc_is_property_xid_continue(point);
        if (class == previous) continue;
        printf("%c0x%06x,", entries++ % ENTRIES_PER_LINE ? ' ' : '\n', point * 4 + class);
        previous = class;
    }
    printf("\n");
    return 0;
}
