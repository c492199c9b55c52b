"""`raon play`."""

import io
import os
import sys
import time
from contextlib import closing
from itertools import count
from typing import Any, cast

import click

from raon import bingo
from raon.bots.registry import ALL_BOTS, bot_names, usual_bot
from raon.cli import options
from raon.cli.bingo_options import BINGO_RULES
from raon.cli.box import Box, add_to_box, create_box, read_box
from raon.cli.game_options import WORD_FILES, WORD_RULES, chosen_rules, rule_options
from raon.cli.house import create_house, lay_house
from raon.cli.language import tr
from raon.cli.live.bingo_table import BingoTable
from raon.cli.live.memory import Memory
from raon.cli.live.saving import Host, SavedGame, claim, load
from raon.cli.live.table import Table
from raon.cli.live.word_table import WordTable
from raon.cli.output import say, warn
from raon.cli.word_stream import text_lines
from raon.errors import RecordError
from raon.games.catalogue import WORD_GAMES, new_game
from raon.games.components import read_cards
from raon.games.word_game import WordGame
from raon.lexicon import Lexicon, index_of, lexicon_or_default


def _seats(game: str, players: str | None) -> tuple[list[str], dict[str, str]]:
    """Return the names in seat order, and the strength of each bot among them."""
    entries = [entry.strip() for entry in (players or "2").split(",")]
    if entries in (["2"], ["3"], ["4"]):
        entries = [tr("You", "나"), *["bot"] * (int(entries[0]) - 1)]
    names, bots = [], {}
    for seat, entry in enumerate(entries, 1):
        strength = usual_bot(game) if entry in ("bot", "봇") else entry.removeprefix("bot:")
        if strength in bot_names(game):
            entry = tr(f"Bot{seat}", f"봇{seat}")
            bots[entry] = strength
        elif entry.startswith("bot:") or entry in ALL_BOTS:
            known = ", ".join(bot_names(game))
            raise click.UsageError(tr(f"the bots of {game} are {known}", f"{game}의 봇: {known}"))
        names.append(entry)
    return names, bots


def _unused_path(game: str) -> str:
    paths = (f"raon-{game}-{time.strftime('%Y%m%d')}-{number}.json" for number in count(1))
    return next(path for path in paths if not os.path.exists(path))


def _hold(path: str, *, resumed: bool = False) -> SavedGame:
    """Take the record's file for as long as the command runs."""
    return click.get_current_context().with_resource(closing(claim(path, resumed=resumed)))


def _run_piped(table: Table[Any]) -> None:
    """No real time passes: a script says `/wait`."""
    lines = text_lines(cast(io.BufferedReader, sys.stdin.buffer))
    while not table.done:
        sys.stdout.flush()
        if (line := next(lines, None)) is None:
            break
        table.enter(line)


def _still_there(path: str | None) -> str | None:
    """A saved game goes on without a house or a box that has gone."""
    if path is None or os.path.isfile(path):
        return path
    warn(tr(f"raon: going on without {path}", f"raon: 파일을 찾지 못해 그냥 이어 해요: {path}"))
    return None


def _open_files(host: Host, lexicon: Lexicon | None, rules: dict[str, Any]) -> Lexicon:
    """Make the house and the box if they were named, and return the lexicon to play with."""
    house, box = rules["house"], rules["box"]
    host.house = _still_there(host.house) if house is None else os.path.abspath(house)
    host.box = _still_there(host.box) if box is None else os.path.abspath(box)
    if host.house is not None and host.house == host.box:
        raise click.UsageError(
            tr("--house and --box need a file each", "--house와 --box에는 서로 다른 파일을 적어요")
        )
    if house is not None:
        create_house(house)
    if box is not None:
        create_box(box)
    return lexicon_or_default(lexicon) if host.house is None else lay_house(host.house, lexicon)


def _new_word_game(
    name: str, players: list[str], seed: int | None, host: Host, rules: dict[str, Any]
) -> WordGame:
    """Set a game up, and keep in the box the dice and cards that were given as options."""
    chosen = chosen_rules(name, rules | {"lexicon": _open_files(host, rules["lexicon"], rules)})
    if host.family:
        chosen |= {"lenient": True, "vulgar": False}
    game = WORD_GAMES[name](players, seed, **chosen)
    if host.box is not None:
        old, given = read_box(host.box, game.lexicon), game.options
        dice = {kind: given[kind] for kind in ("consonants", "vowels") if rules[kind]}
        cards = read_cards(rules["cards"]) if rules["cards"] else ()
        new = Box(dice, {card: () for card in cards if card not in old.cards})
        if new.cards or dice.keys() - old.dice.keys():
            add_to_box(host.box, new, game.lexicon)
    return game


