"""`raon play`."""

import os
import sys
import time
from contextlib import closing
from itertools import count
from typing import Any

import click

from raon import bingo
from raon.bots.registry import ALL_BOTS, bot_names, usual_bot
from raon.cli import options
from raon.cli.bingo_options import BINGO_RULES
from raon.cli.game_options import WORD_RULES, chosen_rules, rule_options
from raon.cli.language import tr
from raon.cli.live.bingo_table import BingoTable
from raon.cli.live.saving import Host, SavedGame, claim, load
from raon.cli.live.table import Table
from raon.cli.live.word_table import WordTable
from raon.cli.output import say
from raon.errors import RecordError
from raon.games.catalogue import new_game
from raon.games.word_game import WordGame
from raon.lexicon import Lexicon, index_of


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
    while not table.done:
        sys.stdout.flush()
        if not (line := sys.stdin.readline(10_000)):
            break
        table.enter(line)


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
@options.lexicon_option
@rule_options
@options.lang_option
def command(
    game: str | None,
    players: str | None,
    seed: int | None,
    record: str | None,
    resume: str | None,
    manual: bool,
    **rules: Any,
) -> int:
    lexicon: Lexicon | None = rules["lexicon"]
    if resume is not None:
        options.refuse_given(("players", "seed", *WORD_RULES[1:], *BINGO_RULES), "--resume")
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
    elif game is None:
        games = ", ".join(options.GAMES)
        raise click.UsageError(tr(f"choose a game: {games}", f"게임을 골라 주세요: {games}"))
    else:
        names, bots = _seats(game, players)
        state, host = new_game(game, names, seed, chosen_rules(game, rules)), Host(bots)
        file = _hold(_unused_path(game) if record is None else record)
    host.manual |= manual
    if lexicon is not None:
        host.lexicon = os.path.abspath(index_of(lexicon).name)

    live = sys.stdin.isatty() and sys.stdout.isatty()
    table: Table[WordGame] | Table[bingo.Game] = (
        WordTable(state, host, file, live)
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
