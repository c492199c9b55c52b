"""Scoring for the four modes of 라온 주사위, as pure functions.

With `overrule=True` the table vouches for the word and its topic; the arithmetic still applies.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from raon.errors import DiceError, RaonError, quote, whole_number
from raon.hangul.dice import Dice, consonants_of, read_dice
from raon.hangul.letters import split_level
from raon.hangul.words import clean
from raon.judge import count_letters, look_up
from raon.lexicon import Lexicon, chosen
from raon.verdict import Reason, Verdict, rule

__all__ = ["card_winner", "game_winners", "most_dice", "most_jamo", "most_words", "take_cards"]


def _consonant_dice(dice: Dice) -> str:
    if letters := consonants_of(read_dice(dice)):
        return letters
    raise DiceError(
        "this mode counts consonant dice only, and there are none",
        "이 게임은 자음 주사위만 세는데, 자음이 하나도 없어요",
    )


def _score(
    word: str,
    letters: str,
    topic: str | None,
    minimum: int,
    to_reach: int,
    earns: Callable[[int], int],
    split: str,
    lexicon: Lexicon | None,
    overrule: bool,
) -> Verdict:
    """A count below `to_reach` is `not_higher`, and `earns` turns a count into tokens."""
    split_level(split)
    lexicon = chosen(lexicon)
    if topic is not None and not (overrule and isinstance(topic, str)):
        topic = lexicon._topic(topic)
    word, matched, reason = count_letters(word, letters, minimum, split)
    if reason is None:
        if len(matched) < to_reach:
            reason = Reason.NOT_HIGHER
        elif topic is not None and word == clean(topic):
            reason = Reason.OFF_TOPIC  # A rule of the game, so nobody overrules it.
        elif not overrule:
            reason = look_up(word, topic, lexicon)
    return rule(word, reason, matched, earns(len(matched)), lexicon, topic)


def most_jamo(
    word: str,
    dice: Dice,
    topic: str | None,
    on_card: int = 0,
    *,
    split: str = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
) -> Verdict:
    """토큰 많이 올리기 1. `tokens` is how many to add to the player's pile of `on_card`."""
    whole_number("on_card", on_card, 0)
    letters = _consonant_dice(dice)
    return _score(word, letters, topic, 2, on_card, lambda n: n - on_card, split, lexicon, overrule)


def most_words(
    word: str,
    dice: Dice,
    topic: str | None,
    *,
    split: str = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
) -> Verdict:
    """토큰 많이 올리기 2. An accepted word places one token."""
    return _score(word, _consonant_dice(dice), topic, 2, 0, lambda n: 1, split, lexicon, overrule)


def most_dice(
    word: str,
    dice: Dice,
    to_beat: int = 0,
    *,
    split: str = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
) -> Verdict:
    """주사위 많이 사용하기. `tokens` is the bid, which must be higher than `to_beat`."""
    whole_number("to_beat", to_beat, 0)
    letters = read_dice(dice)
    return _score(word, letters, None, 1, to_beat + 1, lambda n: n, split, lexicon, overrule)


def take_cards(card: str, dice: Dice, *, split: str = "basic") -> Verdict:
    """카드 가져오기. A card whose own name matches two dice letters is worth one point."""
    split_level(split)
    word, matched, reason = count_letters(card, read_dice(dice), 2, split)
    return Verdict(word, reason, matched, 1)


def card_winner(piles: Mapping[str, int]) -> str | None:
    """Return who takes a card: the largest pile that no other pile equals."""
    sizes = [whole_number("a pile", size, 0) for size in piles.values()]
    unequalled = [player for player, size in piles.items() if size and sizes.count(size) == 1]
    return max(unequalled, key=piles.__getitem__, default=None)


def game_winners(
    players: Sequence[str], rounds: Iterable[Mapping[str, Mapping[str, int]]]
) -> tuple[str, ...]:
    """Return who wins, given each round as {card: {player: tokens}}.

    Most cards wins; then most cards in the last round; then most tokens used in it.
    """
    cards: Counter[str | None] = Counter()
    last_cards: Counter[str | None] = Counter()
    last_tokens: Counter[str] = Counter()
    for table in rounds:
        last_cards, last_tokens = Counter(map(card_winner, table.values())), Counter()
        cards += last_cards
        for piles in table.values():
            last_tokens.update(piles)
        for stranger in last_tokens.keys() - set(players):
            raise RaonError(
                f"{quote(stranger)} has tokens but is not one of the players",
                f"참가자가 아닌 사람의 토큰이 있어요: {quote(stranger)}",
            )
    standing = {p: (cards[p], last_cards[p], last_tokens[p]) for p in players}
    return tuple(p for p in players if standing[p] == max(standing.values()))
