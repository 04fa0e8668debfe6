// The dominator tree of a function, grown as its blocks are read. They are read in an order that
// follows the edges, back edges aside, so a block's dominator is settled when its turn comes: it is
// the nearest common ancestor of its predecessors.
//
// Besides its parent, each block points to one farther ancestor, at the distances of a skew-binary
// numbering (Myers, "An applicative random-access stack"). That makes each climb logarithmic.
#include "shader/read_spirv/reader.h"

static Block *ancestor_at(Block *block, uint32_t depth) {
    while (block->depth > depth)
        block = block->ancestor->depth >= depth ? block->ancestor : block->dominator;
    return block;
}

static Block *common_ancestor(Block *a, Block *b) {
    a = ancestor_at(a, b->depth);
    b = ancestor_at(b, a->depth);
    while (a != b) {
        bool can_leap = a->ancestor != b->ancestor;
        a = can_leap ? a->ancestor : a->dominator;
        b = can_leap ? b->ancestor : b->dominator;
    }
    return a;
}

void add_edge(Block *from, Block *to) {
    if (!to->is_read) to->dominator = to->dominator ? common_ancestor(to->dominator, from) : from;
}

void settle_dominator(Block *block) {
    Block *parent = block->dominator;
    block->is_read = true;
    block->ancestor = parent ? parent : block;
    if (!parent) return;
    block->depth = parent->depth + 1;
    const Block *far = parent->ancestor;
    if (parent->depth - far->depth == far->depth - far->ancestor->depth)
        block->ancestor = far->ancestor;
}

bool dominates(const Block *dominator, Block *block) {
    return block && ancestor_at(block, dominator->depth) == dominator;
}
