from raon.judge.columns._native import judge_rows as judge_rows
from raon.judge.columns._native import read_arrow as read_arrow
from raon.judge.columns._native import sieve_for as sieve_for
