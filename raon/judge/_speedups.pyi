from raon.judge._native import clue_table as clue_table
from raon.judge._native import connect as connect
from raon.judge._native import has_clues as has_clues
from raon.judge._native import prepare as prepare
from raon.judge._native import stand_in_for as stand_in_for
