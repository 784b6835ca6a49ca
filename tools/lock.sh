#!/usr/bin/env bash
# Compile requirements.txt from pyproject.toml, for Python 3.11 and later on every system.
# Needs uv. Pass --upgrade to move to the newest versions.
set -euo pipefail
cd "$(dirname "$0")/.."
echo '-e .[test]' | uv pip compile - --quiet --universal --python-version 3.11 --no-annotate \
    --custom-compile-command tools/lock.sh --output-file requirements.txt "$@"
