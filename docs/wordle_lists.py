"""Write the two word lists of a Wordle that is played on six basic letters."""

import json
from pathlib import Path

import raon

lists = {
    "answers": raon.find(spelled="??????", familiarity=2, limit=None),  # What a child of 12 knows.
    "guesses": raon.find(spelled="??????", vulgar=True, limit=None),  # Anything that is a word.
}
for name, words in lists.items():
    by_letters: dict[str, str] = {}
    for word in words:  # Where two words have the same letters, the more familiar comes first.
        by_letters.setdefault(raon.decompose(word, "basic"), word)
    Path(f"{name}.json").write_text(json.dumps(by_letters, ensure_ascii=False), encoding="utf-8")
    print(f"{name}.json: {len(by_letters):,} words")
