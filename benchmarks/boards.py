"""Scoring a bingo board, against a plain loop that sorts and compares each line's dice."""

import random
from collections.abc import Iterator

from benchmarks.measure import Figure, agree, race, speedup
from raon.bingo import Board, Die, evaluate
from raon.bingo.board import CELLS, COLOURS
from raon.bingo.rules import LINES


def _plain(dice: list[Die | None]) -> int:
    bingos = 0
    for line in LINES:
        four = [die for at in line if (die := dice[at])]
        if len(four) == 4:
            values = [die.value for die in four]
            run = sorted(values)
            bingos += len({die.colour for die in four}) == 1
            if run == [run[0], run[0] + 1, run[0] + 2, run[0] + 3]:
                start = values.index(run[0])
                turned = values[start:] + values[:start]
                bingos += turned == run or turned[1:] == run[:0:-1]
    return bingos


def figures() -> Iterator[Figure]:
    """Random boards of 8 to 16 dice, each scored once a round."""
    chance, layouts = random.Random(0), []
    for _ in range(10_000):
        count = chance.randint(8, 16)
        dice: list[Die | None] = [None] * (len(CELLS) - count)
        dice += [Die(chance.choice(COLOURS), chance.randint(1, 6)) for _ in range(count)]
        layouts.append(chance.sample(dice, len(dice)))
    rows = (0, 4, 8, 12)
    boards = [
        Board("/".join(" ".join(str(die or ".") for die in dice[at : at + 4]) for at in rows))
        for dice in layouts
    ]
    contenders = {
        "evaluate": lambda: [evaluate(board).bingos for board in boards],
        "plain": lambda: [_plain(dice) for dice in layouts],
    }
    agree("boards", *(contender() for contender in contenders.values()))
    times = race(contenders)
    yield speedup("bingo.evaluate / plain loop", times["evaluate"], times["plain"], len(boards), 10)
