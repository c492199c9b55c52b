"""Dice bingo: boards, their lines, and the game."""

from raon.bingo.actions import Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.board import Board, Die
from raon.bingo.game import Game
from raon.bingo.lines import Evaluation, Line, evaluate

__all__ = [
    "Board",
    "Die",
    "Evaluation",
    "Game",
    "Line",
    "Offer",
    "Pass",
    "Place",
    "Roll",
    "Steal",
    "Swap",
    "Take",
    "TakeWild",
    "evaluate",
]
