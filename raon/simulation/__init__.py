"""Bots for all five games, and statistics over many games."""
