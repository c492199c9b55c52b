"""What has happened in a game, as readers get it: in copies, so that the log cannot be edited."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, overload

Event = dict[str, Any]
Log = list[tuple[Any, tuple[Event, ...]]]

_CONTAINERS = frozenset((dict, list))


def copied(data: Any) -> Any:
    """Return a deep copy of a JSON-ready dict or list, several times faster than `deepcopy`."""
    twin = data.copy()
    for key, value in data.items() if type(data) is dict else enumerate(data):
        if type(value) in _CONTAINERS:
            twin[key] = copied(value)
    return twin


class Step(NamedTuple):
    """An action that was pushed, and the events that followed."""

    action: Any
    events: list[Event]


class History(Sequence[Step]):
    """A game's steps up to one moment. A step is copied only when it is read."""

    def __init__(self, log: Log) -> None:
        self._log = log.copy()

    def events(self) -> Iterator[Event]:
        """Yield the events of every step, in order."""
        return (copied(event) for _, events in self._log for event in events)

    def __len__(self) -> int:
        return len(self._log)

    @overload
    def __getitem__(self, at: int) -> Step: ...
    @overload
    def __getitem__(self, at: slice) -> "History": ...
    def __getitem__(self, at: int | slice) -> "Step | History":
        if isinstance(at, slice):
            return History(self._log[at])
        action, events = self._log[at]
        return Step(copy.deepcopy(action), [copied(event) for event in events])

    def __eq__(self, other: object) -> bool:
        return self._log == other._log if isinstance(other, History) else NotImplemented
