"""Random columns, sound and damaged, judged in C and compared with the Python twin."""

import random
import unicodedata
from contextlib import suppress

import raon
from raon.hangul.letters import LETTERS, SPLITS
from raon.judge.columns import _native, _speedups, errors
from raon.judge.columns.kernel import sieve_for
from raon.judge.columns.terms import column_terms
from raon.judge.refusals import judge_word
from raon.judge.terms import read_terms
from tests.fuzz.arrow_producer import INDEX_FORMATS, Chunk, Producer, indices, pack, strings
from tests.fuzz.leaks import measure, outcome

_FILE = raon.Lexicon.build(
    {"고양이": "동물", "동물": "동물", "긴수염고래": "동물", "사과": "과일", "꽭" * 200: None}
)
_LEXICONS = [_FILE, _FILE.with_words({"꼬부기": ["동물"], "소": []}, remove=["사과"])]
_WORDS = [*_FILE, "꼬부기", "소", "이사", "꽭" * 201, "", "cat"]
_ODD = " \n\0a\xa0\xadㄱ\u1100\u1161\u11a8\u200b\u3164\uabff가힣\ud7a4\ud800\ufeff😀\U000e0001"
_JUNK = [None, 0, -1, 10**30, 1.5, True, b"x", [], (), ("사과", None), "", "x", object()]
_WRONG_NUMBERS = [-(2**31), -1, 0, 1, 13, 100, 2**31 - 1]


class _Text(str):
    __hash__ = None


def _word(chance: random.Random) -> str:
    word = chance.choice(_WORDS)
    if chance.random() < 0.2:
        at = chance.randint(0, len(word))
        word = word[:at] + chance.choice(_ODD) + word[at:]
    return unicodedata.normalize("NFD", word) if chance.random() < 0.05 else word


def _row_count(chance: random.Random) -> int:
    return 520 if chance.random() < 0.02 else chance.choice([0, 1, 2, 8, 9, 31, 32, 33, 65])


def _utf8(chance: random.Random) -> bytes | None:
    data = bytearray(_word(chance).encode(errors="surrogatepass"))
    if data and chance.random() < 0.1:
        data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    if chance.random() < 0.05:
        del data[chance.randint(0, len(data)) :]
    return None if chance.random() < 0.1 else bytes(data)


def _spoil(chance: random.Random, chunk: Chunk, code: str) -> None:
    """Make a chunk wrong in a way that can be seen. The last offset has to be trusted."""
    if chance.random() < 0.6 and chunk.length and chunk.buffers:
        rows = bytearray(chunk.buffers[1])
        last_offset = {"u": 4, "U": 8}.get(code, 0) * (chunk.fields.get("offset", 0) + chunk.length)
        if room := (last_offset or len(rows)) // 4:
            at = 4 * chance.randrange(room)
            rows[at : at + 4] = pack("i", [chance.choice(_WRONG_NUMBERS)])
        chunk.buffers[1] = bytes(rows)
    elif chance.random() < 0.5 and chunk.buffers:
        chunk.buffers[chance.randrange(len(chunk.buffers))] = None
    else:
        wrong = [("length", -1), ("length", 2**62), ("offset", -1), ("offset", 2**63 - 1)]
        wrong += [("n_buffers", 1), ("n_buffers", -(2**63)), ("buffers", None)]
        chunk.fields.update([chance.choice([*wrong, ("dictionary", None), ("null_count", 1)])])


def _chunk(chance: random.Random, code: str, index_code: str | None) -> Chunk:
    count = _row_count(chance)
    if index_code:
        dictionary = _chunk(chance, code, None)
        entries = [None, *range(min(dictionary.length, 127))]
        chunk = indices(index_code, chance.choices(entries, k=count), dictionary)
    else:
        chunk = strings(code, [_utf8(chance) for _ in range(count)])
    if chance.random() < 0.3:
        chunk.fields["offset"] = offset = chance.randint(0, count)
        chunk.length = chance.randint(0, count - offset)
    if chance.random() < 0.15:
        _spoil(chance, chunk, index_code or code)
    return chunk


