"""Showing verdicts."""

import sys
from collections.abc import Callable, Iterable
from typing import AnyStr

from raon.cli.language import counted, current, tr
from raon.cli.output import json_encoder, paint, safe, shorten, width
from raon.hangul.words import clean
from raon.verdict import Reason, Verdict

_SHOWN = 20  # Characters of a word.
_MEANING_SHOWN = 120
_LINES_KEPT = 16_384


def offer(verdict: Verdict) -> str:
    """Return a sentence to add to a refusal, on what may have been meant; or ""."""
    # A spelling that was refused for another reason would fare no better in its standard form.
    is_no_help = verdict.reason in (Reason.OFF_TOPIC, Reason.TOPIC_UNKNOWN, Reason.ALREADY_USED)
    if not is_no_help and (meant := verdict.suggestion):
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
    """Return a word's meaning, short enough for the end of a line; or "".

    English output has the English gloss, where there is one.
    """
    meanings = tr(verdict.gloss or verdict.meaning or "", verdict.meaning or "")
    return shorten(meanings, _MEANING_SHOWN)


def _acceptance(verdict: Verdict) -> str:
    if matched := verdict.matched:
        facts = [" ".join(matched), counted(verdict.tokens, "token", "토큰 {}개")]
    else:
        facts = [", ".join(verdict.topics)]
    return "  ".join(filter(None, [*facts, _leniency(verdict), meaning_of(verdict)]))


def word_columns(words: Iterable[str]) -> int:
    """Return how wide the column of words must be for these to line up."""
    return max(width(shorten(clean(word), _SHOWN)) for word in words)


def _write_lines(
    verdicts: Iterable[Verdict],
    line_for: Callable[[Verdict], AnyStr],
    write: Callable[[AnyStr], object],
) -> int:
    """Write a line for each verdict, and return the exit status.

    Lines are cached by word, because formatting costs far more than judging and words repeat.
    """
    lines: dict[str, AnyStr] = {}
    status = 0
    for verdict in verdicts:
        if (line := lines.get(verdict.word)) is None:
            line = line_for(verdict)
            status |= not verdict.ok
            if len(lines) == _LINES_KEPT:
                lines.clear()
            if len(verdict.word) <= _SHOWN:
                lines[verdict.word] = line
        write(line)
    return status


def report(verdicts: Iterable[Verdict], *, as_json: bool, columns: int = 0) -> int:
    """Print a line for each verdict as it comes, and return the exit status.

    The verdicts must all have been given on the same terms.
    """
    if as_json:
        sys.stdout.flush()
        encode = json_encoder()
        return _write_lines(verdicts, lambda v: encode(v.to_dict()), sys.stdout.buffer.write)
    accepted, refused = paint(tr("accepted", "인정"), "green"), paint(tr("refused ", "거절"), "red")

    def line_for(verdict: Verdict) -> str:
        word = safe(shorten(verdict.word, _SHOWN))
        is_syllables = word == verdict.word and verdict.reason is not Reason.NOT_HANGUL
        padding = " " * (columns - (2 * len(word) if is_syllables else width(word)))
        mark, detail = (accepted, _acceptance) if verdict.ok else (refused, refusal)
        return f"{word}{padding}  {mark}  {safe(detail(verdict))}".rstrip() + "\n"

    return _write_lines(verdicts, line_for, sys.stdout.write)
