"""Bots for all five games. They use only what a game declares."""

from raon.bots.word_bots import WordBots

__all__ = ["WordBots"]
