# shellcheck shell=bash
# What every script starts with: strict mode, the repository's root, and a few shared steps.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# rustup's folder is not on PATH until the next log-in after it was installed.
PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
# Where scripts/install puts what it fetches from conda-forge.
PATH="$PATH:$PWD/.tools/bin"

# Shows a command, then runs it.
step() {
  printf '\n==> %s\n' "$*" >&2
  "$@"
}

# Runs one of the web app's npm scripts.
web() {
  step npm --prefix web run --silent "$1"
}

# Installs the web app's packages, unless they came from this very lock file.
install_web_packages() {
  local installed=web/node_modules/.installed-lock.json
  if ! cmp -s web/package-lock.json "$installed"; then
    step npm --prefix web ci --ignore-scripts --no-audit --no-fund
    cp web/package-lock.json "$installed"
  fi
}

# Installs the Python tools into .venv, unless they came from this very list.
install_python_packages() {
  local installed=.venv/installed-requirements.txt
  if ! cmp -s requirements-dev.txt "$installed"; then
    step python3 -m venv --clear .venv
    step .venv/bin/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
    cp requirements-dev.txt "$installed"
  fi
}

# Writes the typed gRPC stubs that the example bot and tests/clients import.
generate_python_stubs() {
  rm -rf examples/parlour
  PATH="$PWD/.venv/bin:$PATH" .venv/bin/python -m grpc_tools.protoc --proto_path=proto \
    --{python,grpc_python}_out=examples --{mypy,mypy_grpc}_out=quiet:examples \
    proto/parlour/*/v1/*.proto
}

# Runs one of those tools. Going through Python lets the folder be moved.
python_tool() {
  step .venv/bin/python -m "$@"
}
