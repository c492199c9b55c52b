"""Saving after each action, early and late in a long game."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, redirect_stdout
from functools import partial
from io import StringIO

from benchmarks.measure import Figure, agree, race
from raon.cli.game_registry import GAMES
from raon.cli.live.saving import Host, claim
from raon.games import Deal, Declare, EndRound, MostDice, replay

SHORT, LONG, TIMED = 90, 9000, 30
_ROUND = (Deal(dice="ㄱㄴㅁㅅㅇㅏㅗㅜㅣ"), Declare("P1", "고양이"), EndRound())


def _play(push: Callable[[object], object], actions: int = TIMED) -> None:
    for action in _ROUND * (actions // len(_ROUND)):
        push(action)


def _saved_by_a_program(game: MostDice, path: str, _: ExitStack) -> Callable[[object], object]:
    return lambda action: (game.push(action), game.save(path))


def _saved_live(game: MostDice, path: str, stack: ExitStack) -> Callable[[object], object]:
    file = stack.enter_context(closing(claim(path, resumed=False)))
    return partial(GAMES[game.name].live(game, Host(), file, in_terminal=False).push, typed=True)


def figures() -> Iterator[Figure]:
    """An action and its save, with every sync. Nobody claims the win, so the game goes on."""
    for name, saved in (("game.save", _saved_by_a_program), ("raon play", _saved_live)):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            stack.enter_context(redirect_stdout(StringIO()))
            games, contenders = {}, {}
            for length in (SHORT, LONG):
                path = os.path.join(folder, f"{length}.json")
                games[path] = game = MostDice(2, 1)
                _play(game.push, length)
                contenders[path] = partial(_play, saved(game, path, stack))
            early, late = (seconds / TIMED for seconds in race(contenders).values())
            agree("the saved games", [*games.values()], [*map(replay, games)])
        detail = f"{late * 1e3:.2f} ms against {early * 1e3:.2f} ms"
        title = f"{name}: an action after {LONG:,} / after {SHORT}"
        yield Figure(title, late / early, detail, at_most=1.5)
