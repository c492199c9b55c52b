"""Showing verdicts."""

import sys
from collections.abc import Iterable

from raon.cli.language import counted, tr
from raon.cli.output import json_writer, paint, safe, shorten, width
from raon.hangul.particles import attach
from raon.hangul.words import clean
from raon.judge.explain import explain
from raon.verdict import Verdict

_SHOWN = 20  # Characters of a word.


def refusal(verdict: Verdict, topic: str | None, minimum: int) -> str:
    """Return why a word was refused, and what may have been meant."""
    sentence = tr(*explain(verdict, topic, minimum))
    if meant := verdict.suggestion:
        sentence += tr(f" Did you mean {meant}?", f" 혹시 {attach(meant, '을')} 말했나요?")
    return sentence


def word_columns(words: Iterable[str]) -> int:
    """Return how wide the column of words must be for these to line up."""
    return max(width(shorten(clean(word), _SHOWN)) for word in words)


def report(
    verdicts: Iterable[Verdict],
    topic: str | None,
    minimum: int,
    *,
    as_json: bool,
    columns: int = 0,
    flush: bool = False,
) -> int:
    """Print a line for each verdict as it comes, and return the exit status."""
    write_json = json_writer() if as_json else None
    accepted, refused = paint(tr("accepted", "인정"), "green"), paint(tr("refused ", "거절"), "red")
    status = 0
    for verdict in verdicts:
        status |= not verdict.ok
        if write_json:
            write_json(verdict.to_dict())
        else:
            if not verdict.ok:
                detail = refusal(verdict, topic, minimum)
            elif verdict.matched:
                tokens = counted(verdict.tokens, "token", "토큰 {}개")
                detail = f"{' '.join(verdict.matched)}  {tokens}"
            else:
                detail = ", ".join(verdict.topics)
            word = safe(shorten(verdict.word, _SHOWN))
            mark = accepted if verdict.ok else refused
            line = f"{word}{' ' * (columns - width(word))}  {mark}  {safe(detail)}"
            sys.stdout.write(line.rstrip() + "\n")
        if flush:
            sys.stdout.flush()
    return status