def _memory(game: WordGame, host: Host) -> Memory:
    box = None if host.box is None else read_box(host.box, game.lexicon)
    return Memory(game.lexicon, host.house, host.box, box)


@click.command(
    "play",
    help=tr(
        "Play a game in the terminal, with people or bots. It is saved after every action.",
        "터미널에서 사람이나 봇과 게임을 해요. 행동마다 저장돼요.",
    ),
)
@click.argument("game", type=click.Choice(options.GAMES), required=False)
@click.option(
    "--players",
    type=options.TEXT,
    metavar="A,B|N",
    help=tr(
        "Names and bots (easy, normal, hard; for bingo random, greedy, lookahead), "
        "such as 엄마,민수,easy. A number seats you and bots. By default 2.",
        "이름과 봇(easy, normal, hard. 빙고는 random, greedy, lookahead). 예: 엄마,민수,easy. "
        "숫자를 주면 나와 봇들이 앉아요. 기본은 2.",
    ),
)
@click.option(
    "--seed", type=int, help=tr("Fixes the rolls and deals.", "주사위와 카드를 고정해요.")
)
@click.option("--record", metavar="FILE", help=tr("Where to save the game.", "게임을 저장할 파일."))
@click.option(
    "--resume", metavar="FILE", help=tr("Go on with a saved game.", "저장한 게임을 이어 해요.")
)
@click.option(
    "--manual", is_flag=True, help=tr("Type in physical rolls.", "진짜 주사위를 굴려 입력해요.")
)
@click.option(
    "--family",
    is_flag=True,
    help=tr(
        "For children: lenient, no vulgar words, and easy hints that start with a nudge.",
        "아이와 함께: 너그럽게 판정하고, 비속어는 막고, 힌트는 쉬운 낱말을 초성부터 알려 줘요.",
    ),
)
@options.lexicon_and_house_options
@rule_options
@options.lang_option
def command(
    game: str | None,
    players: str | None,
    seed: int | None,
    record: str | None,
    resume: str | None,
    manual: bool,
    family: bool,
    **rules: Any,
) -> int:
    lexicon: Lexicon | None = rules["lexicon"]
    if resume is not None:
        options.refuse_given(("players", "seed", "family", *WORD_RULES, *BINGO_RULES), "--resume")
        if record is None or os.path.realpath(record) == os.path.realpath(resume):
            file = _hold(resume, resumed=True)  # Before reading it, or it might still change.
        else:
            file = _hold(record)
        state, host = load(resume, lexicon)
        if game not in (None, state.name):
            raise RecordError(
                f"{resume} is a game of {state.name}, not {game}",
                f"{game} 게임이 아니라 {state.name} 게임의 기록이에요: {resume}",
            )
        if isinstance(state, WordGame):
            state.lexicon = _open_files(host, state.lexicon, rules)
        else:
            options.refuse_given(WORD_FILES[1:], state.name)
    elif game is None:
        games = ", ".join(options.GAMES)
        raise click.UsageError(tr(f"choose a game: {games}", f"게임을 골라 주세요: {games}"))
    else:
        names, bots = _seats(game, players)
        host = Host(bots, family=family)
        if game in WORD_GAMES:
            state = _new_word_game(game, names, seed, host, rules)
        else:
            options.refuse_given(("family",), game)
            state = new_game(game, names, seed, chosen_rules(game, rules))
        file = _hold(_unused_path(game) if record is None else record)
    host.manual |= manual
    if lexicon is not None:
        host.lexicon = os.path.abspath(index_of(lexicon).name)

    live = sys.stdin.isatty() and sys.stdout.isatty()
    table: Table[WordGame] | Table[bingo.Game] = (
        WordTable(state, host, file, live, _memory(state, host))
        if isinstance(state, WordGame)
        else BingoTable(state, host, file, live)
    )
    table.open()
    if live and not table.done:
        from raon.cli.live.terminal import run_in_terminal

        run_in_terminal(table)
    else:
        _run_piped(table)
    # Not in a `finally`: an interrupt may land inside an action, and the last save is sound.
    if saved := table.close():
        verb = "replay" if table.game.over else "play --resume"
        say(tr("Saved: ", "저장했어요: ") + f"raon {verb} {file.path}")
    return 0 if saved else 2
