"""Judging a word against dice, a lexicon and a topic.

`terms.py` gathers the dice, the topic and the options into `Terms`, and `refusals.py` judges a word
on those terms. docs/code.md follows one word through both, and defines the words used here.
"""

from raon.judge.checking import check, check_many

__all__ = ["check", "check_many"]
