"""`raon play`."""

import io
import os
import sys
import time
from contextlib import closing
from itertools import count
from typing import Any, cast

import click

from raon.cli import options
from raon.cli.bingo_options import BINGO_RULES
from raon.cli.game_options import WORD_RULES, rule_options
from raon.cli.game_registry import GAMES
from raon.cli.language import tr
from raon.cli.live.game import LiveGame
from raon.cli.live.saving import Host, SavedGame, claim, load
from raon.cli.output import is_terminal, say
from raon.cli.seats import bots_help, read_players
from raon.cli.word_stream import text_lines
from raon.errors import RecordError
from raon.lexicon import Lexicon, index_of


def _unused_path(game: str) -> str:
    paths = (f"raon-{game}-{time.strftime('%Y%m%d')}-{number}.json" for number in count(1))
    return next(path for path in paths if not os.path.exists(path))


def _hold(path: str, *, resumed: bool = False) -> SavedGame:
    """Take the record's file for as long as the command runs."""
    return click.get_current_context().with_resource(closing(claim(path, resumed=resumed)))


def _run_piped(live: LiveGame[Any]) -> None:
    """Play from piped input. The clock moves only when the script says `/wait`."""
    lines = text_lines(cast(io.BufferedReader, sys.stdin.buffer))
    while not live.done:
        sys.stdout.flush()
        if (line := next(lines, None)) is None:
            break
        live.enter(line)


@click.command(
    "play",
    help=tr(
        "Play a game in the terminal, with people or bots. It is saved after every action.",
        "터미널에서 사람이나 봇과 게임을 해요. 행동마다 저장돼요.",
    ),
)
@click.argument("game", type=click.Choice(tuple(GAMES)), required=False)
@click.option(
    "--players",
    type=options.TEXT,
    metavar="A,B|N",
    help=tr(
        f"Names and bots ({bots_help()}), such as 엄마,민수,easy. "
        "A number seats you and bots. By default 2.",
        f"이름과 봇({bots_help()}). 예: 엄마,민수,쉬움. 숫자를 주면 나와 봇들이 앉아요. 기본은 2.",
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
            file = _hold(resume, resumed=True)  # Lock first, so that it cannot change once read.
        else:
            file = _hold(record)
        state, host = load(resume, lexicon)
        if game not in (None, state.name):
            raise RecordError(
                f"{resume} is a game of {state.name}, not {game}",
                f"{game} 게임이 아니라 {state.name} 게임의 기록이에요: {resume}",
            )
        GAMES[state.name].resume(state, host, rules)
    elif game is None:
        games = ", ".join(GAMES)
        raise click.UsageError(tr(f"choose a game: {games}", f"게임을 골라 주세요: {games}"))
    else:
        seats, bots = read_players(game, players)
        host = Host(bots, family=family)
        state = GAMES[game].new_game(seats, seed, host, rules)
        file = _hold(_unused_path(game) if record is None else record)
    host.manual |= manual
    if lexicon is not None:
        host.lexicon = os.path.abspath(index_of(lexicon).name)

    in_terminal = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    live = GAMES[state.name].live(state, host, file, in_terminal)
    live.open(GAMES[state.name].heading(state.players))
    if in_terminal and not live.done:
        from raon.cli.live.terminal import run_in_terminal

        run_in_terminal(live)
    else:
        _run_piped(live)
    # Not in a `finally`: an interrupt may land inside an action, and the last save is sound.
    if saved := live.close():
        verb = "replay" if live.game.over else "play --resume"
        say(tr("Saved: ", "저장했어요: ") + f"raon {verb} {file.path}")
    return 0 if saved else 2
