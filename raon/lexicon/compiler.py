"""Compiling a draft into a lexicon file."""

from array import array
from collections.abc import Container, Iterable, Mapping
from itertools import accumulate, chain, groupby

import marisa_trie

from raon.errors import LexiconError
from raon.hangul import decompose
from raon.hangul.letters import LETTERS
from raon.lexicon.arguments import read_items, read_words
from raon.lexicon.bits import to_bitset
from raon.lexicon.draft import Draft, WordsDraft
from raon.lexicon.entries import Item, Name, Words
from raon.lexicon.format import RARE, UNLABELLED, pack, section_name, write_rows
from raon.lexicon.hashing import FAMILIARITY, LABEL_SHIFT, MAX_LABELS, UNOFFERED, VULGAR
from raon.lexicon.listing import Listing
from raon.lexicon.patterns import Patterns
from raon.lexicon.pos import NOUN
from raon.lexicon.sections import batch_sections, flags_of, numbers, word_sections
from raon.lexicon.topics import Topics

_Label = tuple[tuple[int, ...], tuple[int, ...]]  # Topic numbers, and the batches read against.
_NO_LABEL: _Label = ((), ())


def compile_words(words: Words, base: Iterable[Item] | None = None, remove: Words = ()) -> bytes:
    """Return the bytes of a lexicon file that holds `base` and `words`, but not `remove`.

    The same words and topics always give the same bytes.
    """
    draft = Draft(base)
    for item in read_items(words):
        draft.add(item)
    for word in read_words(remove):
        draft.strike(word)
    topics = draft.topics()
    Patterns(topics.names, draft.rules)  # This raises if a pattern has a mistake.
    listings = {part: dict(each.listings(topics)) for part, each in draft.parts.items()}
    values, labels = _number_labels(
        set().union(*(each.values() for each in listings.values())), topics
    )
    sections = _topic_sections(topics, labels) | _leniency_sections(draft, listings[NOUN], topics)
    for part, listed in listings.items():
        if listed or part == NOUN:
            value_of = dict(zip(listed, map(values.__getitem__, listed.values()), strict=True))
            for name, section in _part_sections(value_of, draft.parts[part]).items():
                sections[section_name(part, name)] = section
    return pack(sections)


def _part_sections(value_of: Mapping[str, int], draft: WordsDraft) -> dict[bytes, bytes]:
    """Return the sections of one part of speech, given its words' values in the exact index."""
    by_rank = sorted(value_of)
    trie = marisa_trie.Trie(by_rank)
    by_rank.sort(key=len)
    by_rank.sort(key=lambda word: value_of[word] & FAMILIARITY)
    ranked = array("I", map(trie.key_id, by_rank))
    values_by_rank = array("I", map(value_of.__getitem__, by_rank))
    values_by_id = array("I", values_by_rank)
    for word_id, value in zip(ranked, values_by_rank, strict=True):
        values_by_id[word_id] = value
    offered = bytes(not value & (VULGAR | UNOFFERED) for value in values_by_rank)
    return {
        b"TRIE": trie.tobytes(),
        b"LABL": numbers(value >> LABEL_SHIFT for value in values_by_id),
        b"FLAG": values_by_id.tobytes()[::4],
        b"RANK": ranked.tobytes(),
        b"BITS": b"".join(map(to_bitset, [*_letter_flags(by_rank), offered])),
        **word_sections(by_rank, values_by_rank),
        **_meaning_sections({trie[w]: text for w, text in draft.stored_meanings()}, len(trie)),
    }


def _label(listing: Listing, topics: Topics) -> _Label:
    rare = (topics.number(name) | RARE for name in listing.rare_topics)
    numbered = (*map(topics.number, listing.topics + listing.extra_topics), *rare)
    return numbered, tuple(sorted(listing.read_against))


def _number_labels(
    listings: set[Listing], topics: Topics
) -> tuple[dict[Listing, int], list[_Label]]:
    """Return each listing's value in the exact index, and the labels in order."""
    label_of = {listing: _label(listing, topics) for listing in listings}
    labels = sorted({_NO_LABEL, *label_of.values()})
    if len(labels) > MAX_LABELS:
        raise LexiconError(
            f"a lexicon holds fewer than {MAX_LABELS:,} different sets of topics",
            f"서로 다른 주제 조합은 {MAX_LABELS:,}가지보다 적어야 해요",
        )
    number = {label: n for n, label in enumerate(labels, UNLABELLED)}
    values = {each: number[label_of[each]] << LABEL_SHIFT | flags_of(each) for each in listings}
    return values, labels


def _topic_sections(topics: Topics, labels: list[_Label]) -> dict[bytes, bytes]:
    members, stored = [numbered for numbered, _ in labels], topics.stored
    return {
        b"TOPC": write_rows((t.name, t.english, *t.within) for t in stored),
        b"ALSO": write_rows((t.name, t.batch, *t.aliases) for t in stored if t.batch or t.aliases),
        b"KIND": write_rows([topic.name] for topic in stored if topic.is_kind),
        b"XTRA": write_rows([topic.name] for topic in topics.extra),
        b"LBST": numbers(accumulate(map(len, members), initial=0)),
        b"LBTP": numbers(chain.from_iterable(members)),
        **batch_sections([read_against for _, read_against in labels]),
    }


def _leniency_sections(draft: Draft, nouns: Container[str], topics: Topics) -> dict[bytes, bytes]:
    def variants(pairs: dict[str, str]) -> bytes:
        return write_rows(sorted(pair for pair in pairs.items() if pair[1] in nouns))

    def name_row(name: Name) -> tuple[object, ...]:
        marks = Listing((), frozenset(), name.familiarity, name.vulgar, unoffered=name.unoffered)
        extra = topics.with_outer_extra(name.extra_topics)
        return name.word, flags_of(marks), *topics.with_outer(name.topics), *extra

    slips = {wrong: right for wrong, right in draft.misspellings.items() if wrong not in nouns}
    return {
        b"MISS": variants(slips),
        b"SPEL": variants(draft.spellings),
        b"NAME": write_rows(map(name_row, sorted(draft.names.values()))),
        b"RULE": write_rows(draft.rules),
    }


def _meaning_sections(by_id: Mapping[int, str], words: int) -> dict[bytes, bytes]:
    if not by_id:
        return {}
    texts = [b""] * words
    for word_id, text in by_id.items():
        texts[word_id] = text.encode(errors="replace")
    return {b"MEST": numbers(accumulate(map(len, texts), initial=0)), b"MEAN": b"".join(texts)}


def _letter_flags(words: list[str]) -> list[bytes]:
    """Return a bytes object for each letter, whose n-th byte is 1 if word n has the letter.

    Compound letters are not split: 닭 has ㄺ, and not ㄱ.
    """
    bit_of = {letter: 1 << number for number, letter in enumerate(LETTERS)}
    syllables = set("".join(words))
    mask_of = {each: sum(map(bit_of.__getitem__, set(decompose(each)))) for each in syllables}
    masks = bytearray()  # Eight bytes a word, with a bit for each letter.
    for length, group in groupby(words, len):
        text, together = "".join(group), 0
        for place in range(length):  # Take one syllable position of all these words at a time.
            together |= int.from_bytes(
                array("Q", map(mask_of.__getitem__, text[place::length])), "little"
            )
        masks += together.to_bytes(8 * len(text) // length, "little")
    return [
        bytes(masks[number // 8 :: 8]).translate(bytes(n >> number % 8 & 1 for n in range(256)))
        for number in range(len(LETTERS))
    ]
