#!/bin/sh
# Installs the package in an empty folder, from npm's tarball and from a git URL, and runs a compute
# shader with each. The git install builds the committed tree from source.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tarball=$(cd "$scratch" && npm pack --silent "$root")

for source in "$scratch/$tarball" "git+file://$root"; do
    project=$(mktemp -d -p "$scratch")
    cd "$project"
    echo '{"type": "module"}' > package.json
    npm install --silent --no-audit "$source"
    cp "$root/examples/node/compute.js" .
    test "$(node compute.js)" = "2 4 6 8"
    echo "$source: works"
done
