"""Words and helpers that several test modules use."""

import os
import re
import subprocess
import sys
import threading
import unicodedata
from pathlib import Path

import pytest

from raon import IllegalAction

ROOT = Path(__file__).parent.parent
RAON = [sys.executable, "-m", "raon"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
WINDOWS = sys.platform == "win32"

WORDS = {
    **dict.fromkeys(
        "고양이 강아지 사슴 원숭이 염소 기린 곰 소 너구리 긴수염고래".split(), ("동물",)
    ),
    **dict.fromkeys("사과 수박 망고 감 복숭아 산딸기 망고스틴".split(), ("과일",)),
    **dict.fromkeys("미국 몽골 가나 인도 영국".split(), ("나라",)),
    "배": ("과일", "탈것"),
    "닭": ("동물",),
    "동물": ("동물",),
    "생각": ("(없음)",),
    "고구마": None,
}


def nfd(text):
    return unicodedata.normalize("NFD", text)


def environment(**variables):
    return {**os.environ, "LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT), **variables}


def process(*arguments, env=None, **options):
    """Run `raon` as a process of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    return subprocess.run([*RAON, *map(str, arguments)], env=environment(**env or {}), **options)


def read_until(descriptor, pattern):
    """Read until the text, escape sequences aside, matches a pattern; return all the bytes."""
    seen = bytearray()

    def matches():
        return re.search(pattern.encode(), re.sub(rb"\x1b\[[0-9;?]*[A-Za-z]?", b"", bytes(seen)))

    def read():
        while not matches() and (more := os.read(descriptor, 65536)):
            seen.extend(more)

    # A thread gives the wait a time limit. On Windows, select() does not take a pipe.
    reader = threading.Thread(target=read, daemon=True)
    reader.start()
    reader.join(60)
    assert matches(), seen[-500:]
    return bytes(seen)


def refused(game, action):
    """Push an action that must be refused and change nothing; return the error."""
    before = game.copy()
    with pytest.raises(IllegalAction) as caught:
        game.push(action)
    assert game == before
    assert str(caught.value)
    return caught.value
