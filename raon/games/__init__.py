"""The four modes of 라온 주사위 as state machines, and replay for all five games."""

from raon.games.actions import Action, AddCard, Claim, Deal, Declare, EndRound, Tick, Veto
from raon.games.catalogue import replay
from raon.games.events import Event
from raon.games.most_dice import MostDice
from raon.games.take_cards import TakeCards
from raon.games.token_games import MostJamo, MostWords
from raon.games.word_game import WordGame
from raon.rules import Rules

__all__ = [
    "Action",
    "AddCard",
    "Claim",
    "Deal",
    "Declare",
    "EndRound",
    "Event",
    "MostDice",
    "MostJamo",
    "MostWords",
    "Rules",
    "TakeCards",
    "Tick",
    "Veto",
    "WordGame",
    "replay",
]
