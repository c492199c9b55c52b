"""Scoring for the four modes of 라온 주사위, as pure functions.

With `overrule=True` the players accept the word and its topic whatever the lexicon says, but it
must still match enough dice. The other options are those of `check`. rules.py has each mode's
numbers.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence

from raon.errors import DiceError, RaonError, quote, require_type, whole_number
from raon.hangul.dice import Dice, consonants_of, read_dice
from raon.judge.grounds import Finding, NoLexicon
from raon.judge.kernel import has_twin
from raon.judge.options import Options, Unpack
from raon.judge.refusals import judge_word
from raon.judge.terms import Terms, read_terms
from raon.lexicon import Lexicon
from raon.rules import MOST_DICE, MOST_JAMO, MOST_WORDS, TAKE_CARDS, Rules
from raon.verdict import Verdict, make_verdict

__all__ = ["card_winner", "game_winners", "most_dice", "most_jamo", "most_words", "take_cards"]


def mode_terms(terms: Terms, rules: Rules, tokens_down: int = 0) -> Terms:
    """Add a mode's arithmetic to some terms. `tokens_down` is the pile or the bid to beat."""
    dice = terms.dice if rules.vowel_dice else consonants_of(terms.dice or "")
    if not dice:
        raise DiceError(
            "this mode counts consonant dice only, and there are none",
            "이 게임은 자음 주사위만 세는데, 자음이 하나도 없어요",
        )
    return terms._replace(
        dice=dice,
        minimum=rules.minimum,
        to_reach=tokens_down + rules.outbid_by,
        already_paid=tokens_down if rules.tops_up else 0,
        flat_tokens=rules.tokens_per_word,
        finding=terms.finding if rules.looks_up else Finding(),
    )


@has_twin(MOST_JAMO, on_card="tokens_down")
def most_jamo(
    word: str,
    dice: Dice,
    topic: str | None,
    on_card: int = 0,
    *,
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """토큰 많이 올리기 1. The verdict's `tokens` is how many tokens the player adds to the card.

    `on_card` is how many the player has there already.
    """
    whole_number("on_card", on_card, 0)
    terms = read_terms(read_dice(dice), topic, options, lexicon=lexicon, overrule=overrule)
    return judge_word(word, mode_terms(terms, MOST_JAMO, on_card))


@has_twin(MOST_WORDS)
def most_words(
    word: str,
    dice: Dice,
    topic: str | None,
    *,
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """토큰 많이 올리기 2. An accepted word places one token."""
    terms = read_terms(read_dice(dice), topic, options, lexicon=lexicon, overrule=overrule)
    return judge_word(word, mode_terms(terms, MOST_WORDS))


@has_twin(MOST_DICE, to_beat="tokens_down")
def most_dice(
    word: str,
    dice: Dice,
    to_beat: int = 0,
    *,
    lexicon: Lexicon | None = None,
    overrule: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """주사위 많이 사용하기. `tokens` is the bid, which must be higher than `to_beat`."""
    whole_number("to_beat", to_beat, 0)
    terms = read_terms(read_dice(dice), None, options, lexicon=lexicon, overrule=overrule)
    return judge_word(word, mode_terms(terms, MOST_DICE, to_beat))


@has_twin(TAKE_CARDS, card="word")
def take_cards(card: str, dice: Dice, **options: Unpack[Options]) -> Verdict:
    """카드 가져오기. A card whose own name matches two dice letters is worth one point.

    The card's name is never looked up in the lexicon, so `split` is the only option that changes
    anything. The others are accepted so that one set of options serves all four modes.
    """
    terms = mode_terms(read_terms(read_dice(dice), None, options), TAKE_CARDS)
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
    """Return the player who takes a card, or None. Tied piles cancel, and the largest left wins."""
    require_type("piles", piles, Mapping)
    sizes = [whole_number("a pile", size, 0) for size in piles.values()]
    unequalled = [player for player, size in piles.items() if size and sizes.count(size) == 1]
    return max(unequalled, key=piles.__getitem__, default=None)


def game_winners(
    players: Sequence[str], rounds: Iterable[Mapping[str, Mapping[str, int]]]
) -> tuple[str, ...]:
    """Return who wins, given each round as {card: {player: tokens}}.

    The player with the most cards wins. A tie goes to the most cards taken in the last round, and
    then to the most tokens used in the last round.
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
