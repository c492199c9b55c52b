"""Showing what a card covers."""

from collections.abc import Sequence
from typing import NamedTuple

from raon.cli.box import card_line
from raon.cli.language import counted, tr
from raon.lexicon import Index

_EXAMPLES = 8


class Coverage(NamedTuple):
    """What a lexicon accepts for a card.

    Attributes:
        topics: The lexicon's topics that it stands for; none if the table must decide.
        includes: The topics that lie within those.
        words: How many listed words fit.
        examples: A few of the most familiar.
    """

    card: str
    topics: list[str]
    includes: list[str]
    words: int
    examples: list[str]


def coverage(card: str, covers: Sequence[str], index: Index) -> Coverage:
    """Work out what a card covers, given the topics that it was said to stand for, if any."""
    topics = [topic for name in covers or [card] if (topic := index.topics.find(name))]
    words = {word for topic in topics for word in index.words(topic)}
    if covers and (own := index.topics.find(card)):
        words.update(word for word in index.words(own) if (it := index.find(word)) and it.own)
    words.discard(card)
    rated = {
        word: min(index.familiarity_on(listing, topic) for topic in topics)
        for word in words
        if (listing := index.find(word)) and not listing.vulgar and not listing.unoffered
    }
    easiest = min(rated.values(), default=0)
    easy = sorted(word for word in rated if rated[word] == easiest)
    includes = [
        name
        for name in index.topics.names
        if name not in topics and set(index.topics.with_outer([name])) & set(topics)
    ]
    examples = easy[:: max(1, len(easy) // _EXAMPLES)][:_EXAMPLES]
    return Coverage(card, topics, includes, len(words), examples)


def describe(covered: Coverage) -> list[str]:
    """Return a card's coverage in a few lines."""
    card = covered.card
    if not covered.topics:
        return [tr(f"{card}: not in the lexicon", f"{card}: 사전에 없는 주제")]
    name = card_line(card, [] if covered.topics == [card] else covered.topics)
    lines = [f"{name} ({counted(covered.words, 'word', '낱말 {}개')})"]
    if covered.includes:
        lines.append(tr("  includes ", "  포함: ") + ", ".join(covered.includes))
    if covered.examples:
        lines.append(tr("  such as ", "  예: ") + ", ".join(covered.examples))
    return lines
