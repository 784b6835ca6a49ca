"""Nobody needs a compiler: the lock has wheels for each system and Python that the README names."""

import subprocess
import sys

import pytest

from course import ROOT

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
SYSTEMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-apple-darwin": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": PYTHONS[1:],
}


def test_the_readme_names_these_versions():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert f"Python {PYTHONS[0]} to {PYTHONS[-1]}" in readme
    assert f"Windows on Arm needs Python {PYTHONS[1]}" in readme


def resolve(*options):
    pins = (ROOT / "requirements.txt").read_text().replace("-e .\n", "")
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--no-deps", *options]
    done = subprocess.run(command, input=pins, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def listed():
    """Fetch each package's list of files once, into uv's cache."""
    resolve("--universal", "--python-version", PYTHONS[0])


@pytest.mark.usefixtures("listed")
@pytest.mark.parametrize(
    ("system", "python"), [(system, python) for system in SYSTEMS for python in SYSTEMS[system]]
)
def test_every_pin_has_a_wheel(system, python):
    where = "--python-platform", system, "--python-version", python
    assert "jupyterlab==" in resolve("--offline", "--only-binary", ":all:", *where)
