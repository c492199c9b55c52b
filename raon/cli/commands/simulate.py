"""`raon simulate`."""

import os
from concurrent.futures import BrokenExecutor
from typing import Any

import click

from raon.bots.registry import usual_bot
from raon.cli import options
from raon.cli.game_options import chosen_rules, rule_options
from raon.cli.language import counted, tr
from raon.cli.output import grid, json_writer, progress, say
from raon.cli.render.boards import colour_name, kind_name
from raon.cli.render.stories import ending
from raon.simulation.runner import Plan, simulate


def _span(interval: list[float]) -> str:
    return f"{interval[0]:.1%} - {interval[1]:.1%}"


def _seats(figures: dict[str, Any]) -> list[str]:
    rows = [
        tr(
            "seat,bot,wins,rate,95% interval,mean score", "자리,봇,승,승률,95% 구간,평균 점수"
        ).split(",")
    ]
    for seat, wins in enumerate(figures["wins"]):
        rate, span = f"{wins / figures['games']:.1%}", _span(figures["win_intervals"][seat])
        score = f"{figures['mean_scores'][seat]:.2f}"
        rows.append([str(seat + 1), figures["bots"][seat], f"{wins:,}", rate, span, score])
    return grid(rows)


def _facts(figures: dict[str, Any]) -> list[str]:
    games = figures["games"]
    rows = [[tr("shared wins", "공동 우승"), f"{figures['shared'] / games:.1%}"]]
    means = {
        "mean_rounds": tr("rounds a game", "게임당 라운드"),
        "mean_words": tr("words a game", "게임당 낱말"),
        "mean_seconds": tr("seconds a game", "게임당 시간(초)"),
        "mean_turns": tr("turns a game", "게임당 차례"),
    }
    rows += [[name, f"{figures[key]:.1f}"] for key, name in means.items() if key in figures]
    if figures.get("cards_dealt"):
        share = figures["cards_unclaimed"] / figures["cards_dealt"]
        rows.append([tr("cards unclaimed", "주인 없는 카드"), f"{share:.1%}"])
    for kind, count in figures.get("lines", {}).items():
        rows.append([tr("lines a game: ", "게임당 줄: ") + kind_name(kind), f"{count / games:.2f}"])
    for how, count in figures["endings"].items():
        rows.append([tr("ended: ", "끝: ") + ending(how), f"{count / games:.1%}"])
    return grid(rows)


def _powers(figures: dict[str, Any]) -> list[str]:
    seats = figures["games"] * figures["players"]
    headings = tr(
        "power,gained by,level 2,used by,uses a game,holders win,95% interval",
        "능력,얻은 비율,2단계,쓴 비율,게임당 사용,가진 이 승률,95% 구간",
    )
    rows = [headings.split(",")]
    for colour, power in figures["powers"].items():
        shares = [f"{power[key] / seats:.1%}" for key in ("gained", "level_2", "used")]
        uses, rate = f"{power['uses'] / figures['games']:.2f}", power["win_rate"]
        wins = "-" if rate is None else f"{rate:.1%}"
        rows.append([colour_name(colour), *shares, uses, wins, _span(power["win_interval"])])
    return grid(rows)


@click.command(
    "simulate", help=tr("Have bots play many games.", "봇끼리 여러 판을 두고 통계를 내요.")
)
@click.argument("game", type=click.Choice(options.GAMES))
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
    metavar="A,B",
    help=tr(
        "One for all seats, or one each: easy, normal, hard; for bingo random, greedy, lookahead.",
        "모든 자리에 하나, 또는 자리마다 하나: easy, normal, hard. "
        "빙고는 random, greedy, lookahead.",
    ),
)
@click.option(
    "--records", metavar="DIR", help=tr("Save each game here.", "게임마다 기록을 남길 폴더.")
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
    as_json: bool,
    **rules: Any,
) -> None:
    seats = tuple(name.strip() for name in (bots or usual_bot(game)).split(","))
    if len(seats) == 1:
        seats *= players or 3
    if players not in (None, len(seats)):
        raise click.UsageError(
            tr("name one bot, or one a player", "봇은 하나만, 또는 인원만큼 적어요")
        )
    plan = Plan(game, seats, seed, chosen_rules(game, rules), records)
    try:
        with progress(games) as show:
            workers = jobs or min(os.cpu_count() or 1, 61)  # Windows allows no more.
            figures = simulate(plan, games, workers, lambda done: show(game, done))
    except BrokenExecutor as error:
        raise OSError(tr("a worker process was killed", "작업 프로세스가 죽었어요")) from error
    if as_json:
        json_writer()(figures)
        return
    say(f"{game}: {counted(games, 'game', '{}판')}", "", *_seats(figures), "", *_facts(figures))
    if "powers" in figures:
        say("", *_powers(figures))
