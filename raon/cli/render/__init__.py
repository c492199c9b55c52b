"""Turning verdicts, boards and events into lines of text."""
