"""The opening challenge, which decides who rolls."""

import re

from raon.cli.language import tr
from raon.hangul.words import clean

_ANSWERS = {
    "most-jamo": "가나다라마바사아자차카타파하",
    "most-words": r"(10|시|십)(월|/|\.|-)(0?9|구)[일.]?|oct(ober)?\.?9(th)?|9(th)?oct(ober)?",
    "most-dice": "이도|李祹",
    "take-cards": "1446년?",
}


def question(game: str) -> str:
    """Return a mode's challenge."""
    return {
        "most-jamo": tr("Type 가 to 하, all fourteen!", "가부터 하까지 쳐 보세요!"),
        "most-words": tr("What is the date of 한글날?", "한글날은 몇 월 며칠일까요?"),
        "most-dice": tr("What was King Sejong's own name?", "세종대왕의 본명은 무엇일까요?"),
        "take-cards": tr(
            "In what year was 훈민정음 proclaimed?", "훈민정음은 몇 년에 반포됐을까요?"
        ),
    }[game]


def is_answer(game: str, text: str) -> bool:
    """Say whether this answers the challenge."""
    return re.fullmatch(_ANSWERS[game], clean(text).lower().replace(",", "")) is not None
