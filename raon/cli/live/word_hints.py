"""Hints and the words missed, with their meanings."""

from itertools import islice

from raon.cli.language import tr
from raon.cli.live.game import LINE_WIDTH
from raon.cli.live.word_view import AnyWordView
from raon.cli.output import grid, paint, width
from raon.cli.render.verdicts import meaning_of
from raon.engine.errors import IllegalAction
from raon.games import Declare, WordGame
from raon.games.hints import is_own
from raon.hangul.blocks import initials
from raon.lexicon import index_of

_CHILD, _ADULT = 1, 3  # The rarest familiarity that hints use, with --family and without.
_SHOWN = 3


def _explained(word: str, meaning: str) -> list[str]:
    """Return a word with its meaning, if it has one, broken at spaces to fit the screen."""
    lines = [f"    {word}:"] if meaning else []
    for part in meaning.split():
        if width(f"{lines[-1]} {part}") > LINE_WIDTH:
            lines.append("     ")
        lines[-1] += f" {part}"
    return [paint(line, "dim") for line in lines]


def _hint_lines(game: WordGame, ideas: list[Declare], *, nudge: bool) -> list[str]:
    """Return some hints with their meanings. A nudge gives only each word's initials."""
    shown, meanings = [], []
    in_brackets = nudge or any(" " in (idea.card or "") for idea in ideas)
    for idea in ideas:
        word = initials(idea.word) if nudge else idea.word
        meaning = meaning_of(game.judge(idea)).replace(idea.word, word)
        card = f"({idea.card})" if in_brackets else idea.card
        shown.append(f"{word} {card}" if idea.card else word)
        meanings += _explained(word, meaning)
    line = ", ".join(shown) or tr("nothing helps now", "지금은 없어요")
    lines = [tr("  Hint: ", "  힌트: ") + line, *meanings]
    if nudge and ideas:
        again = tr("/hint again gives the answer.", "답을 보려면 한 번 더: /힌트")
        lines.append(paint(f"    {again}", "dim"))
    return lines


def _still_holds(game: WordGame, idea: Declare) -> bool:
    try:
        return game.judge(idea).ok
    except IllegalAction:  # Its card has been taken.
        return False


class HintGiver:
    """The hints of one live game.

    With --family, hints keep to a child's words, and the first /hint gives only a "nudge": the
    initials and meaning, such as ㄱㅇㅇ for 고양이. The second /hint gives the word.
    """

    def __init__(self, family: bool) -> None:
        self._family = family
        self._familiarity = _CHILD if family else _ADULT
        self._nudged: list[Declare] = []
        self._round = 0

    def give(self, game: WordGame, people: list[str], card: str | None) -> list[str]:
        """Return hints for the first of the people who has a move, on one card or on each."""
        ideas = [
            idea
            for idea in (self._nudged if self._round == game.round else ())
            if idea.player in people and card in (None, idea.card) and _still_holds(game, idea)
        ]
        nudge = self._family and not ideas
        if not ideas:
            found = (self._ideas(game, person, card) for person in people)
            ideas = next(filter(None, found), [])
        self._nudged, self._round = ideas if nudge else [], game.round
        return _hint_lines(game, ideas, nudge=nudge)

    def _ideas(self, game: WordGame, person: str, card: str | None) -> list[Declare]:
        if card is None:
            return game.hints(person, self._familiarity)[:_SHOWN]
        return list(islice(game.ideas(person, card, familiarity=self._familiarity), _SHOWN))

    def missed(self, game: WordGame, last_words: list[str], view: AnyWordView) -> list[str]:
        """Return the best words that nobody said, given the game just before its round ended."""
        rows: list[list[str]] = []
        meanings: dict[str, str] = {}
        index = index_of(game.lexicon)
        for card, verdicts in game.missed(last_words, familiarity=self._familiarity).items():
            rows.append(["", *([card] if card else []), *view.missed_cells(verdicts)])
            # To explain every word would push the round's scores off the screen.
            own = [v for v in verdicts if is_own(v.word, index, game.options["pos"])]
            meanings |= {verdict.word: meaning_of(verdict) for verdict in own or verdicts[:1]}
        if not rows:
            return []
        dice = " ".join(game.dice)
        explained = [line for pair in meanings.items() for line in _explained(*pair)]
        return [tr(f"Missed, with {dice}:", f"놓친 낱말 ({dice}):"), *grid(rows), *explained]
