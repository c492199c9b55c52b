"""Mutated files for every parser. Each must work, or raise its own error."""

import json
import random
import struct
import tempfile
import zlib
from contextlib import redirect_stdout, suppress
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

import raon
from raon import BoardError, Lexicon, LexiconError, RecordError, WordList
from raon.bots.registry import usual_bot
from raon.cli.game_registry import GAMES
from raon.cli.live.saving import Host, SavedGame, load
from raon.cli.reading_lists import own_warnings
from raon.cli.render.stories import tell
from raon.games.catalogue import new_game
from raon.lexicon.format import MAGIC, pack, unpack
from raon.simulation.runner import Plan
from tests.support import ROOT
from tests.wordlists.test_dictionaries import JSON, XML
from tests.wordlists.test_published import LISTS
from tests.wordlists.test_readers import FORMS

_OLD = ROOT / "tests" / "compat" / "v1"
_PIECES = [piece.encode() for piece in '\0 " , ; / \\ < & 단어 주제 품사 -가 1 ᄀ'.split(" ")]
_PIECES += [b"\n", b"\t", b"\r", b" ", b"\xff" * 4]
_VALUES = [None, True, -1, 3, 1e308, float("nan"), 10**400, "", "P1", "ㄱ", "\ud800", [], [[]], {}]
_VALUES += [{"동물": 1}, [0, 0], ["green", 2]]
_TYPED = (
    "/ok /undo /hint /end /wait /claim /help 1 2 3 4 11 23 나 너 ㄱ ㅇ G2 GGYY 동물 고양이 ² : 9 "
    "/no /pause /card = , 우리 것 ㄱㄴㅁㅅㅇ 돈까스"
)


def _mutate(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice([1, 1, 2, 5])):
        at, other = chance.randint(0, len(data)), chance.randint(0, len(data))
        new = chance.choice([chance.randbytes(1), chance.choice(_PIECES), b"", data[other:][:30]])
        data = data[:at] + new + data[at + chance.choice([0, 1, len(new), len(new), 40]) :]
    return data


def _packed(version: int, sections: dict[bytes, bytes]) -> bytes:
    """Return a lexicon file as a version laid it out, with good checksums."""
    if version == 3:
        return pack(sections)
    directory, at = b"", 28 + 20 * len(sections)
    for name, section in sections.items():
        directory += struct.pack("<4sQQ", name, at, len(section))
        at += len(section)
    rest = struct.pack("<QI", at, len(sections)) + directory + b"".join(sections.values())
    return MAGIC + struct.pack("<II", version, zlib.crc32(rest)) + rest


def lexicon_file(chance: random.Random) -> None:
    """Any damage is refused. With the checksum made good again, any table but the trie is safe."""
    data = (_OLD.with_name(chance.choice(["v1", "v2", "v3"])) / "lexicon.raon").read_bytes()
    if (damaged := _mutate(data, chance)) != data:
        with suppress(LexiconError):
            Lexicon(damaged)
            raise AssertionError("a damaged lexicon was opened")
    version, views = unpack(data, "")
    sections = {name: bytes(section) for name, section in views.items()}
    name = chance.choice([key for key in sorted(sections) if not key.endswith(b"TRIE")])
    with suppress(LexiconError):
        lexicon = Lexicon(_packed(version, sections | {name: _mutate(sections[name], chance)}))
        for topic in (None, *lexicon.topics, *lexicon.extra_topics):
            raon.solve("ㄱㅅㅇ", topic, None, minimum=0, pos="any", lexicon=lexicon)
            for word in (*lexicon, "고양히", "사꽈", "돈까스", "새우깡", "고구마튀김"):
                for lenient in (False, True):
                    verdict = raon.check(word, topic=topic, lexicon=lexicon, lenient=lenient)
                    verdict.to_dict(), verdict.explain()
        raon.solve("ㄱㅂ", lexicon=lexicon.with_words(["고양이", "배"], remove=["참새"]))
        Lexicon.build(["배"], base=lexicon)


