"""What a game says today that a version 1 record could not, so that old records still replay.

Options and the fields of actions need no entry here: one that a version 1 record lacks takes its
default, so a new one's default must be the old behaviour.
"""

from collections.abc import Sequence

from raon.engine.history import Event

# For each kind of event, the keys that came with version 2.
KEYS_SINCE_2: dict[str, set[str]] = {"word": {"standard"}}


def options_fit(version: int, recorded: set[str], taken: set[str]) -> bool:
    """Whether a record of this version may hold these options, of those that its game takes."""
    return recorded <= taken if version == 1 else recorded == taken


def as_recorded(version: int, events: list[Event]) -> list[Event]:
    """Return today's events as a record of this version holds them."""
    if version > 1:
        return events
    return [
        {key: value for key, value in e.items() if key not in KEYS_SINCE_2.get(e["event"], ())}
        for e in events
    ]


def says_at_least(events: Sequence[Event], older: Sequence[Event]) -> bool:
    """Return True if `events` are the `older` ones, but for keys that have been added since.

    A pickle has no format version to say which keys those are.
    """
    return len(events) == len(older) and all(
        old.items() <= new.items() for new, old in zip(events, older, strict=True)
    )
