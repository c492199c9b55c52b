"""What only Windows shows: its console, its NUL device, its locks, and its names for languages."""

import json
import subprocess
import sys

import pytest

from raon.cli import file_locks
from tests.support import WINDOWS, environment, process

pytestmark = pytest.mark.skipif(not WINDOWS, reason="it is about Windows")

# Runs `raon check` on a console whose escape sequences are off, and prints what it saw.
ON_A_CONSOLE = """
import atexit, ctypes, json, msvcrt, sys
from raon.cli import output, run

kernel32, sys.stdout = ctypes.WinDLL("kernel32"), open("CONOUT$", "w", encoding="utf-8")
handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
assert kernel32.SetConsoleMode(handle, 3)

def mode():
    value = ctypes.c_ulong()
    assert kernel32.GetConsoleMode(handle, ctypes.byref(value))
    return value.value

atexit.register(lambda: print(json.dumps(seen | {"after": mode()}), file=sys.__stdout__))
run(["check", "cat"])
seen = {"during": mode(), "colour": output.colourful(), "terminal": output.is_terminal(sys.stdout)}
"""


def python(code, *, env, **options):
    command, variables = [sys.executable, "-c", code], environment(**env)
    return subprocess.check_output(command, env=variables, timeout=120, **options)


@pytest.mark.parametrize(("no_color", "mode"), [("", 7), ("1", 3)])
def test_colour_turns_on_the_consoles_escape_sequences_until_raon_exits(no_color, mode):
    variables = {"NO_COLOR": no_color, "TERM": ""}
    seen = python(ON_A_CONSOLE, env=variables, creationflags=subprocess.CREATE_NO_WINDOW)
    expected = {"during": mode, "after": 3, "colour": not no_color, "terminal": True}
    assert json.loads(seen) == expected


def test_nul_is_no_terminal(tmp_path):
    nul = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    done = process("play", "most-jamo", cwd=tmp_path, **nul)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("name", "chosen"), [("Korean_Korea.949", b"ko"), ("English", b"en")])
def test_the_language_follows_the_users_region(name, chosen):
    code = (
        f"import locale; locale.setlocale(locale.LC_CTYPE, {name!r});"
        "from raon.cli import language; language.choose([]); print(language.current())"
    )
    unset = dict.fromkeys(("LC_ALL", "LC_MESSAGES", "LANG"), "")
    assert python(code, env=unset).strip() == chosen


def test_a_lock_that_is_being_removed_is_waited_for_but_not_for_ever(tmp_path, monkeypatch):
    denials = [PermissionError(13, "Permission denied")] * 5

    def denying_open(*arguments, **options):
        if denials:
            raise denials.pop()
        return open(*arguments, **options)

    monkeypatch.setattr(file_locks, "open", denying_open, raising=False)
    monkeypatch.setattr(file_locks, "_DENIALS", 2)
    house = str(tmp_path / "house.csv")
    with pytest.raises(PermissionError, match=r"house\.csv'"), file_locks.taking_turns(house):
        pass
    assert len(denials) == 2
    with file_locks.taking_turns(house):
        assert not denials
