"""Which copy of raon gets the C extensions, and what `raon.KERNEL` says about it."""

import subprocess
import sys

import pytest

import raon
from raon._kernel import EXTENSIONS
from tests.support import environment

in_c = pytest.mark.skipif(raon.KERNEL != "c", reason="there are no extensions to lose")

JUDGE = """
import raon
verdict = raon.check("\\uace0\\uc591\\uc774")
assert verdict.ok and isinstance(verdict, raon.Verdict) and verdict.explain() == ""
assert raon.check("\\uace0\\uc591\\uc774!").reason is raon.Reason.NOT_HANGUL
assert type(raon.syllables("\\uace0")[0]) is raon.Syllable
print(raon.KERNEL, flush=True)
"""


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment())
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().split()


@pytest.mark.slow
@in_c
@pytest.mark.parametrize("missing", [*EXTENSIONS, "raon._speedups"])
def test_one_missing_extension_is_told(missing):
    assert python(f"import sys; sys.modules[{missing!r}] = None\n{JUDGE}") == ["python"]


@in_c
def test_a_second_interpreter_leaves_the_first_alone():
    pytest.importorskip("_testcapi")
    code = f"{JUDGE}\nimport _testcapi\nassert not _testcapi.run_in_subinterp({JUDGE!r})\n{JUDGE}"
    assert python(code) == ["c", "python", "c"]


@in_c
def test_a_second_import_leaves_the_first_alone():
    forget = "import sys\nfor name in [n for n in sys.modules if n.split('.')[0] == 'raon']:\n"
    code = f"{JUDGE}\nfirst = raon\n{forget}    del sys.modules[name]\n{JUDGE}\n"
    code += "assert isinstance(first.check('\\uace0\\uc591\\uc774'), first.Verdict)"
    assert python(code) == ["c", "python"]
