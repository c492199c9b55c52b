"""What only a fresh process shows: the cost of importing, pickles, and threads' first calls."""

import pickle
import subprocess
import sys
import sysconfig
from typing import Literal, get_type_hints

import pytest

import raon
from raon.hangul import _native
from raon.hangul.kernel import __all__ as CHOSEN
from tests.support import environment

FIRST_CALLS = """
import sys, threading, raon

text = "".join(map(chr, range(0xD7A3, 0xABFF, -1)))
calls = [lambda split=split: raon.decompose(text, split) for split in ("none", "keys", "basic")]
calls += [
    lambda: raon.syllables(text),
    lambda: raon.initials(text),
    lambda: raon.compose(raon.decompose(text, "keys")),
    lambda: raon.count_many(iter(text), ["ㄱ", "ㅏ"]),
]
barrier, results = threading.Barrier(8), []
sys.setswitchinterval(1e-5)

def work():
    for number, call in enumerate(calls):
        barrier.wait(60)
        results.append((number, call()))

threads = [threading.Thread(target=work) for _ in range(8)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
alone = [call() for call in calls]
assert len(results) == 8 * len(calls) and all(result == alone[n] for n, result in results)
assert alone[5] == text and len(alone[0]) == 3 * len(text) - 19 * 21
"""
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
on_both_kernels = pytest.mark.parametrize("pure", ["0", "1"])


def python(code, *, stdin=b"", **variables):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, input=stdin, env=environment(**variables), timeout=120)


@on_both_kernels
def test_importing_and_splitting_load_nothing_slow(pure):
    code = """
import sys
for name in ("typing", "re"):
    sys.modules.pop(name, None)  # The environment may have loaded them.
import raon
raon.decompose("닭")
print({"typing", "re", "marisa_trie", "click"} & set(sys.modules))
"""
    assert python(code, RAON_PURE=pure).split() == [b"set()"]


def test_raon_pure_chooses_the_twin():
    assert python("import raon; print(raon.KERNEL)", RAON_PURE="1").split() == [b"python"]


@on_both_kernels
def test_functions_and_syllables_unpickle_in_a_fresh_process(pure):
    calls = [
        (raon.count_matches, "닭", ["ㄷ", "ㄱ"]),
        (raon.syllables, "닭"),
        (raon.compose, raon.Syllable("ㄷ", "ㅏ", "ㄺ")),
        (raon.attach, "닭", "는"),
    ]
    code = """
import pickle, sys
results = [function(*arguments) for function, *arguments in pickle.load(sys.stdin.buffer)]
pickle.dump(results, sys.stdout.buffer)
"""
    results = pickle.loads(python(code, stdin=pickle.dumps(calls), RAON_PURE=pure))
    assert results == [2, [("ㄷ", "ㅏ", "ㄺ")], "닭", "닭은"]


@pytest.mark.parametrize(
    "name", ["blocks.Syllable", "blocks.initials", "blocks.syllables", "keyboard.compose"]
)
def test_a_name_in_a_stored_pickle_is_found(name):
    module, member = name.split(".")
    assert pickle.loads(f"craon.hangul.{module}\n{member}\n.".encode()) is getattr(raon, member)


def test_threads_may_make_their_first_calls_together(c):
    for _ in range(10 if FREE_THREADED else 1):
        python(FIRST_CALLS, RAON_PURE="0", PYTHON_GIL="0" if FREE_THREADED else "")


@pytest.mark.skipif(not FREE_THREADED, reason="this interpreter always has the GIL")
def test_importing_leaves_the_gil_off(c):
    code = "import sys, raon; print(raon.KERNEL, sys._is_gil_enabled())"
    assert python(code, RAON_PURE="0", PYTHON_GIL="").split() == [b"c", b"False"]


def test_annotations_can_be_read():
    others = [raon.attach, raon.has_final, raon.is_hangul, raon.retype, raon.Syllable]
    assert all(map(get_type_hints, [*others, *(getattr(_native, name) for name in CHOSEN[1:])]))
    assert get_type_hints(_native.decompose)["split"] == Literal["none", "keys", "basic"]
