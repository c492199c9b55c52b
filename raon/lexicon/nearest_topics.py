"""The topics to suggest for a card that the lexicon lacks."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from raon.hangul import decompose
from raon.lexicon.entries import Topic
from raon.lexicon.listing import FindNoun
from raon.lexicon.topic_phrases import Named

_SHOWN = 3
_LIKE_A_SLIP = 0.8  # How alike two spellings must be for one to pass for a slip: 동뮬 and 동물.
_LONGEST_NOUN = 8
_RAREST_NOUN = 4
_AFTER_ONE_SYLLABLE = ("", "에", "에서", "의", "과", "와")
_EMPTY_NOUNS = frozenset("것 거 수 때 말 등 이름 종류 낱말 단어 관련".split())


def _likeness(letters: str, topic: Topic) -> float:
    spellings = (decompose(topic.name), topic.english)
    return max(SequenceMatcher(None, letters, spelling).ratio() for spelling in spellings)


def _by_meaning(name: str, named: Named, find_noun: FindNoun) -> Iterator[list[str]]:
    """Yield the topics of each noun in a name, from the last noun, which is usually its head."""
    for word in reversed(name.split()):
        end = len(word)
        while end:
            # Almost any syllable is some noun, so one counts only as a whole word: 산 or 산에.
            is_whole = end == 1 and word[1:] in _AFTER_ONE_SYLLABLE
            last_start = 0 if is_whole else end - 2
            for start in range(max(0, end - _LONGEST_NOUN), last_start + 1):
                if topics := _topics_of(word[start:end], named, find_noun):
                    yield topics
                    end = start
                    break
            else:
                end -= 1


def _topics_of(noun: str, named: Named, find_noun: FindNoun) -> list[str]:
    if noun in _EMPTY_NOUNS:
        return []
    if topic := named(noun):
        return [topic.name]
    listing = find_noun(noun)
    if listing is None or listing.familiarity > _RAREST_NOUN:
        return []
    cards = [card for name in listing.topics if (card := named(name))]
    outer = {name for card in cards for name in card.within}
    # Put first the topics that say what the noun is (`is_kind`), and among those the narrowest:
    # 곤충 before 동물.
    cards.sort(key=lambda card: (not card.is_kind, card.name in outer))
    common = [card.name for card in cards if card.name not in listing.rare_topics]
    return [*common[:1], *listing.extra_topics[:1], *common[1:]]


def nearest_topics(
    name: str, topics: Sequence[Topic], named: Named, find_noun: FindNoun
) -> list[str]:
    """Return a few topics: any that the name may be a slip for, then the nearest by meaning.

    For 운동화 브랜드 those are the topics of 브랜드 and of 운동화. If the name holds no word
    that has topics, spelling alone decides.
    """
    letters = decompose(name.lower())
    likeness = {topic.name: _likeness(letters, topic) for topic in topics}
    by_spelling = sorted(likeness, key=likeness.__getitem__, reverse=True)
    slips = [each for each in by_spelling if likeness[each] >= _LIKE_A_SLIP]
    groups = list(_by_meaning(name, named, find_noun))
    # Each noun's first topic comes before any noun's second.
    related = [group[at] for at in range(_SHOWN) for group in groups if at < len(group)]
    related = [each for each in related if each in likeness]
    is_one_noun = find_noun(name) is not None
    nearest = [*related, *slips] if is_one_noun else [*slips[:1], *related]
    return list(dict.fromkeys(nearest if related else by_spelling))[:_SHOWN]
