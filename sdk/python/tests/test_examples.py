import re
import subprocess
import sys
from pathlib import Path

import pytest

import otys

ROOT = Path(__file__).parents[3]
BLOCKS = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text(encoding="utf-8"))
MANUAL = [code for code in BLOCKS if "run_bot" not in code]


@pytest.mark.parametrize("code", MANUAL, ids=range(len(MANUAL)))
def test_the_manuals_examples_run(code, monkeypatch, tmp_path):
    if "gymnasium" in code:
        pytest.importorskip("gymnasium")
    monkeypatch.chdir(tmp_path)
    exec(code, {})


def test_the_benchmark_runs():
    said = subprocess.check_output([sys.executable, ROOT / "sdk/python/benchmark.py", "--games=2", "--steps=20"])
    assert said.count(b"steps for each CPU second") == 3


def test_the_package_has_the_command_and_its_types(monkeypatch):
    assert (Path(otys.__file__).parent / "py.typed").exists()
    assert (Path(otys.binary()).parent / "licences/go/LICENSE").exists()
    command = Path(sys.executable).with_name("otys")
    monkeypatch.setenv("OTYS_BIN", str(command))
    assert subprocess.check_output([command, "version"], timeout=60).startswith(b"otys ")
