"""The opening challenge, which decides who rolls."""

import re
from typing import NamedTuple

from raon.cli.language import tr
from raon.hangul.words import clean


class Challenge(NamedTuple):
    """A question in both languages, and a regular expression for its answers."""

    english: str
    korean: str
    answers: str

    def question(self) -> str:
        """Return the question in the chosen language."""
        return tr(self.english, self.korean)

    def is_answer(self, text: str) -> bool:
        """Return True if the text answers it. Case, spaces and commas do not matter."""
        return re.fullmatch(self.answers, clean(text).lower().replace(",", "")) is not None
