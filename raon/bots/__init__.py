"""Bots for all five games. They use only a game's public attributes and methods."""

from raon.bots.word_bots import WordBots

__all__ = ["WordBots"]
