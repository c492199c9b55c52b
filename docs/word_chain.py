"""Play a word chain (끝말잇기) against the computer: type a word a line."""

import sys

import raon

chain = ["기차"]
print(chain[-1])
for line in sys.stdin:
    verdict = raon.check(line, after=chain[-1], vulgar=False)
    if not verdict.ok or verdict.word in chain:
        print("That was said already." if verdict.ok else verdict.explain())
        continue
    chain.append(verdict.word)
    replies = raon.find(after=verdict.word, familiarity=3, limit=None)
    fresh = [word for word in replies if len(word) > 1 and word not in chain]
    if not fresh:
        print("You win!")
        break
    chain.append(fresh[0])
    print(chain[-1])
