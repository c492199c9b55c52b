"""Bots for all five games. They use only what a game declares."""
