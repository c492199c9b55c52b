"""Random columns, sound and damaged, judged in C and compared with the Python twin."""

import random
import unicodedata
from contextlib import suppress

import raon
from raon.hangul.dice import read_dice
from raon.hangul.letters import LETTERS, SPLITS
from raon.judge.columns import _native, _speedups, errors
from raon.judge.columns.outcomes import OUTCOME_OF, UNEXPLAINED
from raon.judge.columns.row_judge import RowJudge
from raon.judge.columns.terms import OwnTerms, column_terms
from raon.judge.kernel import card_of
from raon.judge.refusals import judge_word
from raon.judge.terms import read_terms
from tests.fuzz.arrow_producer import INDEX_FORMATS, Chunk, Producer, indices, pack, strings
from tests.fuzz.leaks import measure, outcome

_FILE = raon.Lexicon.build(
    {"고양이": "동물", "동물": "동물", "긴수염고래": "동물", "사과": "과일", "꽭" * 200: None}
)
_LEXICONS = [_FILE, _FILE.with_words({"꼬부기": ["동물"], "소": []}, remove=["사과"])]
_WORDS = [*_FILE, "꼬부기", "소", "이사", "꽭" * 201, "", "cat"]
_ROLLS = ["ㄱㄴㅁㅅㅇ", "ㄱ, ㅇ", "ㅅ/ㅏ", "ㅣㅎㄲ", LETTERS, "ㄱ", " ", "", "abc"]
_TOPICS = ["동물", "과일", "동 물", "꽃", "", "a", "동물" * 9, "동물" * 4 + "과일" + "동물" * 4]
_ODD = " \n\0a\xa0\xadㄱ\u1100\u1161\u11a8\u200b\u3164\uabff가힣\ud7a4\ud800\ufeff😀\U000e0001"
_JUNK = [None, 0, -1, 10**30, 1.5, True, b"x", [], (), ("사과", None), "", "x", object()]
_WRONG_NUMBERS = [-(2**31), -1, 0, 1, 13, 100, 2**31 - 1]


class _Text(str):
    __hash__ = None


def _word(chance: random.Random, texts: list[str]) -> str:
    word = chance.choice(texts)
    if chance.random() < 0.2:
        at = chance.randint(0, len(word))
        word = word[:at] + chance.choice(_ODD) + word[at:]
    return unicodedata.normalize("NFD", word) if chance.random() < 0.05 else word


def _row_count(chance: random.Random) -> int:
    return 520 if chance.random() < 0.02 else chance.choice([0, 1, 2, 8, 9, 31, 32, 33, 65])


def _utf8(chance: random.Random, texts: list[str]) -> bytes | None:
    data = bytearray(_word(chance, texts).encode(errors="surrogatepass"))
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
        chunk = strings(code, [_utf8(chance, _WORDS) for _ in range(count)])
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


def _objects(chance: random.Random, texts: list[str] = _WORDS, count: int = 0) -> list[object]:
    def cell() -> object:
        text = _word(chance, texts)
        return chance.choice([text] * 8 + [chance.choice(_JUNK), _Text(text)])

    return [cell() for _ in range(count or _row_count(chance))]


def _column_beside(kernel, seed: int, texts: list[str], count: int, producers: list) -> object:
    """Return the same dice or topics for either kernel: None, a tuple, or an Arrow column."""
    chance = random.Random(seed)
    if (code := chance.choice([None, "objects", "u", "U", "vu"])) is None or not count:
        return None
    if code == "objects":
        return tuple(_objects(chance, texts, count))
    cells, cut = [_utf8(chance, texts) for _ in range(count)], chance.randint(0, count)
    producers.append(Producer([strings(code, cells[:cut]), strings(code, cells[cut:])], code))
    return kernel.read_arrow(producers[-1].__arrow_c_stream__(), errors)


def _terms(chance: random.Random) -> tuple:
    """Return `Terms`, the same as `ColumnTerms`, and a seed for the rows' own terms or None."""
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
    plain = column_terms(terms)
    if chance.random() < 0.4:
        return terms, plain, chance.randrange(2**32)
    if terms.topic and not terms.lenient and chance.random() < 0.5:
        plain = plain._replace(topic_filter=_speedups.topic_filter_for(plain))
    return terms, plain, None


def _judge(kernel, words, terms, plain, seed: int | None) -> object:
    """Return what judge_rows does, with the reasons that it left unexplained filled in."""
    dice = topics = own = None
    producers = []

    def on_own_terms(word, roll, topic):
        letters = None if roll is None else read_dice(roll)
        return judge_word(word, terms._replace(dice=letters, topic=topic))

    judge = RowJudge(on_own_terms, terms.index)

    def card_at(row: int) -> object:
        topic = judge.topic_named(topics[row])
        return topic and card_of(terms._replace(topic=topic))

    def answer_at(row: int) -> tuple[int, int]:
        roll, topic = dice[row] if dice else terms.dice, topics[row] if topics else terms.topic
        verdict = judge(words[row], roll, topic)
        return OUTCOME_OF[verdict.reason], verdict.count

    if seed is not None:
        dice = _column_beside(kernel, seed, _ROLLS, len(words), producers)
        topics = _column_beside(kernel, seed + 1, _TOPICS, len(words), producers)
        own = OwnTerms(dice, topics, card_at)
        terms = terms._replace(topic=None) if topics else terms
        plain = column_terms(terms, has_dice_column=dice is not None)
    try:
        outcomes, *others = kernel.judge_rows(words, plain, own, answer_at)
        return [answer_at(n)[0] if o == UNEXPLAINED else o for n, o in enumerate(outcomes)], others
    finally:
        dice = topics = own = None  # The columns must go before their producers do.


def _on_objects(kernel, words: list[object], terms: tuple) -> object:
    return _judge(kernel, tuple(words), *terms)


def _on_arrow(kernel, stream: tuple, terms: tuple) -> object:
    def judge() -> object:
        column = kernel.read_arrow(producer.__arrow_c_stream__(), errors)
        return _judge(kernel, column, *terms), list(column)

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
        raise AssertionError(f"the kernels differ: {source!a:.2000} {terms[1][2:]!a} {terms[2]}")

    def spoiled(*values: object) -> list[object]:
        return [chance.choice(_JUNK) if chance.random() < 0.15 else value for value in values]

    with suppress(TypeError, AttributeError, OverflowError):
        plain = terms[1]._make(spoiled(*terms[1]))
        own = OwnTerms(*spoiled(("ㄱㅅ", "x"), ("과일", None), lambda row: spoiled(plain.card)[0]))
        _speedups.judge_rows(*spoiled(("사과", "사 과"), plain, own, lambda row: (1, 0)))
    with suppress(raon.RaonError, AttributeError):
        _speedups.read_arrow(chance.choice(_JUNK), *spoiled(errors))


def leaks(calls: int) -> tuple[int, int]:
    """Return the bytes gained, and the references gained or lost, over about this many rows."""
    chance = random.Random(0)
    drawn = [_case(chance) for _ in range(60)]
    cases = [(function, [_speedups, source, terms], {}) for function, source, terms in drawn]
    held = [errors, *_LEXICONS]
    for _, _, (_, terms, _) in drawn:
        held += [terms, terms.word_table, terms.card]
    return measure(cases, max(calls // 100, len(cases)), held)
