"""The two promises. Files under v1/ and lines in public.txt are never changed, only added to."""

import dataclasses
import inspect
from pathlib import Path

import click
import pytest

import raon
from raon import Lexicon, check, games
from raon.cli.root import root

HERE = Path(__file__).parent
V1 = HERE / "v1"


def test_a_version_1_lexicon_opens_whole(cli):
    lexicon = Lexicon.open(V1 / "lexicon.raon")
    rows = cli("lexicon", "export", V1 / "lexicon.raon").out.splitlines()[1:]
    assert [row.removesuffix("," * 21) for row in rows] == [
        "고구마,,6,,,동물,animals,",
        "고양이,동물,1,,고냥이,새,birds,동물",
        "바보,(없음),1,예,,과일,,",
        "사과,과일,1,,,,,",
        "생각,(없음),3,,,,,",
        '참새,"동물, 새",2,,,,,',
    ]
    assert check("고냥이", lexicon=lexicon).suggestion == "고양이"
    assert [v.word for v in raon.solve("ㄱㅅㅇㅂ", lexicon=lexicon)] == ["생각", "사과", "고양이"]


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("most-jamo", [3, 4], ("영희",)),
        ("most-words", [3, 3], ("P1", "P2")),
        ("most-dice", [7, 22], ("P2",)),
        ("take-cards", [10, 7], ("P1",)),
        ("bingo", [6, 3], ("P1",)),
    ],
)
def test_a_version_1_record_replays(name, scores, winners):
    game = games.replay(V1 / f"{name}.json", lexicon=Lexicon.build({}))
    assert (list(game.scores.values()), game.winners) == (scores, winners)
    assert game.record()["version"] == 3
    assert games.replay(game.record(), lexicon=Lexicon.build({})) == game


def test_a_version_1_saved_game_resumes(cli):
    cli("play", "--resume", V1 / "unfinished.json", "--record", "g.json", stdin="/wait\n" * 9)
    assert games.replay("g.json").winners == ("Bot2",)


def parameters(name, function):
    for place, p in enumerate(inspect.signature(function).parameters.values()):
        if p.name != "self":
            position = "*" if p.kind is p.KEYWORD_ONLY else place
            default = "" if p.default is p.empty else f"={p.default!r}"
            yield f"{name}({position}: {p.name}{default})"


def library():
    instances = [raon.WordList(), raon.RaonError(""), raon.bingo.Game(2)]
    instances += [kind(2) for kind in games.catalogue.WORD_GAMES.values()]
    attributes = {type(instance): vars(instance) for instance in instances}
    for module in (raon, raon.scoring, raon.games, raon.bingo, raon.bots):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            yield name
            if inspect.isroutine(value):
                yield from parameters(name, value)
            elif value is raon.Reason:
                yield from (f"{name}.{reason.name} = {reason}" for reason in value)
            elif inspect.isclass(value):
                if not issubclass(value, Exception) and value not in (Lexicon, raon.ColumnVerdicts):
                    yield from parameters(name, value)
                ours = [vars(c) for c in value.__mro__ if c.__module__.startswith("raon")]
                fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
                for member in set().union(
                    *ours, attributes.get(value, ()), (f.name for f in fields)
                ):
                    if not member.startswith("_"):
                        yield f"{name}.{member}"
                        if inspect.isfunction(method := getattr(value, member, None)):
                            yield from parameters(f"{name}.{member}", method)


def flags(name, command):
    yield name
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"{name} {flag}" for flag in option.opts + option.secondary_opts)
        for choice in getattr(option.type, "choices", ()):
            yield f"{name} {option.opts[0]} {choice}"
    for child in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from flags(f"{name} {child}", command.get_command(None, child))


def keys(name, row):
    for key, value in row.items():
        yield f"{name} {key}"
        if key in ("lines", "powers", "syllables", "removed"):
            inner = value if isinstance(value, list) else [value]
            yield from (
                k for item in inner if type(item) is dict for k in keys(f"{name} {key}", item)
            )
        elif name.endswith("powers") and isinstance(value, dict):
            yield from keys(f"{name} {key}", value)


def json_keys(cli):
    commands = {
        "check": ["사과"],
        "jamo": ["사과"],
        "solve": ["ㄱㅅ"],
        "find": ["--initials", "ㅅㄱ"],
        "score most-dice": ["사과", "-d", "ㄱ"],
        "bingo": ["G1 G1 G1 G1" + "/. . . ." * 3],
        "card": ["과일"],
        "lexicon info": [],
        "lexicon topics": [],
        "lexicon export": [V1 / "lexicon.raon"],
        "lexicon export -o x.csv": [V1 / "lexicon.raon"],
        "lexicon build": ["x.csv", "-o", "x.raon"],
        "simulate most-jamo": ["--games", 1],
        "simulate bingo": ["--games", 10],
    }
    for name, arguments in commands.items():
        yield from keys(f"json: {name}:", cli(*name.split(), *arguments, "--json").rows[0])
    for path in HERE.glob("v*/*.json"):
        for row in cli("replay", path, "--json").rows:
            yield from keys(f"json: replay {row['event']}:", row)


def test_the_public_surface_is_exactly_what_is_listed(cli):
    listed = set((HERE / "public.txt").read_text(encoding="utf-8").splitlines())
    found = {*library(), *flags("raon", root), *json_keys(cli)}
    assert not listed - found, "These are promised, and must keep working."
    assert not found - listed, "These would become promises. Hide them, or add them to public.txt."
