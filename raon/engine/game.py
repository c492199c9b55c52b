"""A game is a state that changes only through `push`, and remembers everything pushed."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from raon.engine import migration, records
from raon.engine.errors import IllegalAction
from raon.engine.history import ActionT, Event, EventT, History, Log, copied
from raon.engine.writer import writer_of
from raon.errors import RaonError, RecordError, quote, whole_number
from raon.files import StrPath, read_path

Players = Sequence[str] | int
_Game = TypeVar("_Game", bound="AnyGame")
_Item = TypeVar("_Item")

MAX_NAME = 100
_MASK = 2**64 - 1


def _read_players(players: Players) -> tuple[str, ...]:
    if isinstance(players, int):
        return tuple(f"P{seat + 1}" for seat in range(whole_number("players", players, 2, 4)))
    names = tuple(players) if isinstance(players, list | tuple) else ()
    for name in names:
        if not (
            isinstance(name, str)
            and name.strip()
            and len(name) <= MAX_NAME
            and not any("\ud800" <= character <= "\udfff" for character in name)
        ):
            raise RaonError(
                f"a player's name must be text of 1 to {MAX_NAME} characters, not {quote(name)}",
                f"이름은 {MAX_NAME}자 이하의 글이어야 해요: {quote(name)}",
            )
    if len(set(names)) < len(names) or not 2 <= len(names) <= 4:
        raise RaonError(
            f"a game needs 2 to 4 players with different names, not {quote(players)}",
            f"서로 다른 이름의 참가자가 2~4명 있어야 해요: {quote(players)}",
        )
    return tuple(map(str.__str__, names))  # Plain text, even for the members of an enum.


def _copied_state(value: Any) -> Any:
    """Copy a game's state. Its lists and sets hold only immutable values, so those are shared."""
    kind = type(value)
    if kind is dict:
        return {key: _copied_state(item) for key, item in value.items()}
    return value.copy() if kind is list or kind is set else value


