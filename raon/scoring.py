"""Scoring for the four modes of 라온 주사위, as pure functions.

With `overrule=True` the table vouches for the word and its topic; the arithmetic still applies.
`lenient` and `vulgar` are as in `check`.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence

from raon.errors import DiceError, RaonError, quote, require_type, whole_number
from raon.hangul.dice import Dice, consonants_of, read_dice
from raon.hangul.letters import Split
from raon.judge.grounds import Finding, NoLexicon
from raon.judge.kernel import has_twin
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms, read_terms
from raon.lexicon import Lexicon
from raon.verdict import Verdict, make_verdict

__all__ = ["card_winner", "game_winners", "most_dice", "most_jamo", "most_words", "take_cards"]


def _consonant_dice(terms: Terms) -> str:
    if letters := consonants_of(terms.dice or ""):
        return letters
    raise DiceError(
        "this mode counts consonant dice only, and there are none",
        "이 게임은 자음 주사위만 세는데, 자음이 하나도 없어요",
    )


def most_jamo_terms(terms: Terms, on_card: int) -> Terms:
    """Add the arithmetic of `most_jamo` to some terms."""
    dice = _consonant_dice(terms)
    return terms._replace(dice=dice, minimum=2, to_reach=on_card, already_paid=on_card)


def most_words_terms(terms: Terms) -> Terms:
    """Add the arithmetic of `most_words` to some terms."""
    return terms._replace(dice=_consonant_dice(terms), minimum=2, flat_tokens=1)


def most_dice_terms(terms: Terms, to_beat: int) -> Terms:
    """Add the arithmetic of `most_dice` to some terms."""
    return terms._replace(minimum=1, to_reach=to_beat + 1)


def take_cards_terms(terms: Terms) -> Terms:
    """Add the arithmetic of `take_cards` to some terms. A card's name need not be in a lexicon."""
    return terms._replace(minimum=2, flat_tokens=1, finding=Finding())


@has_twin
def most_jamo(
    word: str,
    dice: Dice,
    topic: str | None,
    on_card: int = 0,
    *,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    lenient: bool = False,
    vulgar: bool = True,
) -> Verdict:
    """토큰 많이 올리기 1. `tokens` is how many to add to the player's pile of `on_card`."""
    whole_number("on_card", on_card, 0)
    terms = read_terms(
        read_dice(dice),
        topic,
        split=split,
        lexicon=lexicon,
        overrule=overrule,
        lenient=lenient,
        vulgar=vulgar,
    )
    return judge_word(word, most_jamo_terms(terms, on_card))


@has_twin
def most_words(
    word: str,
    dice: Dice,
    topic: str | None,
    *,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    lenient: bool = False,
    vulgar: bool = True,
) -> Verdict:
    """토큰 많이 올리기 2. An accepted word places one token."""
    terms = read_terms(
        read_dice(dice),
        topic,
        split=split,
        lexicon=lexicon,
        overrule=overrule,
        lenient=lenient,
        vulgar=vulgar,
    )
    return judge_word(word, most_words_terms(terms))


@has_twin
def most_dice(
    word: str,
    dice: Dice,
    to_beat: int = 0,
    *,
    split: Split = "basic",
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    lenient: bool = False,
    vulgar: bool = True,
) -> Verdict:
    """주사위 많이 사용하기. `tokens` is the bid, which must be higher than `to_beat`."""
    whole_number("to_beat", to_beat, 0)
    terms = read_terms(
        read_dice(dice),
        None,
        split=split,
        lexicon=lexicon,
        overrule=overrule,
        lenient=lenient,
        vulgar=vulgar,
    )
    return judge_word(word, most_dice_terms(terms, to_beat))


@has_twin
def take_cards(
    card: str, dice: Dice, *, split: Split = "basic", lenient: bool = False, vulgar: bool = True
) -> Verdict:
    """카드 가져오기. A card whose own name matches two dice letters is worth one point.

    A name is never looked up, so `lenient` and `vulgar` change nothing. They are taken so that one
    set of options serves all four modes.
    """
    terms = take_cards_terms(read_terms(read_dice(dice), None, split=split))
    verdict = judge_word(card, terms)
    return make_verdict(
        verdict.word,
        verdict.reason,
        verdict.tokens,
        verdict.matched,
        None,
        terms.minimum,
        NoLexicon(),
    )


def card_winner(piles: Mapping[str, int]) -> str | None:
    """Return who takes a card: the largest pile that no other pile equals."""
    require_type("piles", piles, Mapping)
    sizes = [whole_number("a pile", size, 0) for size in piles.values()]
    unequalled = [player for player, size in piles.items() if size and sizes.count(size) == 1]
    return max(unequalled, key=piles.__getitem__, default=None)


def game_winners(
    players: Sequence[str], rounds: Iterable[Mapping[str, Mapping[str, int]]]
) -> tuple[str, ...]:
    """Return who wins, given each round as {card: {player: tokens}}.

    Most cards wins; then most cards in the last round; then most tokens used in it.
    """
    require_type("players", players, Collection)
    require_type("rounds", rounds, Iterable)
    for player in players:
        require_type("a player", player, Hashable)
    cards: Counter[str | None] = Counter()
    last_cards: Counter[str | None] = Counter()
    last_tokens: Counter[str] = Counter()
    for piles_by_card in rounds:
        require_type("a round", piles_by_card, Mapping)
        last_cards, last_tokens = Counter(map(card_winner, piles_by_card.values())), Counter()
        cards += last_cards
        for piles in piles_by_card.values():
            last_tokens.update(piles)
        if strangers := [name for name in last_tokens if name not in set(players)]:
            raise RaonError(
                f"{quote(strangers[0])} has tokens but is not one of the players",
                f"참가자가 아닌 사람의 토큰이 있어요: {quote(strangers[0])}",
            )
    standing = {p: (cards[p], last_cards[p], last_tokens[p]) for p in players}
    return tuple(p for p in players if standing[p] == max(standing.values()))
