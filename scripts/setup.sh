# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function finds a tool or installs it, and puts it on PATH.
# Tools go in a per-user cache, so that a fresh clone does not build them again.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${PIPS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pips}"
RUST=1.96.0
WASM_TARGET=wasm32-unknown-unknown
PATH="$TOOLS/tools/bin:$PWD/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }

stop() {
  echo "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder="$TOOLS/$1"
  shift
  if [ ! -e "$folder/.complete" ]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
    touch "$folder/.complete"
  fi
}

# from_system COMMAND PACKAGE...
from_system() {
  has "$1" && return
  shift
  if ! has apt-get || [ "$(id -u)" != 0 ]; then
    stop "Please install these with your package manager, and run this again: $*"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# from_conda_or_system COMMAND PACKAGE
from_conda_or_system() {
  if ! has "$1" && has micromamba; then
    from_conda "$1" "$2"
    PATH="$PATH:$TOOLS/$1/bin"
  fi
  from_system "$1" "$2"
}

need_rust() {
  if has rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]; then
    return
  elif has micromamba; then
    from_conda conda "rust=$RUST" "rust-std-$WASM_TARGET=$RUST" "rust-src=$RUST" trunk=0.21.14 binaryen=121
    PATH="$TOOLS/conda/bin:$PATH"
  elif has rustup; then
    rustup target add "$WASM_TARGET"
  else
    stop "Please install Rust with rustup, and run this again."
  fi
}

need_node() {
  has npm || stop "Please install Node.js 20 or later, and run this again."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_build_tools() {
  need_rust
  need_node
  cargo fetch --locked --quiet
  has trunk || cargo install trunk --version 0.21.14 --locked --root "$TOOLS/tools"
  # shrink.js reads what wasm-opt prints, so it needs the version that it was written for.
  if [[ "$(wasm-opt --version 2>/dev/null)" != "wasm-opt version 121"* ]]; then
    npm install --global --prefix "$TOOLS/tools" --no-audit --no-fund binaryen@121.0.0
  fi

  # The command must be the very version of the library. It does not resolve with --locked.
  local bindgen
  bindgen="$(cargo pkgid wasm-bindgen)"
  bindgen="${bindgen##*@}"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    cargo install wasm-bindgen-cli --version "$bindgen" --root "$TOOLS/tools" --force
  fi
}

# Runs a cargo or Trunk command that builds wasm as it ships: with a standard library compiled for size
# and panics that abort at once. Those options are not stable, so a compiler that does not take them
# builds the ordinary way.
as_shipped() {
  local flags="-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none"
  local option sources
  # Even when it optimises for size, LLVM spells out short copies, and adds code to speed up loops and branches.
  for option in max-store-mem{cpy,move}=1 disable-lsr enable-{pre,load-pre}=false; do
    flags+=" -Cllvm-args=-$option"
  done
  sources="$(rustc --print sysroot)/lib/rustlib/src"
  if [ ! -d "$sources" ] && has rustup && ! has micromamba; then rustup component add rust-src || true; fi
  # shellcheck disable=SC2086
  if [ -d "$sources" ] && RUSTC_BOOTSTRAP=1 rustc $flags --print cfg >/dev/null 2>&1; then
    (
      export RUSTC_BOOTSTRAP=1 CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags"
      export CARGO_UNSTABLE_BUILD_STD=std,panic_abort CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
      cargo fetch --locked --quiet --target "$WASM_TARGET"
      "$@"
    )
  else
    echo "This Rust cannot rebuild its standard library, so the page will be larger than its budget." >&2
    "$@"
  fi
}

need_chromium() {
  CHROMIUM="${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}"
  if [ -z "$CHROMIUM" ]; then
    from_system chromium chromium chromium-driver fonts-dejavu-core
    CHROMIUM="$(command -v chromium)"
  fi
  from_system chromedriver chromium-driver
  export CHROMIUM
}

need_firefox() {
  FIREFOX="${FIREFOX:-$(command -v firefox || command -v firefox-esr || true)}"
  if [ -z "$FIREFOX" ] && has micromamba; then
    from_conda firefox firefox
    FIREFOX="$TOOLS/firefox/bin/FirefoxApp/firefox"
  elif [ -z "$FIREFOX" ]; then
    from_system firefox-esr firefox-esr
    FIREFOX="$(command -v firefox-esr)"
  fi
  export FIREFOX
}

# need_python FOLDER PACKAGE...: a virtual environment, whose commands come last on PATH.
need_python() {
  local folder="$TOOLS/$1"
  shift
  if [ ! -e "$folder/.complete" ]; then
    python3 -m venv "$folder" || stop "Please install Python 3 with its venv module, and run this again."
    "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
    touch "$folder/.complete"
  fi
  PATH="$PATH:$folder/bin"
}
