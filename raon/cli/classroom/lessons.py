"""The words that a worksheet asks about: those of a teacher's list, or of a lexicon's cards."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from raon.cli.classroom.questions import Target
from raon.cli.house import lay_house
from raon.cli.reading_lists import own_warnings
from raon.errors import RaonError, quote
from raon.games.options import GROWN_UP_CARDS
from raon.judge.options import DEFAULTS, Options
from raon.lexicon import MAGIC, Lexicon, index_of
from raon.lexicon.entries import Entry
from raon.solver.find import find
from raon.wordlists import WordList

_PUPILS_FAMILIARITY = 2
_BEST_KNOWN = 40  # Ask about a card's 40 best-known words. Further down come ones like 바퀴벌레약.
CanAsk = Callable[[Target], bool]


class WordListFile(NamedTuple):
    """A teacher's list, and a lexicon that has its words.

    `flag` is the option with which to give the same file to `raon mark`, such as --house.
    """

    entries: list[Entry]
    lexicon: Lexicon
    flag: str


class Lesson(NamedTuple):
    """What to set questions on.

    Attributes:
        words_on: For each card, the words that the answer key may give.
        left_out: The list's words that no question can have as an answer.
    """

    targets: list[Target]
    words_on: dict[str | None, Sequence[str]]
    left_out: list[str]


def read_list(path: str, base: Lexicon | None) -> WordListFile:
    """Read a word list as --house does, or a lexicon that was built from one."""
    with open(path, "rb") as file:
        is_compiled = file.read(len(MAGIC)) == MAGIC
    if is_compiled:
        lexicon = Lexicon.open(path)
        entries = [item for item in index_of(lexicon).items() if isinstance(item, Entry)]
        return WordListFile([e for e in entries if e.own] or entries, lexicon, "--lexicon")
    lexicon = lay_house(path, base)
    with own_warnings():
        entries = [item for item in WordList(path) if isinstance(item, Entry)]
    return WordListFile(entries, lexicon, "--house")


def lesson_of_list(listed: WordListFile, topics: Sequence[str], can_ask: CanAsk) -> Lesson:
    """Return the list's words: all of them, or those that the list puts under any of `topics`."""
    known = index_of(listed.lexicon).topics
    chosen = {known.resolve(topic) for topic in topics}
    cards_of: dict[str, list[str | None]] = {}
    for entry in listed.entries:
        cards = [card for name in entry.topics or () if (card := known.find(name))]
        if not chosen or (cards := [card for card in cards if card in chosen]):
            cards_of.setdefault(entry.word, []).extend(cards)
    targets, left_out = [], []
    for word, own_cards in cards_of.items():
        # As a last resort, ask with no card: 동물 is not accepted on the card 동물.
        if target := next(filter(can_ask, (Target(word, c) for c in [*own_cards, None])), None):
            targets.append(target)
        else:
            left_out.append(word)
    words = tuple(target.word for target in targets)
    return Lesson(targets, {target.topic: words for target in targets}, left_out)


def lesson_of_cards(
    lexicon: Lexicon,
    topics: Sequence[str],
    count: int,
    can_ask: CanAsk,
    chance: Random,
    options: Options,
) -> Lesson:
    """Return `count` familiar words, taken in turn from some cards or else from the child deck."""
    index = index_of(lexicon)
    cards: list[str | None] = [index.topics.resolve(topic) for topic in topics]
    cards = cards or [card for card in lexicon.topics if card not in GROWN_UP_CARDS] or [None]
    chance.shuffle(cards)
    rarest = options.get("familiarity") or max(_PUPILS_FAMILIARITY, index.easiest_familiarity())
    pos = options.get("pos", DEFAULTS["pos"])
    words_on: dict[str | None, Sequence[str]] = {}
    askable: dict[str | None, list[Target]] = {}
    for card in cards:
        words = find(topic=card, familiarity=rarest, pos=pos, limit=None, lexicon=lexicon)
        usable = filter(can_ask, (Target(word, card) for word in words))
        if found := list(islice(usable, max(_BEST_KNOWN, count))):
            words_on[card], askable[card] = words, chance.sample(found, len(found))
        elif topics:
            raise RaonError(
                f"the card {quote(card)} has no familiar word to ask about; try --familiarity 4",
                f"이 카드에는 문제로 낼 쉬운 낱말이 없어요: {quote(card)}. "
                "--familiarity 4를 줘 보세요",
            )
        if len(askable) == count:
            break
    targets: dict[str, Target] = {}
    for target in filter(None, chain.from_iterable(zip_longest(*askable.values()))):
        targets.setdefault(target.word, target)
    return Lesson(list(targets.values())[:count], words_on, [])
