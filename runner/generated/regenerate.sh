#!/usr/bin/env bash
# Rewrites the Rust in this folder from ../schemas. Run it after changing a schema, or the version
# of the flatbuffers or capnp crate. The ordinary build needs none of these tools.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

locked_version() {
  sed -n "/^name = \"$1\"\$/{n;s/^version = \"\(.*\)\"\$/\1/p;}" Cargo.lock
}
flatbuffers_version=$(locked_version flatbuffers)
capnp_version=$(locked_version capnp)

ready=true
require() {
  command -v "$1" >/dev/null && return
  echo "$1 is not on PATH. $2" >&2
  ready=false
}
require flatc "Install the FlatBuffers compiler, version $flatbuffers_version."
require capnp "Install the Cap'n Proto compiler."
require capnpc-rust "Install it with: cargo install capnpc --version '^${capnp_version%.*}'"
$ready || exit 1

# Code from another version of flatc may not compile against the crate.
if [[ $(flatc --version) != "flatc version $flatbuffers_version" ]]; then
  echo "Found $(flatc --version), but Cargo.lock has flatbuffers $flatbuffers_version." >&2
  exit 1
fi

# Nothing here is replaced until both compilers have succeeded.
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
mkdir "$staging/flatbuffers" "$staging/capnp"

flatc --rust -o "$staging/flatbuffers" schemas/flatbuffers/*.fbs
capnp compile --output "rust:$staging/capnp" --src-prefix schemas/capnp schemas/capnp/*.capnp
rm "$staging/capnp/rust_capnp.rs" # An annotation needs no code.

for format in flatbuffers capnp; do
  mkdir -p "generated/$format"
  rm -f "generated/$format"/*.rs
  for file in "$staging/$format"/*.rs; do
    {
      echo "// @generated from schemas/$format by generated/regenerate.sh. Do not edit."
      cat "$file"
    } >"generated/$format/${file##*/}"
  done
done
