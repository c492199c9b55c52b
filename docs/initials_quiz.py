"""An 초성 quiz: guess a word from its initials and its topic. An argument seeds the questions."""

import random
import sys

import raon

chance = random.Random(sys.argv[1] if sys.argv[1:] else None)
score = 0
for topic in ("과일", "동물", "나라"):
    words = raon.find(topic=topic, familiarity=1, limit=None)
    clue = raon.initials(chance.choice([word for word in words if len(word) > 1]))
    answers = raon.find(initials=clue, topic=topic, limit=None)  # Any word that fits is right.
    print(f"{topic}: {clue}")
    is_right = raon.check(sys.stdin.readline()).word in answers
    print("Right!" if is_right else f"It could be {answers[0]}.")
    score += is_right
print(f"{score} of 3")
