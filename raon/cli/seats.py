"""Reading who plays: the people and bots of --players, and the bots of --bots."""

import click

from raon.bots.registry import KOREAN_NAMES, bot_named, bot_names, usual_bot
from raon.cli.language import tr


def bot_list(game: str) -> str:
    """List a game's bots in the chosen language, weakest first."""
    return ", ".join(tr(bot, KOREAN_NAMES[bot]) for bot in bot_names(game))


def bots_help() -> str:
    """List every bot, for an option's help."""
    words, bingo = bot_list("most-jamo"), bot_list("bingo")
    return tr(f"{words}; for bingo {bingo}", f"{words}. 빙고는 {bingo}")


def read_bot(game: str, name: str) -> str:
    """Return the English name of one of a game's bots, given either of its names."""
    if (bot := bot_named(name)) is None or bot not in bot_names(game):
        known = bot_list(game)
        raise click.UsageError(
            tr(
                f"{name} is no bot of {game}: they are {known}",
                f"{game}의 봇: {known} ({name} 아님)",
            )
        )
    return bot


def read_players(game: str, players: str | None) -> tuple[dict[str, str], dict[str, str]]:
    """Return what was typed for each player, by name in seat order, and each bot's strength."""
    entries = [entry.strip() for entry in (players or "2").split(",")]
    if entries in (["2"], ["3"], ["4"]):
        entries = [tr("You", "나"), *["bot"] * (int(entries[0]) - 1)]
    seats, bots = {}, {}
    for number, entry in enumerate(entries, 1):
        name, (prefix, colon, strength) = entry, entry.partition(":")
        if prefix in ("bot", "봇") or bot_named(entry):
            name = tr(f"Bot{number}", f"봇{number}")
            bots[name] = read_bot(game, strength if colon else bot_named(entry) or usual_bot(game))
        if name in seats:
            raise click.UsageError(
                tr(f"players need different names: {name}", f"같은 이름이 둘 있어요: {name}")
            )
        seats[name] = entry
    return seats, bots


def players_meant(typed: list[str], seats: dict[str, str]) -> list[str]:
    """Return the players whom some names, seat numbers or bots' strengths stand for."""
    players = []
    for text in (text.strip() for text in typed):
        by_name = [name for name in seats if name == text]
        by_seat = [name for number, name in enumerate(seats, 1) if str(number) == text]
        bot = bot_named(text)
        by_bot = [n for n, entry in seats.items() if bot and bot_named(entry.split(":")[-1]) == bot]
        if not (found := by_name or by_seat or by_bot):
            names = ", ".join(seats)
            raise click.UsageError(
                tr(
                    f"{text} is not one of the players: {names}",
                    f"참가자({names})가 아니에요: {text}",
                )
            )
        players += found
    return players
