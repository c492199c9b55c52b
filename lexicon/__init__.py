"""The sources of the shipped lexicon. Not part of the installed package."""
