from raon.lexicon.search._native import words_shaped as words_shaped
