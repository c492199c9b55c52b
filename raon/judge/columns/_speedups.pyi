from raon.judge.columns._native import judge_rows as judge_rows
from raon.judge.columns._native import read_arrow as read_arrow
from raon.judge.columns._native import topic_filter_for as topic_filter_for
