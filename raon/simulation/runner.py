"""Playing many seeded games between bots, on a process pool."""

import hashlib
import math
import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

from raon import bingo
from raon.bots.bingo_bots import BINGO_BOTS
from raon.bots.registry import bot_names
from raon.bots.word_bots import WordBots
from raon.engine.history import Event
from raon.errors import one_of
from raon.games import Deal
from raon.games.catalogue import new_game
from raon.games.word_game import WordGame
from raon.simulation.tally import Tally, count_game, summarise

_BATCH = 25


@dataclass(frozen=True)
class Plan:
    """What to simulate: `bots` has one name a seat, and `records` is a folder or None."""

    game: str
    bots: tuple[str, ...]
    seed: int
    options: dict[str, Any] = field(default_factory=dict)
    records: str | None = None

    def check(self) -> None:
        """Refuse bad bots or options here, and not in a worker."""
        for bot in self.bots:
            one_of("bot", bot, bot_names(self.game))
        new_game(self.game, len(self.bots), 0, self.options)

    def play(self, number: int) -> WordGame | bingo.Game:
        """Play one game. Its luck depends only on the plan's seed and on its number."""
        return self._play(number)[0]

    def _play(self, number: int) -> tuple[WordGame | bingo.Game, list[Event]]:
        """Also return the game's events, since reading them from its history would copy them."""
        events: list[Event] = []
        digest = hashlib.sha256(f"{self.seed}:{number}".encode()).digest()
        seed, bots_seed = int.from_bytes(digest[:6], "big"), int.from_bytes(digest[6:], "big")
        game = new_game(self.game, len(self.bots), seed, self.options)
        seats = dict(zip(game.players, self.bots, strict=True))
        if isinstance(game, WordGame):
            bots = WordBots(seats, bots_seed)
            while not game.over:
                events += game.push(bots.next_action(game, math.inf) or Deal())
        else:
            chance = random.Random(bots_seed)
            while game.to_move is not None:
                events += game.push(BINGO_BOTS[seats[game.to_move]](game, chance))
        return game, events

    def tally(self, numbers: range) -> Tally:
        """Play some games, saving their records if asked to."""
        tally: Tally = Counter()
        for number in numbers:
            game, events = self._play(number)
            count_game(game, events, tally)
            if self.records is not None:
                game.save(os.path.join(self.records, f"{self.game}-{self.seed}-{number:06}.json"))
        return tally


_plan: Plan


def _start_worker(plan: Plan) -> None:
    """Keep the plan, which may hold a large lexicon, and never outlive the parent."""
    global _plan
    _plan = plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def _work(numbers: range) -> Tally:
    return _plan.tally(numbers)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Block Ctrl-C. A worker started meanwhile inherits the block, so its imports are safe."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _tallies(plan: Plan, games: int, jobs: int) -> Iterator[Tally]:
    batches = (range(at + 1, min(at + _BATCH, games) + 1) for at in range(0, games, _BATCH))
    jobs = min(jobs, math.ceil(games / _BATCH))
    if jobs <= 1:
        yield from map(plan.tally, batches)
        return
    # Spawned, because forking beside the progress bar's thread can deadlock.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (plan,))
    try:
        running: deque[Future[Tally]] = deque()  # Bounded, so that memory stays flat.
        for batch in batches:
            with _interrupts_held():
                running.append(pool.submit(_work, batch))
            if len(running) > 3 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    plan: Plan, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> dict[str, Any]:
    """Return statistics over `games` games. They are the same whatever `jobs` is."""
    plan.check()
    if plan.records is not None:
        os.makedirs(plan.records, exist_ok=True)
    total: Tally = Counter()
    for tally in _tallies(plan, games, jobs):
        total.update(tally)
        if progress:
            progress(total["games",])
    players = len(plan.bots)
    about = {"game": plan.game, "players": players, "bots": list(plan.bots), "seed": plan.seed}
    if is_bingo := plan.game == bingo.Game.name:
        about["rules"] = asdict(bingo.Game(players, 0, **plan.options).rules)
    return about | summarise(total, players, is_bingo=is_bingo)
