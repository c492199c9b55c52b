"""Threads that all make their first calls at once, in a fresh process."""

import subprocess
import sys

from tests.support import environment

PROGRAM = """
import sys, sysconfig, threading
from concurrent.futures import ThreadPoolExecutor
import raon
from raon import check, check_many, scoring, solve

DICE, WORDS = "ㄱㄴㅁㅅㅇ", ["고양이", "사과", "돈까스", "소", "긴수염고래", "고냥이"]
start = threading.Barrier(8)

def work(wait):
    if wait:
        start.wait()
    answers = [check(word, DICE, "동물") for word in WORDS * 200]
    lexicon = raon.Lexicon.default()
    ours = lexicon.with_words({"고냥이": ["동물"]})
    for topic in lexicon.topics[:20]:
        answers += check_many(WORDS, DICE, topic, lenient=True, lexicon=ours)
        answers += [scoring.most_jamo(word, DICE, topic) for word in WORDS]
    answers += solve(DICE, "과일")
    return [(v.word, v.reason, v.matched, v.topics) for v in answers], lexicon.words(prefix="고양")

with ThreadPoolExecutor(8) as threads:
    results = list(threads.map(work, [True] * 8))
assert results == [work(False)] * 8
if sysconfig.get_config_var("Py_GIL_DISABLED"):
    import raon.bingo, raon.cli.root, raon.games
    assert not sys._is_gil_enabled()
print("agreed")
"""


def test_threads_agree_and_raon_leaves_the_gil_off():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, env=environment())
    assert (done.returncode, done.stdout.split()) == (0, [b"agreed"]), done.stderr.decode()
