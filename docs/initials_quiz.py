"""An 초성 quiz: guess a word from its topic, initials and meaning. An argument is the seed."""

import random
import sys

import raon

chance = random.Random(sys.argv[1] if sys.argv[1:] else None)
score = 0
for topic in ("과일", "동물", "나라"):
    words = raon.find(topic=topic, familiarity=1, limit=None)
    answer = raon.check(chance.choice([word for word in words if len(word) > 1]))
    initials = raon.initials(answer.word)
    print(f"{topic}: {initials}: {answer.meaning}")  # A meaning never contains its word.
    fitting = raon.find(initials=initials, topic=topic, limit=None)  # Any word that fits is right.
    is_right = raon.check(sys.stdin.readline()).word in fitting
    print("Right!" if is_right else f"It is {answer.word} ({answer.gloss}).")
    score += is_right
print(f"{score} of 3")
