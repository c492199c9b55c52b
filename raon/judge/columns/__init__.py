"""Judging many words at once.

`sources.py` reads what a caller gives as a column, `verdicts.py` has `check_column` and
`check_rows`, and `row_judge.py` judges the rows that C leaves to Python.
"""