def _stream(chance: random.Random) -> tuple:
    """Return the arguments of a Producer."""
    code = chance.choice(["u", "U", "vu"] * 3 + ["n"])
    index_code = chance.choice(list(INDEX_FORMATS)) if chance.random() < 0.4 else None
    chunks = [_chunk(chance, code, index_code) for _ in range(chance.choice([0, 1, 1, 2, 5]))]
    if chance.random() < 0.03:
        code = chance.choice(["", "v", "uu", "+s", "z"])
    return chunks, code, index_code, chance.randrange(4) if chance.random() < 0.05 else None


def _objects(chance: random.Random) -> list[object]:
    kinds = [_word] * 8 + [lambda c: c.choice(_JUNK), lambda c: _Text(_word(c))]
    return [chance.choice(kinds)(chance) for _ in range(_row_count(chance))]


def _terms(chance: random.Random) -> tuple:
    """Return the last two arguments of judge_rows."""
    lexicon = chance.choice(_LEXICONS)
    terms = read_terms(
        chance.choice([None, "ㄱㄴㅁㅅㅇ", "".join(chance.sample(LETTERS, chance.randint(1, 51)))]),
        chance.choice([None, "동물", "과일"]),
        {
            "split": chance.choice(SPLITS),
            "lenient": chance.random() < 0.2,
            "vulgar": chance.random() < 0.8,
            "familiarity": chance.choice([None, None, 1, 3]),
        },
        minimum=chance.choice([0, 1, 2, 3, 10**30]),
        lexicon=lexicon,
        after=chance.choice([None, None, "사고", "오리"]),
    )

    def answer_for(word: str) -> tuple[bool, int]:
        verdict = judge_word(word, terms)
        return verdict.ok, verdict.count

    plain = column_terms(terms)
    if terms.topic and not terms.lenient and chance.random() < 0.5:
        return plain._replace(sieve=sieve_for(plain)), answer_for
    return plain, answer_for


def _on_objects(kernel, words: list[object], terms: tuple) -> object:
    return kernel.judge_rows(tuple(words), *terms)


def _on_arrow(kernel, stream: tuple, terms: tuple) -> object:
    def judge() -> object:
        column = kernel.read_arrow(producer.__arrow_c_stream__(), errors)
        return kernel.judge_rows(column, *terms), list(column)

    producer = Producer(*stream)
    result = outcome(judge, [], {})
    if producer.held or producer.released_twice:
        raise AssertionError(f"{kernel.__name__} did not release each structure once")
    return result


def _case(chance: random.Random) -> tuple:
    function, source = chance.choice([(_on_objects, _objects), *[(_on_arrow, _stream)] * 3])
    return function, source(chance), _terms(chance)


def run(chance: random.Random) -> None:
    """Judge one column on both kernels, then call C with its arguments spoiled."""
    function, source, terms = _case(chance)
    if function(_speedups, source, terms) != function(_native, source, terms):
        raise AssertionError(f"the kernels differ: {source!a} {terms[0][2:]!a}")

    def spoiled(*values: object) -> list[object]:
        return [chance.choice(_JUNK) if chance.random() < 0.15 else value for value in values]

    with suppress(TypeError, AttributeError, OverflowError):
        _speedups.judge_rows(*spoiled(("사과", "사 과"), tuple(spoiled(*terms[0])), terms[1]))
    with suppress(raon.RaonError, AttributeError):
        _speedups.read_arrow(chance.choice(_JUNK), *spoiled(errors))


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over about this many rows."""
    chance = random.Random(0)
    drawn = [_case(chance) for _ in range(60)]
    cases = [(function, [_speedups, source, terms], {}) for function, source, terms in drawn]
    held = [errors, *_LEXICONS]
    for _, _, (terms, answer_for) in drawn:
        held += [terms, terms.word_table, terms.card, answer_for]
    return measure(cases, max(calls // 100, len(cases)), held)
