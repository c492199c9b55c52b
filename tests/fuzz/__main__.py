"""Rebuild the C extensions with AddressSanitizer and UBSan, and fuzz them and the parsers.

It needs Linux, gcc and `pip install -e ".[test]"`. A failure prints the command that repeats it.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from importlib import import_module
from itertools import count
from pathlib import Path

from tests.fuzz import IN_C
from tests.fuzz.leaks import MEMORY_ALLOWED

ROOT = Path(__file__).parents[2]
_FLAGS = "-shared -fPIC -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all".split()


def _fuzz(name: str, seconds: float, first: int) -> None:
    if name in IN_C:
        run = import_module(f"tests.fuzz.{name}").run
    else:
        from tests.fuzz.parsers import TARGETS

        run = TARGETS[name]
    deadline = time.monotonic() + seconds
    for seed in count(first):
        try:
            run(random.Random(seed))
        except Exception:
            print(
                f"python -m tests.fuzz --target {name} --seed {seed} --seconds 0", file=sys.stderr
            )
            raise
        if time.monotonic() >= deadline:
            print(f"{name}: {seed - first + 1:,} cases, no finding")
            return


def _sanitized(folder: Path) -> dict[str, str]:
    """Copy the package into a folder, compile it there, and return the environment to run it in."""
    for package in ("raon", "tests"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.so"))
    for source in folder.rglob("*.c"):
        library = source.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))
        include = f"-I{sysconfig.get_path('include')}"
        subprocess.run(["gcc", *_FLAGS, include, source, "-o", library], check=True)
    # marisa-trie is C++, and AddressSanitizer must find that runtime when it starts.
    runtimes = [
        subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so.6")
    ]
    return {
        **os.environ,
        "LD_PRELOAD": " ".join(runtimes),
        "PYTHONMALLOC": "malloc",  # Python's own allocator would hide overruns.
        "ASAN_OPTIONS": "detect_leaks=0",  # The interpreter never frees everything; see `leaks`.
    }


def main() -> None:
    """Run one target as built, or all of them and the leak check."""
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="for each target")
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    parser.add_argument("--calls", type=int, default=1_000_000, help="in each leak check")
    parser.add_argument("--target", help="only this one, without the sanitizers")
    arguments = parser.parse_args()
    if arguments.target:
        _fuzz(arguments.target, arguments.seconds, arguments.seed)
        return

    from tests.fuzz.parsers import TARGETS

    # C reads a lexicon file's index in place, so that parser runs under the sanitizers too.
    with tempfile.TemporaryDirectory() as folder:
        environment = _sanitized(Path(folder))
        for name in (*IN_C, "lexicon_file"):
            command = [sys.executable, "-m", "tests.fuzz", *sys.argv[1:], "--target", name]
            subprocess.run(command, cwd=folder, env=environment, check=True)
    for name in TARGETS:
        _fuzz(name, arguments.seconds, arguments.seed)
    has_leaked = False
    for name in IN_C:
        memory, references = import_module(f"tests.fuzz.{name}").leaks(arguments.calls)
        print(f"{name}: {memory:,} bytes gained, {references:,} references astray")
        has_leaked |= memory >= MEMORY_ALLOWED or references != 0
    sys.exit(has_leaked)


if __name__ == "__main__":
    main()
