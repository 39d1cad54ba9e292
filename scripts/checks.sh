# shellcheck shell=bash
# What the checks of an install share.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Usage: expect_one_message PATTERN COMMAND...
# The command must fail, and exactly one line of what it says must match.
expect_one_message() {
  local said
  if said=$("${@:2}" 2>&1); then
    echo "It should have failed, but did not." >&2
    return 1
  fi
  tail -n 8 <<<"$said" >&2
  [[ $(grep -c -- "$1" <<<"$said") == 1 ]]
}
