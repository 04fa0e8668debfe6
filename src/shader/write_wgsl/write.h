// IR to WGSL.
#pragma once

#include "shader/ir/ir.h"

// Takes a reader's module or a specialised one. Its working memory comes from the text's arena.
void write_wgsl(Text *text, const Module *module, bool minify);
