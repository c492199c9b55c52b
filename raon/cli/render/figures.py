"""A simulation's figures as text: of one rule set, or of several side by side."""

from collections.abc import Sequence
from typing import Any

from raon.bingo import Rules
from raon.cli.language import tr
from raon.cli.output import grid
from raon.cli.render.bingo_rules import changes
from raon.cli.render.boards import colour_name, kind_name
from raon.cli.render.stories import ending

Figures = dict[str, Any]


def _span(interval: list[float]) -> str:
    return f"{interval[0]:.1%} - {interval[1]:.1%}"


def _seats(figures: Figures) -> list[str]:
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


def _facts(figures: Figures) -> list[str]:
    games = figures["games"]
    rows = [[tr("shared wins", "공동 우승"), f"{figures['shared'] / games:.1%}"]]
    if "seat_gap" in figures:
        rows.append([*_seat_gap(figures)])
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


def _powers(figures: Figures) -> list[str]:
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


def _with_span(rate: float, interval: list[float]) -> str:
    return f"{rate:.1%} ({100 * interval[0]:.1f}-{100 * interval[1]:.1f})"


def _seat_gap(figures: Figures) -> tuple[str, str]:
    name = tr("best seat - worst", "자리 간 승률 차")
    return name, _with_span(figures["seat_gap"], figures["seat_gap_interval"])


def report(figures: Figures) -> list[str]:
    """Return all the figures of one rule set."""
    powers = ["", *_powers(figures)] if "powers" in figures else []
    return [*_seats(figures), "", *_facts(figures), *powers]


def _column(figures: Figures) -> dict[str, str]:
    games, players = figures["games"], figures["players"]
    wins = zip(figures["bots"], figures["wins"], figures["win_intervals"], strict=True)
    cells = [
        (tr(f"seat {seat}, {bot}", f"{seat}번 자리, {bot}"), _with_span(won / games, span))
        for seat, (bot, won, span) in enumerate(wins, 1)
    ]
    shared, empty = figures["shared"] / games, figures["endings"].get("empty_pool", 0) / games
    cells += [
        _seat_gap(figures),
        (tr("shared wins", "공동 우승"), _with_span(shared, figures["shared_interval"])),
        (tr("empty pool", "주사위가 떨어짐"), _with_span(empty, figures["empty_pool_interval"])),
        (tr("turns a player", "한 사람의 차례"), f"{figures['mean_turns'] / players:.1f}"),
        (tr("bingos a player", "한 사람의 빙고"), f"{sum(figures['mean_scores']) / players:.2f}"),
    ]
    return dict(cells)


def comparison(results: Sequence[Figures]) -> list[str]:
    """Return a column for each of bingo's rule sets, under a key to their rules."""
    key = [
        f"#{number}: "
        + ("; ".join(changes(Rules(**figures["rules"]))) or tr("the default rules", "기본 규칙"))
        for number, figures in enumerate(results, 1)
    ]
    columns = [_column(figures) for figures in results]
    rows = [[tr("(95% interval)", "(95% 구간)"), *(f"#{n + 1}" for n in range(len(results)))]]
    rows += [[name, *(column[name] for column in columns)] for name in columns[0]]
    return [*key, "", *grid(rows)]
