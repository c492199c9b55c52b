"""Which bots there are, and which games they play."""

from raon import bingo
from raon.bots.bingo_bots import BINGO_BOTS
from raon.bots.word_bots import STRENGTHS

KOREAN_NAMES = {
    "beginner": "초보",
    "easy": "쉬움",
    "normal": "보통",
    "hard": "어려움",
    "random": "무작위",
    "greedy": "욕심쟁이",
    "lookahead": "수읽기",
}


def bot_names(game: str) -> tuple[str, ...]:
    """Return the bots that can play a game, weakest first."""
    return tuple(BINGO_BOTS if game == bingo.Game.name else STRENGTHS)


def usual_bot(game: str) -> str:
    """Return the bot that plays when none is named."""
    return "greedy" if game == bingo.Game.name else "normal"


def bot_named(name: str) -> str | None:
    """Return the bot of any game that has this English or Korean name."""
    return next((bot for bot, korean in KOREAN_NAMES.items() if name in (bot, korean)), None)
