"""Which bots there are, and which games they play."""

from raon import bingo
from raon.bots.bingo_bots import BINGO_BOTS
from raon.bots.word_bots import STRENGTHS

ALL_BOTS = (*STRENGTHS, *BINGO_BOTS)


def bot_names(game: str) -> tuple[str, ...]:
    """Return the bots that can play a game, weakest first."""
    return tuple(BINGO_BOTS if game == bingo.Game.name else STRENGTHS)


def usual_bot(game: str) -> str:
    """Return the bot that plays when none is named."""
    return "greedy" if game == bingo.Game.name else "normal"
