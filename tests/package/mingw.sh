#!/usr/bin/env bash
# Cross-builds the compiler library for Windows, which keeps it portable.
project=$1
. ../support/checks.sh
if ! command -v x86_64-w64-mingw32-gcc; then
    echo 'skipped: mingw-w64 is not installed'
    exit 77
fi

expect 0 cmake -S "$project" -B build -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_BUILD_TYPE=None -DALBA_RUNTIME=OFF -DALBA_WERROR=ON
expect 0 cmake --build build
expect 0 x86_64-w64-mingw32-objdump -p build/libalba-shader.dll && mentions alba_compile

finish
