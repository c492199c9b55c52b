from raon.lexicon._native import WordSet as WordSet
from raon.lexicon._native import WordTable as WordTable
from raon.lexicon._native import best_ranks as best_ranks
from raon.lexicon._native import ranks_with_label as ranks_with_label
from raon.lexicon._native import shortened_for_crc as shortened_for_crc
