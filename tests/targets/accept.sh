#!/usr/bin/env bash
# Has another compiler check Alba's output: glslang for GLSL, DXC under Wine for HLSL, and clang with
# our stand-in library for MSL. Exits with 77 where that compiler is absent.
#
#     accept.sh glsl|hlsl|msl COMMAND...
#
# COMMAND is given `--dump FOLDER`, and writes files named *.STAGE.TARGET there.
set -euo pipefail
shopt -s nullglob
here=$(cd "$(dirname "$0")" && pwd)
target=$1
shift

need() {
    command -v "$1" >/dev/null && return
    echo "skipped: $1 is not installed"
    exit 77
}

needs_glsl() { need glslangValidator; }
accept_glsl() {
    local probe=$'#version 460\n#extension GL_EXT_texture_shadow_lod : require\nvoid main() {}'
    if ! glslangValidator --stdin -S frag <<<"$probe" >/dev/null; then
        echo "this glslang is too old for GL_EXT_texture_shadow_lod, so these are left out:"
        grep -lZ GL_EXT_texture_shadow_lod ./*.glsl | xargs -0 -r rm -v || true
    fi
    printf '%s\0' ./*.glsl | xargs -0 -n 500 glslangValidator >log && return
    grep -B1 '^ERROR' log
    return 1
}

needs_hlsl() { "$here/dxc.sh" --probe; }
accept_hlsl() { "$here/dxc.sh"; }

needs_msl() { need clang++; }
accept_msl() {
    # `threadgroup` is a macro here, so it cannot also be an attribute.
    awk 'FNR == 1 {
            if (count) print "}" >batch
            batch = "batch" int(count / 500) ".cpp"
            print "#include <metal_stdlib>\nnamespace file" count++ " {\n#line 1 \"" FILENAME "\"" >batch
         }
         { sub(/\[\[threadgroup\(/, "[[workgroup("); print >batch }
         END { print "}" >batch }' ./*.msl
    clang++ -std=c++14 -fdeclspec -fsyntax-only -ferror-limit=0 -fno-caret-diagnostics \
        -isystem "$here/metal" -Werror -Wno-unknown-attributes -Wno-unused-value batch*.cpp
}

"needs_$target"
folder=$(mktemp -d)
trap '[[ ${KEEP-} ]] && echo "kept $folder" || rm -rf "$folder"' EXIT
"$@" --dump "$folder"
cd "$folder"
outputs=(*."$target")
((${#outputs[@]}))
"accept_$target"
outputs=(*."$target")
echo "${#outputs[@]} outputs accepted"
