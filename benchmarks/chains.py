"""`Chain`, against a plain script that works back from dead ends, and against its own first use."""

import gc
import random
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean

import raon
from benchmarks.measure import Figure, agree, race, speedup
from raon.judge.chain import linking_syllables

FAMILIARITY = 3
CHAINS, WORDS_SAID = 1000, 30


def _words(familiarity: int | None) -> list[str]:
    found = raon.find(familiarity=familiarity, vulgar=True, limit=None)
    return [word for word in found if len(word) > 1]


def _plain_script() -> dict[str, str]:
    """Return the outlook of each last syllable that working back from dead ends can decide."""
    tails = defaultdict(set)
    for word in _words(FAMILIARITY):
        tails[word[0]].add(word[-1])
    left = {
        last: set().union(*(tails[first] for first in linking_syllables(last)))
        for last in set().union(*tails.values())
    }
    won: set[str] = set()
    outlooks = {}
    while lost := {last for last, exits in left.items() if exits <= won}:
        won |= {last for last, exits in left.items() if not exits.isdisjoint(lost)}
        outlooks |= dict.fromkeys(lost, "lose")
        left = {last: exits for last, exits in left.items() if last not in won and last not in lost}
    return outlooks | dict.fromkeys(won, "win")


def _fresh_lexicon() -> raon.Lexicon:
    """Return the shipped words as another lexicon, on which no chain has built its tables."""
    return raon.Lexicon.default().with_words()


def _last_syllables(familiarity: int | None) -> list[str]:
    return sorted({word[-1] for word in _words(familiarity)})


def _analysis(syllables: list[str], **options: object) -> dict[str, str | None]:
    chain = raon.Chain(lexicon=_fresh_lexicon(), **options)
    return {syllable: chain.outlook(syllable) for syllable in syllables}


def _games(count: int) -> list[tuple[str, ...]]:
    """Return different games in which each player says one of the most familiar words."""
    chance, games = random.Random(0), []
    while len(games) < count:
        chain = raon.Chain(familiarity=FAMILIARITY)
        while len(chain.said) < WORDS_SAID and (moves := chain.moves(30)):
            chain.play(chance.choice(moves))
        if len(chain.said) == WORDS_SAID and chain.moves(1):
            games.append(chain.said)
    return games


def _move_seconds(said: tuple[str, ...], **options: object) -> float:
    """Time what a host does for one message: restore the chain, then choose and play a reply."""
    start = time.perf_counter()
    chain = raon.Chain(said, **options)
    chain.outlook()
    chain.play(chain.best() or "")
    return time.perf_counter() - start


def _mean_move(games: list[tuple[str, ...]], **options: object) -> float:
    """There are more games than proofs are kept, so that every move is worked out afresh."""
    rounds = [[_move_seconds(said, **options) for said in games] for _ in range(3)]
    return mean(map(min, zip(*rounds, strict=True)))


def _memory(games: list[tuple[str, ...]]) -> Figure:
    lexicon = _fresh_lexicon()
    tracemalloc.start()
    chains = [raon.Chain(said, familiarity=FAMILIARITY, lexicon=lexicon) for said in games]
    for chain in chains:
        chain.best()
    gc.collect()
    added = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    name = f"{len(chains):,} chains of {WORDS_SAID} words, with their shared tables"
    return Figure(name, added / 1e6, "Python's heap, after best() on each", at_most=50, unit=" MB")


def _undecided(familiarity: int | None, at_most: float | None = None, **rules: bool) -> Figure:
    options = {"familiarity": familiarity, **rules}
    outlooks = list(_analysis(_last_syllables(familiarity), **options).values())
    name = ", ".join(f"{key}={value}" for key, value in options.items())
    count, total = outlooks.count(None), len(outlooks)
    detail = f"{count:,} of {total:,} last syllables"
    return Figure(f"undecided, {name}", 100 * count / total, detail, at_most=at_most, unit="%")


def _beats(syllable: str, chance: random.Random | None) -> bool:
    """Say whether `best`, moving first, beats a random opponent, or without chance itself."""
    chain = raon.Chain([syllable], familiarity=FAMILIARITY)
    while word := chain.best():
        chain.play(word)
        reply = chance.choice(chain.moves(None) or [None]) if chance else chain.best()
        if reply is None:
            return True
        chain.play(reply)
    return False


def _wins(syllables: list[str]) -> Figure:
    """`best` gives up a win that only a vulgar word or an insult would keep."""
    chain, chance = raon.Chain(familiarity=FAMILIARITY), random.Random(0)
    winning = [syllable for syllable in syllables if chain.outlook(syllable) == "win"]
    won = sum(_beats(syllable, None) and _beats(syllable, chance) for syllable in winning)
    name = "winning syllables from which best() beats itself and a random opponent"
    return Figure(name, 100 * won / len(winning), f"{won} of {len(winning)}", unit="%")


def figures() -> Iterator[Figure]:
    """Both sides get their words from the open lexicon, and that is timed too."""
    syllables = _last_syllables(FAMILIARITY)
    proven, plain = _analysis(syllables, familiarity=FAMILIARITY), _plain_script()
    agree("the outlooks", {syllable: proven[syllable] for syllable in plain}, plain)
    times = race(
        {"ours": lambda: _analysis(syllables, familiarity=FAMILIARITY), "plain": _plain_script}
    )
    first, script = times["ours"], times["plain"]
    detail = f"{first * 1e3:.0f} ms against {script * 1e3:.0f} ms; "
    detail += f"the script leaves {len(syllables) - len(plain)} undecided"
    yield Figure("first full analysis / plain script", first / script, detail, at_most=3)
    games = _games(CHAINS)
    move = _mean_move(games[:100], familiarity=FAMILIARITY)
    yield speedup("a move in mid-game / first full analysis", move, first, 1, 10)
    move = _mean_move(games[:20], familiarity=FAMILIARITY, manner=True)
    yield Figure("a move in mid-game, manner=True", move * 1e3, unit=" ms")
    yield _memory(games)
    yield _undecided(FAMILIARITY, at_most=1)
    yield _undecided(None, at_most=1)
    yield _undecided(None, dueum=False)
    yield _undecided(FAMILIARITY, manner=True)
    yield _wins(syllables)
