"""Every `pycon` and `console` block of the README and the manual gives the output shown."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, environment

PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def pages_with(language):
    for page in sorted(PAGES):
        pattern = rf"^```{language}\n(.*?)^```"
        if blocks := re.findall(pattern, page.read_text(encoding="utf-8"), re.M | re.S):
            yield pytest.param("\n".join(blocks), id=page.name)


@pytest.mark.slow
@pytest.mark.parametrize("text", list(pages_with("pycon")))
def test_python_examples(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(text, {}, "page", None, 0)
    result = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert result.attempted
    assert not result.failed


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("text", list(pages_with("console")))
def test_shell_examples(text, tmp_path):
    shutil.copy(ROOT / "docs" / "chat_bot.py", tmp_path)
    python = shlex.quote(sys.executable)
    prelude = f'raon() {{ {python} -m raon "$@"; }}; python() {{ {python} "$@"; }}; exec 2>&1; '
    for example in re.split(r"^\$ ", text, flags=re.M)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            ["sh", "-c", prelude + command], cwd=tmp_path, env=environment(), capture_output=True
        )
        shown = done.stdout.decode()
        assert doctest.OutputChecker().check_output(expected, shown, FLAGS), f"{command}\n{shown}"
