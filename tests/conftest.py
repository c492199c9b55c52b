import io
import json
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from raon import Lexicon
from raon.cli import language, run
from tests.support import WORDS

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def english():
    language.choose(["--lang", "en"])


@pytest.fixture(scope="session")
def small():
    return Lexicon.build(WORDS)


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Run `raon` in this process, in English, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def call(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), "utf-8")
        monkeypatch.setattr(sys, "stdin", stream)
        status = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        rows = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        return SimpleNamespace(status=status, out=out, err=err, rows=rows)

    return call
