"""Compiling a draft into a lexicon file."""

from array import array
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain

import marisa_trie

from raon.errors import LexiconError
from raon.hangul import decompose
from raon.hangul.letters import LETTERS
from raon.hangul.words import MAX_WORD
from raon.lexicon.bits import to_bitset
from raon.lexicon.draft import Draft, read_items, read_words
from raon.lexicon.entries import Item, Words
from raon.lexicon.format import UNLABELLED, pack, write_rows
from raon.lexicon.hashing import LABEL_SHIFT, MAX_LABELS, VULGAR
from raon.lexicon.listing import Listing
from raon.lexicon.patterns import Patterns
from raon.lexicon.sections import flags_of, numbers, word_sections
from raon.lexicon.topics import Topics

_Label = tuple[tuple[int, ...], tuple[int, ...]]  # Topic numbers, and the batches read against.


def compile_words(words: Words, base: Iterable[Item] | None = None, remove: Words = ()) -> bytes:
    """Return the file that has these words on top of a base's items, less those to remove.

    The same words and topics always give the same bytes.
    """
    draft = Draft(base)
    for item in read_items(words):
        draft.add(item)
    for word in read_words(remove):
        draft.strike(word)
    topics = draft.topics()
    Patterns(topics, draft.rules)  # A mistake in one is the builder's to hear of.
    listings = dict(draft.listings(topics))
    values, labels = _number_labels(set(listings.values()), topics)

    by_rank = sorted(listings)
    trie = marisa_trie.Trie(by_rank)
    by_rank.sort(key=lambda word: listings[word].familiarity * (MAX_WORD + 1) + len(word))
    ranked = array("I", map(trie.key_id, by_rank))
    values_by_rank = array("I", (values[listings[word]] for word in by_rank))
    values_by_id = array("I", values_by_rank)
    for word_id, value in zip(ranked, values_by_rank, strict=True):
        values_by_id[word_id] = value
    offered = bytes(not value & VULGAR for value in values_by_rank)
    return pack(
        {
            b"TRIE": trie.tobytes(),
            b"LABL": numbers(value >> LABEL_SHIFT for value in values_by_id),
            b"FLAG": bytes(value & 0xFF for value in values_by_id),
            b"RANK": ranked.tobytes(),
            b"BITS": b"".join(map(to_bitset, [*_letter_flags(by_rank), offered])),
            **word_sections(by_rank, values_by_rank),
            **_topic_sections(topics, labels),
            **_leniency_sections(draft, listings, topics),
            **_meaning_sections(draft, map(trie.restore_key, range(len(trie)))),
        }
    )


def _number_labels(
    listings: set[Listing], topics: Topics
) -> tuple[dict[Listing, int], list[_Label]]:
    """Return each listing's value in the exact index, and the labels from 1 on, in order."""
    label_of = {
        each: (tuple(map(topics.number, each.topics)), tuple(sorted(each.read_against)))
        for each in listings
        if each.read_against
    }
    labels = sorted(set(label_of.values()))
    if len(labels) >= MAX_LABELS:
        raise LexiconError(
            f"a lexicon holds fewer than {MAX_LABELS:,} different sets of topics",
            f"서로 다른 주제 조합은 {MAX_LABELS:,}가지보다 적어야 해요",
        )
    number = {label: n for n, label in enumerate(labels, UNLABELLED + 1)}
    values = {
        each: (number[label_of[each]] if each in label_of else UNLABELLED) << LABEL_SHIFT
        | flags_of(each)
        for each in listings
    }
    return values, labels


def _topic_sections(topics: Topics, labels: list[_Label]) -> dict[bytes, bytes]:
    members = [(), *(numbered for numbered, _ in labels)]
    return {
        b"TOPC": write_rows((t.name, t.english, *t.within) for t in topics),
        b"ALSO": write_rows((t.name, t.batch, *t.aliases) for t in topics if t.batch or t.aliases),
        b"LBST": numbers(accumulate(map(len, members), initial=0)),
        b"LBTP": numbers(chain.from_iterable(members)),
        b"READ": write_rows(read for _, read in labels) if len(topics.batches) > 1 else b"",
    }


def _leniency_sections(
    draft: Draft, listed: Mapping[str, Listing], topics: Topics
) -> dict[bytes, bytes]:
    def variants(pairs: dict[str, str]) -> bytes:
        return write_rows(sorted(pair for pair in pairs.items() if pair[1] in listed))

    slips = {wrong: right for wrong, right in draft.misspellings.items() if wrong not in listed}
    names = sorted(draft.names.values())
    return {
        b"MISS": variants(slips),
        b"SPEL": variants(draft.spellings),
        b"NAME": write_rows((n.word, n.familiarity, *topics.with_outer(n.topics)) for n in names),
        b"RULE": write_rows(draft.rules),
    }


def _meaning_sections(draft: Draft, words_by_id: Iterable[str]) -> dict[bytes, bytes]:
    if not draft.has_meanings():
        return {b"MEST": b"", b"MEAN": b""}
    starts, text = array("I", [0]), bytearray()
    for word in words_by_id:
        text += draft.meaning(word).encode(errors="replace")
        starts.append(len(text))
    return {b"MEST": starts.tobytes(), b"MEAN": bytes(text)}


def _letter_flags(words: list[str]) -> list[bytes]:
    """For each letter, one byte a word that says whether the word has it as written."""
    flags = {letter: bytearray(len(words)) for letter in LETTERS}
    for rank, word in enumerate(words):
        for letter in decompose(word):
            flags[letter][rank] = 1
    return [bytes(flags.pop(letter)) for letter in LETTERS]
