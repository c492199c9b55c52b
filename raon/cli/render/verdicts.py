"""Showing verdicts."""

import sys
from collections.abc import Iterable

from raon.cli.language import counted, current, tr
from raon.cli.output import json_writer, paint, safe, shorten, width
from raon.hangul.words import clean
from raon.verdict import Verdict

_SHOWN = 20  # Characters of a word.
_MEANING_SHOWN = 120


def offer(verdict: Verdict) -> str:
    """Return a sentence to add to a refusal, on what may have been meant; or ""."""
    if meant := verdict.suggestion:
        from raon.hangul.particles import attach

        return tr(f" Did you mean {meant}?", f" 혹시 {attach(meant, '을')} 말했나요?")
    return ""


def refusal(verdict: Verdict) -> str:
    """Return why a word was refused, and what may have been meant."""
    return verdict.explain(current()) + offer(verdict)


def _leniency(verdict: Verdict) -> str:
    """Return on what basis an unlisted word was accepted; "" for a listed one."""
    match verdict.basis:
        case "spelling" if standard := verdict.suggestion:
            return tr(f"(spelled {standard})", f"(표준 표기: {standard})")
        case "name":
            return tr("(a name)", "(이름)")
        case "compound":
            return f"({' + '.join(verdict.parts)})"
        case _:
            return ""


def meaning_of(verdict: Verdict) -> str:
    """Return a word's meaning, short enough for the end of a line; or ""."""
    return shorten(verdict.meaning or "", _MEANING_SHOWN)


def _acceptance(verdict: Verdict) -> str:
    if matched := verdict.matched:
        facts = [" ".join(matched), counted(verdict.tokens, "token", "토큰 {}개")]
    else:
        facts = [", ".join(verdict.topics)]
    return "  ".join(filter(None, [*facts, _leniency(verdict), meaning_of(verdict)]))


def word_columns(words: Iterable[str]) -> int:
    """Return how wide the column of words must be for these to line up."""
    return max(width(shorten(clean(word), _SHOWN)) for word in words)


def report(
    verdicts: Iterable[Verdict],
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
            detail = _acceptance(verdict) if verdict.ok else refusal(verdict)
            word = safe(shorten(verdict.word, _SHOWN))
            mark = accepted if verdict.ok else refused
            line = f"{word}{' ' * (columns - width(word))}  {mark}  {safe(detail)}"
            sys.stdout.write(line.rstrip() + "\n")
        if flush:
            sys.stdout.flush()
    return status
