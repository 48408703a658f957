"""The manual's examples run, page by page, in a scratch folder that holds `examples/`.

`python` and `pycon` blocks share one namespace. In a `console` block each `$` line runs, and
its standard output must match the lines below it, if any; `...` matches anything.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import types
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(python|pycon|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LOOSE = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_console(block):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            command,
            shell=True,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PATH": path},
        )
        assert done.returncode in (0, 1), f"{command}\n{done.stderr}"
        assert "Traceback" not in done.stderr, f"{command}\n{done.stderr}"
        if expected.strip():
            matches = doctest.OutputChecker().check_output(expected, done.stdout, LOOSE)
            assert matches, f"{command}\n{done.stdout}"


@each_page
def test_examples_give_what_the_page_shows(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", module)
    for kind, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "console":
            run_console(block)
        elif kind == "python":
            exec(compile(block, page.name, "exec"), vars(module))
        else:
            test = doctest.DocTestParser().get_doctest(block, {}, page.name, page.name, 0)
            test.globs = vars(module)
            assert not doctest.DocTestRunner(optionflags=LOOSE).run(test, clear_globs=False).failed


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