def word_list(chance: random.Random) -> None:
    """Text, spreadsheets, archives, JSON and XML. Whatever is read also survives an export."""
    form = chance.choice([*FORMS.values(), *(content for content, _ in LISTS.values()), JSON, XML])
    hints = chance.choice(
        [
            {},
            {},
            {"layout": "columns"},
            {"layout": "rows"},
            {"word_column": 2},
            {"topic_column": 1},
            {"layout": "words"},
            {"layout": "sections"},
            {"ask": lambda place, readings: chance.randrange(len(readings))},
        ]
    )
    with tempfile.TemporaryDirectory() as folder, own_warnings():
        path = Path(folder, "list")
        path.write_bytes(_mutate(form.encode() if isinstance(form, str) else form, chance))
        try:
            lexicon = Lexicon.build(WordList(path, **hints))
        except LexiconError:
            return
        lexicon.export(path)
        if Lexicon.build(WordList(path)) != lexicon:
            raise AssertionError(f"an export did not build back: {lexicon.topics!a}")


def board(chance: random.Random) -> None:
    """A board's text."""
    text = _mutate("G2 G3 G4 G5 / 노2 . . . / W5 . . . / . . . b6".encode(), chance)
    with suppress(BoardError):
        raon.bingo.evaluate(text.decode(errors="surrogateescape"))


@cache
def _record_text(game: str) -> str:
    return json.dumps(Plan(game, (usual_bot(game),) * 2, 1).play(1).record())


def _torn(data: dict[str, Any], chance: random.Random) -> bytes:
    """A record laid out a step a line, whose last save stopped anywhere."""
    text = json.dumps(data).replace('{"action"', '\n{"action"').encode()
    text = _mutate(text, chance) if chance.random() < 0.5 else text
    return text[: chance.randrange(len(text) + 1)] + chance.choice([b"\t", b"\t\0"])


def record(chance: random.Random) -> None:
    """A record with a wrong value somewhere, or with wrong bytes."""
    text = _record_text(chance.choice(list(GAMES)))
    data = node = json.loads(text)
    while True:
        key: Any = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if "log" in node and chance.random() < 0.6:
            key = "log"
        if not (isinstance(node[key], dict | list) and node[key] and chance.random() < 0.85):
            break
        node = node[key]
    if isinstance(node, dict) and "type" in node and chance.random() < 0.5:
        key = chance.choice("dice cards move reroll rolled overrule values card".split())
    data["version"] = chance.choice([1, 2, 3])
    node[key] = chance.choice(_VALUES)
    content = json.dumps(data).encode() if chance.random() < 0.8 else _mutate(text.encode(), chance)
    if chance.random() < 0.2:
        content = _torn(data, chance)
    with tempfile.TemporaryDirectory() as folder, suppress(RecordError):
        Path(folder, "record").write_bytes(content)
        game = raon.games.replay(Path(folder, "record"))
        for entry in game.record()["log"]:
            for event in entry["events"]:
                tell(event)


def typing(chance: random.Random) -> None:
    """Random lines typed at a live table, whose saved game must then replay."""
    name = chance.choice(list(GAMES))
    game = new_game(name, ["나", "너", "봇"][chance.randrange(2) :], chance.randrange(99), {})
    host = Host({"봇": usual_bot(name)}, manual=chance.random() < 0.3)
    host.family = chance.random() < 0.5
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()) as screen:
        path = str(Path(folder, "game"))
        file = SavedGame(path)
        table = GAMES[name].live(game, host, file, chance.random() < 0.5)
        table.open("")
        for _ in range(40):
            if not table.done:
                table.enter(" ".join(chance.choices(_TYPED.split(), k=chance.randrange(4))))
            if not table.done and chance.random() < 0.5:
                table.enter("/hint")
                hint = screen.getvalue().rpartition("Hint: ")[2].split("\n")[0].split(",")[0]
                table.enter(("너 " if name != "bingo" else "") + hint)
                table.advance(chance.choice([0, 5, 60]))
            if table.game.history and load(path, None) != (table.game, table.host):
                raise AssertionError("the saved game differs from the one being played")
        table.close()
        file.close()
        if load(path, None) != (table.game, table.host):
            raise AssertionError("the saved game differs from the one played")


TARGETS = {f.__name__: f for f in (lexicon_file, word_list, board, record, typing)}
