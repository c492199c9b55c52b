"""A game's history. Readers get copies, so that they cannot edit the game's own log."""

import copy
import dataclasses
from collections import namedtuple
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, overload

Event = Mapping[str, Any]  # An event of any game. Each game declares its own, key by key.
Log = list[tuple[Any, tuple[Event, ...]]]
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT", bound=Event)

_CONTAINERS = frozenset((dict, list))


def copied(data: Any) -> Any:
    """Return a deep copy of a JSON-ready dict or list, several times faster than `deepcopy`."""
    twin = data.copy()
    for key, value in data.items() if type(data) is dict else enumerate(data):
        if type(value) in _CONTAINERS:
            twin[key] = copied(value)
    return twin


if TYPE_CHECKING:

    class Step(NamedTuple, Generic[ActionT, EventT]):
        action: ActionT
        events: list[EventT]

else:  # Python 3.10 has no generic NamedTuple.

    class Step(namedtuple("Step", "action events"), Generic[ActionT, EventT]):
        """An action that was pushed, and the events that followed."""

        __slots__ = ()


class History(Sequence[Step[ActionT, EventT]]):
    """A game's steps up to one moment. A step is copied only when it is read."""

    def __init__(self, log: Log) -> None:
        # A log only grows, or has its last step replaced. So the rest of it can be shared.
        self._log, self._length, self._last = log, len(log), log[-1:]

    def events(self) -> Iterator[EventT]:
        """Yield the events of every step, in order."""
        return (copied(event) for _, events in self._steps() for event in events)

    def entry(self, at: int) -> dict[str, Any]:
        """Return a step as a record's log holds it, to be written as JSON."""
        action, events = self._step(at)
        fields = {"type": type(action).__name__, **_fields(action)}
        return {"action": copied(fields), "events": [copied(event) for event in events]}

    def mark(self, at: int) -> object:
        """Return a marker for a step. Two histories with the same marker agree up to that step."""
        return self._step(at)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, at: int) -> Step[ActionT, EventT]: ...
    @overload
    def __getitem__(self, at: slice) -> "History[ActionT, EventT]": ...
    def __getitem__(self, at: int | slice) -> "Step[ActionT, EventT] | History[ActionT, EventT]":
        if isinstance(at, slice):
            return History(self._steps()[at])
        action, events = self._step(at)
        return Step(copy.deepcopy(action), [copied(event) for event in events])

    def __eq__(self, other: object) -> bool:
        return self._steps() == other._steps() if isinstance(other, History) else NotImplemented

    def _step(self, at: int) -> tuple[Any, tuple[Event, ...]]:
        at = range(self._length)[at]
        return self._last[0] if at == self._length - 1 else self._log[at]

    def _steps(self) -> Log:
        return self._log[: self._length - len(self._last)] + self._last


def _fields(action: Any) -> dict[str, Any]:
    """Return the fields of an action that differ from their defaults."""
    values = ((field, getattr(action, field.name)) for field in dataclasses.fields(action))
    return {field.name: value for field, value in values if value != field.default}
