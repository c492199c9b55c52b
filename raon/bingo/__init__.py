"""Dice bingo: boards, their lines, and the game."""

from raon.bingo.actions import Action, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.board import Board, Die
from raon.bingo.events import Event
from raon.bingo.game import Game
from raon.bingo.lines import Evaluation, Line, evaluate
from raon.bingo.rules import PRESETS, Rules

__all__ = [
    "PRESETS",
    "Action",
    "Board",
    "Die",
    "Evaluation",
    "Event",
    "Game",
    "Line",
    "Offer",
    "Pass",
    "Place",
    "Roll",
    "Rules",
    "Steal",
    "Swap",
    "Take",
    "TakeWild",
    "evaluate",
]