class BaseGame(Generic[ActionT, EventT]):
    """The part that every game has. Read its attributes freely, but change it only by `push`.

    Attributes:
        name: The game's name in records and on the command line.
        action_types: The classes of the actions that it takes.
        players: The names, in seat order.
        seed: The seed of all its rolls and deals; a random one if none was given.
        winners: Who won, or () until the game is over.
    """

    name: ClassVar[str]
    action_types: ClassVar[tuple[type, ...]]

    def __init__(self, players: Players, seed: int | None) -> None:
        self.players = _read_players(players)
        if seed is None:
            seed = int.from_bytes(os.urandom(6), "big")  # Small enough for any JSON reader.
        self.seed = whole_number("seed", seed, -_MASK, _MASK)
        self.winners: tuple[str, ...] = ()
        self._options: dict[str, Any] = {}
        self._chance = self.seed & _MASK
        self._log: Log = []
        self._events: list[Event] = []

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.winners)

    @property
    def options(self) -> dict[str, Any]:
        """The keyword arguments that would set it up again, the lexicon aside."""
        options: dict[str, Any] = _copied_state(self._options)
        return options

    @property
    def history(self) -> History[ActionT, EventT]:
        """The steps so far: a sequence of (action, events), whose `events()` yields every event.

        They are copies, so editing them leaves the game alone.
        """
        return History(self._log)

    def push(self, action: ActionT) -> list[EventT]:
        """Carry out an action and return what happened, as JSON-ready events.

        A refused action raises IllegalAction, which says why, and changes nothing.
        """
        if self.winners:
            raise IllegalAction("The game is over.", "게임이 이미 끝났어요.")
        if type(action) not in self.action_types:
            raise IllegalAction(
                f"{quote(action)} is not an action of {self.name}.",
                f"{self.name} 게임의 행동이 아니에요: {quote(action)}",
            )
        try:
            plain = self._apply(action)
        except IllegalAction:
            raise
        except RaonError as error:  # Bad dice or cards inside an action refuse it too.
            raise IllegalAction(str(error), error.korean) from error
        events, self._events = self._events, []
        self._log.append((plain, tuple(events)))
        return [copied(event) for event in events]

    def redo(self, action: ActionT, events: Sequence[Event]) -> list[EventT]:
        """Push a step from a history. A word keeps its verdict, whatever the lexicon says today."""
        return self.push(action)

    def copy(self: _Game) -> _Game:
        """Return an independent game in the same state, which will roll and deal the same."""
        twin = object.__new__(type(self))
        twin.__dict__ = _copied_state(self.__dict__)
        return twin

    __copy__ = copy

    def rewound(self: _Game, steps: int) -> _Game:
        """Return an independent game as this one was after the first `steps` of its history."""
        whole_number("steps", steps, 0, len(self._log))
        game = type(self)(self.players, self.seed, **self._options, **self._unrecorded_options())
        for action, events in self._log[:steps]:
            game.redo(action, events)
        return game

    def record(self) -> dict[str, Any]:
        """Return the game so far as JSON-ready data, for `raon.games.replay`."""
        history = self.history
        log = [history.entry(at) for at in range(len(history))]
        record: dict[str, Any] = json.loads(json.dumps(outline(self) | {"log": log}))
        return record

    def save(self, path: StrPath) -> None:
        """Write the record to a file. Saving there again writes only the new steps.

        A crash or a full disk loses nothing that was saved before.
        """
        writer_of(read_path(path)).write(outline(self), self.history)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the set-up and the log, so that the rest of the state is free to change.

        Older releases pickled the whole of `__dict__`, which has these same keys.
        """
        kept = {"players": self.players, "seed": self.seed, "_options": self._options}
        unrecorded = {f"_{name}": value for name, value in self._unrecorded_options().items()}
        return kept | unrecorded | {"_log": self._log}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Rebuild a pickled game by playing its log again."""
        vars(self).update(state)
        options = self._options | self._unrecorded_options()
        vars(self).clear()
        try:
            type(self).__init__(self, state["players"], state["seed"], **options)
            for action, events in state["_log"]:
                if not migration.says_at_least(self.redo(action, events), events):
                    raise RaonError("an action has another result", "행동의 결과가 달라요")
        except RaonError as error:
            raise RecordError(
                f"this pickled game cannot be rebuilt ({error}). Keep games as records: "
                "call game.save() in the raon that made the pickle, and raon.games.replay() here",
                f"피클로 저장한 게임을 되살릴 수 없어요({error.korean}). 피클을 만든 버전에서 "
                "game.save()로 기록을 남긴 뒤 raon.games.replay()로 열어 주세요",
            ) from error

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._state() == other._state()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.players!r} after {len(self._log)} actions>"

    def _state(self) -> dict[str, Any]:
        return self.__dict__

    def _unrecorded_options(self) -> dict[str, Any]:
        """The constructor's arguments that a record omits. `lexicon` is stored as `_lexicon`."""
        return {}

    def _apply(self, action: Any) -> Any:
        """Check an action fully, and only then carry it out. Return it normalized, for the log."""
        raise NotImplementedError

    def _emit(self, event: str, **facts: object) -> None:
        self._events.append({"event": event, **facts})

    def _finish(self, winners: Sequence[str], how: str, scores: Mapping[str, int]) -> None:
        self.winners = tuple(winners)
        self._emit("game_end", how=how, scores=dict(scores), winners=list(winners))

    def _finish_on_points(self, how: str, scores: Mapping[str, int]) -> None:
        self._finish([p for p in self.players if scores[p] == max(scores.values())], how, scores)

    def _pick(self, choices: Sequence[_Item]) -> _Item:
        """Choose by SplitMix64. The `random` module may change between Python versions."""
        self._chance = x = (self._chance + 0x9E3779B97F4A7C15) & _MASK
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        x = (x ^ x >> 27) * 0x94D049BB133111EB & _MASK
        return choices[(x ^ x >> 31) * len(choices) >> 64]


AnyGame = BaseGame[Any, Any]


def outline(game: AnyGame) -> dict[str, Any]:
    """Return a game's record without its log."""
    return {
        "format": records.FORMAT,
        "version": records.VERSION,
        "game": game.name,
        "players": game.players,
        "seed": game.seed,
        "options": game.options,
        "winners": game.winners,
    }
