"""Talking to the user while word lists are read: progress, questions and warnings."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from raon.cli.language import tr
from raon.cli.output import progress, warn

if TYPE_CHECKING:
    from raon.wordlists.summary import Summary


@contextmanager
def own_warnings() -> Iterator[None]:
    """Keep Python from printing a list's warnings, which `show_warnings` translates."""
    from raon.wordlists.summary import WordListWarning

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", WordListWarning)
        yield


def show_warnings(*summaries: "Summary") -> None:
    """Write the warnings of some lists to standard error."""
    sys.stdout.flush()  # So that the warnings come last where both streams go to one place.
    for summary in summaries:
        warn(*(tr(f"Warning: {text}", f"주의: {text.korean}") for text in summary.warnings))


class Conversation(ExitStack):
    """A progress bar that makes way for a question. Neither appears unless there is a terminal."""

    def __init__(self, may_ask: bool) -> None:
        super().__init__()
        self._may_ask = may_ask and sys.stdin.isatty() and sys.stderr.isatty()
        self._bar: Callable[[str, int], None] | None = None

    def show(self, name: str, rows: int) -> None:
        """Show how far a file has been read."""
        self._bar = self._bar or self.enter_context(progress(None))
        self._bar(name, rows)

    def ask(self, place: str, readings: list[str]) -> int | None:
        """Return the index of the reading that the user picks, or None if none is picked."""
        if not self._may_ask:
            return None
        self.close()
        self._bar = None
        numbers = [str(number) for number in range(1, len(readings) + 1)]
        warn(tr(f"{place} can be read in several ways:", f"여러 가지로 읽을 수 있어요: {place}"))
        warn(*(f"  {number}. {text}" for number, text in zip(numbers, readings, strict=True)))
        while True:
            last = numbers[-1]
            sys.stderr.write(
                tr(
                    f"Which is right? 1-{last}, or Enter for none: ",
                    f"몇 번이 맞나요? 1-{last}, 없으면 Enter: ",
                )
            )
            sys.stderr.flush()
            answer = sys.stdin.buffer.readline().decode(errors="replace").strip(" .\r\n")
            if not answer or answer in numbers:
                return numbers.index(answer) if answer else None
