"""`raon simulate`."""

import os
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from typing import Any

import click

from raon.bots.registry import usual_bot
from raon.cli import options
from raon.cli.bingo_options import read_rule_set
from raon.cli.game_options import rule_options
from raon.cli.game_registry import GAMES
from raon.cli.language import counted, tr
from raon.cli.output import json_writer, progress, say
from raon.cli.render.figures import Figures, comparison, report
from raon.cli.seats import bots_help, read_bot
from raon.simulation.runner import Plan, simulate


def _rule_sets(plan: Plan, compared: tuple[str, ...]) -> list[Plan]:
    """Return the plan, and the same with each of the other rule sets. All share their seeds."""
    if not compared:
        return [plan]
    rule_sets = [plan.options, *(read_rule_set(text, plan.options) for text in compared)]
    return [
        replace(plan, options=rules, records=plan.records and os.path.join(plan.records, str(n)))
        for n, rules in enumerate(rule_sets, 1)
    ]


def _run(plan: Plan, games: int, jobs: int | None) -> Figures:
    try:
        with progress(games) as show:
            workers = jobs or min(os.cpu_count() or 1, 61)  # Windows allows no more.
            return simulate(plan, games, workers, lambda done: show(plan.game, done))
    except BrokenExecutor as error:
        raise OSError(tr("a worker process was killed", "작업 프로세스가 죽었어요")) from error


@click.command(
    "simulate", help=tr("Have bots play many games.", "봇끼리 여러 판을 두고 통계를 내요.")
)
@click.argument("game", type=click.Choice(tuple(GAMES)))
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=1000,
    help=tr("How many; 1000 by default.", "게임 수. 기본은 1000."),
)
@click.option(
    "--players", type=click.IntRange(2, 4), help=tr("How many; 3 by default.", "인원. 기본은 3.")
)
@click.option(
    "--seed", type=int, default=0, help=tr("Fixes the results.", "같은 값이면 같은 결과.")
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 61),
    help=tr("Processes; by default one a core.", "프로세스 수. 기본은 코어 수."),
)
@click.option(
    "--bots",
    type=options.TEXT,
    metavar="A,B",
    help=tr(
        f"One for all seats, or one each: {bots_help()}.",
        f"모든 자리에 하나, 또는 자리마다 하나: {bots_help()}.",
    ),
)
@click.option(
    "--records", metavar="DIR", help=tr("Save each game here.", "게임마다 기록을 남길 폴더.")
)
@click.option(
    "--compare",
    type=options.TEXT,
    multiple=True,
    metavar="RULES",
    help=tr(
        'Bingo: also play the same seeds under a preset, or with flags such as "--powers none". '
        "Give it once for each rule set.",
        '빙고: 같은 시드로 다른 규칙도 돌려 나란히 보여요. 규칙 묶음의 이름이나 "--powers none" '
        "같은 옵션을 적고, 여러 번 써도 돼요.",
    ),
)
@options.lexicon_option
@rule_options
@options.output_options
def command(
    game: str,
    games: int,
    players: int | None,
    seed: int,
    jobs: int | None,
    bots: str | None,
    records: str | None,
    compare: tuple[str, ...],
    as_json: bool,
    **rules: Any,
) -> None:
    seats = tuple(read_bot(game, name.strip()) for name in (bots or usual_bot(game)).split(","))
    if len(seats) == 1:
        seats *= players or 3
    if players not in (None, len(seats)):
        raise click.UsageError(
            tr("name one bot, or one a player", "봇은 하나만, 또는 인원만큼 적어요")
        )
    if game != "bingo":
        options.refuse_given(("compare",), game)
    chosen = GAMES[game].rules(rules, {f"P{number}": bot for number, bot in enumerate(seats, 1)})
    plans = _rule_sets(Plan(game, seats, seed, chosen, records), compare)
    for plan in plans:
        plan.check()  # Refuse a bad rule set now, and not after the others have run for minutes.
    results = [_run(plan, games, jobs) for plan in plans]
    if as_json:
        for figures in results:
            json_writer()(figures)
        return
    say(f"{game}: {counted(games, 'game', '{}판')}", "")
    say(*(comparison(results) if compare else report(results[0])))
