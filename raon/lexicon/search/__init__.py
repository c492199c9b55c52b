"""Picking out the words of one shape from a lexicon's text. Only `find` loads this."""
