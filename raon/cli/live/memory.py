"""What is added during play: overruled words go to the --house file, and cards to --box."""

import os
from collections.abc import Callable
from typing import NamedTuple

from raon.cli.box import Box, add_to_box
from raon.cli.house import add_to_house
from raon.cli.language import tr
from raon.cli.output import paint, say
from raon.cli.text_file import Change
from raon.errors import RaonError
from raon.hangul.particles import attach
from raon.lexicon import Lexicon
from raon.lexicon.entries import Entry


class _Addition(NamedTuple):
    """Words or cards that were added together, with the change to their file."""

    step: int  # Where in the game's history it was learned.
    words: list[Entry]
    cards: dict[str, tuple[str, ...]]
    change: Change | None


def _cause(error: RaonError | OSError) -> str:
    if isinstance(error, RaonError):
        return tr(str(error), error.korean)
    return f"{error.filename}: {error.strerror}"


def _written(write: Callable[[], Change], what: str) -> Change | None:
    """Change a file and say so, or say why not. Play goes on either way."""
    try:
        change = write()
    except (RaonError, OSError) as error:
        note = tr("Kept for this game only: ", "이번 게임에서만 기억해요: ")
        say(paint(f"  {note}{what}", "red"), paint(f"  {_cause(error)}", "red"))
        return None
    name = os.path.basename(change.path)
    say(paint(tr(f"  Written in {name}: {what}", f"  {name}에 적어 뒀어요: {what}"), "dim"))
    return change


class Memory:
    """What one run of `raon play` adds to the house and box files. Either path may be None."""

    def __init__(
        self,
        lexicon: Lexicon,
        house_path: str | None = None,
        box_path: str | None = None,
        box: Box | None = None,
    ) -> None:
        self._lexicon, self._box = lexicon, box or Box()
        self._house_path, self._box_path = house_path, box_path
        self._additions: list[_Addition] = []

    def lexicon(self) -> Lexicon:
        """Return the lexicon that play began with, plus the words learned since."""
        words = [entry for addition in self._additions for entry in addition.words]
        return self._lexicon.with_words(words) if words else self._lexicon

    def cards(self) -> dict[str, tuple[str, ...]]:
        """Return the box's cards and those learned since, with the topics that they stand for."""
        cards = dict(self._box.cards)
        for addition in self._additions:
            cards |= addition.cards
        return cards

    def learn_word(self, step: int, word: str, topics: tuple[str, ...]) -> None:
        """Add an overruled word to the house file, if there is one."""
        if (path := self._house_path) is not None:
            change = _written(lambda: add_to_house(path, word, topics), word)
            self._additions.append(_Addition(step, [Entry(word, topics or None)], {}, change))

    def learn_cards(self, step: int, cards: dict[str, tuple[str, ...]]) -> None:
        """Write cards into the box, unless it has them with these topics already."""
        known = self.cards()
        new = {card: topics for card, topics in cards.items() if known.get(card) != topics}
        if new and (path := self._box_path) is not None:
            lexicon = self.lexicon()
            change = _written(lambda: add_to_box(path, Box(cards=new), lexicon), ", ".join(new))
            self._additions.append(_Addition(step, [], new, change))

    def forget_from(self, step: int, overruled: list[str]) -> None:
        """After an undo, take back the words and cards that were added at this step or later.

        `overruled` lists the words that were overruled in the undone steps. If one is in the
        lexicon but was not added by this run, the players are told that it stays in the house file.
        """
        staying = set(overruled) if self._house_path else set()
        while self._additions and self._additions[-1].step >= step:
            addition = self._additions.pop()
            staying -= {entry.word for entry in addition.words}
            _take_back(addition)
        for word in sorted(staying):  # Not added by this run, so a parent may have written it.
            if word in self._lexicon:
                _say_it_stays(word, self._house_path or "")

    def forget_word(self, word: str) -> None:
        """Take an overruled word out of the house again, since the table has vetoed it."""
        for addition in reversed(self._additions):
            if any(entry.word == word for entry in addition.words):
                self._additions.remove(addition)
                _take_back(addition)
                return
        if self._house_path and word in self._lexicon:
            _say_it_stays(word, self._house_path)


def _take_back(addition: _Addition) -> None:
    """Undo an addition's change to its file. If that fails, say that the words or cards stay."""
    if addition.change is not None:
        try:
            addition.change.take_back()
        except (RaonError, OSError):
            names = [*(entry.word for entry in addition.words), *addition.cards]
            _say_it_stays(", ".join(names), addition.change.path)


def _say_it_stays(what: str, path: str) -> None:
    name = os.path.basename(path)
    say(
        tr(
            f"  {what} stays in {name}. Delete it there if you want it gone.",
            f"  {attach(what, '은')} {name}에 남아 있어요. 빼려면 파일에서 지워 주세요.",
        )
    )
