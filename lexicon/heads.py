"""Cards for the listed compounds that nobody labelled: 만주불나방 is a 곤충, as 불나방 is.

A compound is a kind of its head, which is its last part. But the end of a word may look like a head
only by chance (비빔사위), or be the head in another sense (제곱뿌리 is no plant). So an unlabelled
compound inherits a card from its head only if nearly all the labelled compounds with that head have
the card too. A short head needs more such examples than a long one.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from raon.lexicon.entries import Entry

_SHORTEST_PART = 2  # Syllables. Almost any single syllable is some noun.
_LONG_HEAD = 3  # Syllables. A word seldom ends in one this long by chance.
# Syllables. Many obscure words of four syllables split into two listed nouns by chance.
_SHORTEST_COMPOUND = 5
_FEWEST_EXAMPLES = 4
_LEAST_AGREEMENT = 0.9


def _head(word: str, nouns: Mapping[str, Entry]) -> str | None:
    """Return the longest labelled noun that ends a word and has a listed noun before it."""
    for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        head = nouns.get(word[at:])
        if head and head.topics is not None and word[:at] in nouns:
            return head.word
    return None


def _passed_on(head: Entry, examples: list[Entry], kinds: Container[str]) -> tuple[str, ...]:
    """Return the cards that a head passes on, given its labelled compounds."""
    cards = []
    for card in head.topics or ():
        agreeing = sum(card in (example.topics or ()) for example in examples)
        # A kind of 기중기 is a 기계 by definition. Whether it is about 과학 takes more examples.
        is_plain = len(head.word) >= _LONG_HEAD and card in kinds and card not in head.rare_topics
        if agreeing >= max(_LEAST_AGREEMENT * len(examples), 1 if is_plain else _FEWEST_EXAMPLES):
            cards.append(card)
    return tuple(cards)


def cards_from_heads(
    nouns: Mapping[str, Entry], kinds: Container[str]
) -> Iterator[tuple[Entry, tuple[str, ...]]]:
    """Yield each unlabelled compound that gets cards from its head, with those cards.

    `kinds` holds the cards that say what a word is (나무), and not what it has to do with (바다).
    """
    examples: defaultdict[str, list[Entry]] = defaultdict(list)
    unlabelled: defaultdict[str, list[Entry]] = defaultdict(list)
    for word, entry in nouns.items():
        if len(word) >= 2 * _SHORTEST_PART and (head := _head(word, nouns)):
            if entry.topics is not None:
                examples[head].append(entry)
            elif len(word) >= _SHORTEST_COMPOUND:
                unlabelled[head].append(entry)
    for head, entries in unlabelled.items():
        if cards := _passed_on(nouns[head], examples[head], kinds):
            yield from ((entry, cards) for entry in entries)
