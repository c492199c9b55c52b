"""Judging many words at once.

`sources.py` reads what a caller gives as words, and `verdicts.py` judges them.
"""
