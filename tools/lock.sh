#!/usr/bin/env bash
# Compile requirements.txt from pyproject.toml, for every system. Pass --upgrade to move to the
# newest versions. tests/extras/test_lock.py checks that each system has wheels for the result.
set -euo pipefail
cd "$(dirname "$0")/.."
# Later versions need a compiler: the first on Intel Macs, the second on Windows on Arm.
printf '%s\n' '-e .[test]' 'argon2-cffi-bindings<26' 'nbconvert<7.18' |
    .venv/bin/uv pip compile - --quiet --universal --python-version 3.11 --no-annotate \
        --custom-compile-command tools/lock.sh --output-file requirements.txt "$@"
