"""Play a word chain (끝말잇기) against the computer: type a word a line."""

import sys

import raon

chain = raon.Chain(["기차"], vulgar=False)
print(chain.said[-1])
for line in sys.stdin:
    if not (verdict := chain.play(line)):
        print(verdict.explain())
    elif reply := chain.best(familiarity=3):
        print(chain.play(reply).word)
    else:
        print("You win!")
        break
