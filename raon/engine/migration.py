"""The options and event keys that each record version added, so that older records still replay.

An option or a field of an action that an older record lacks takes its default, so the default of
a new one must be the old behaviour.
"""

from collections.abc import Sequence

from raon.engine.history import Event

# For each kind of event, the keys that came with version 2.
KEYS_SINCE_2: dict[str, set[str]] = {"word": {"standard"}}
# The options, of any game, that a record must have from each version on.
_OPTIONS_SINCE = {
    2: (
        "cards covers consonants vowels split repeats seconds first lenient vulgar "
        "boards diagonals reversed_straights unlimited_pool dice_per_colour dice_per_roll "
        "colour_limit powers turn_order ending tie_breaks"
    ),
    3: "pos familiarity handicaps",
}


def options_fit(version: int, recorded: set[str], today: set[str]) -> bool:
    """Return True if a record has every option that its version requires, and no unknown one.

    `recorded` names the options in the record, and `today` those that the same game records now.
    """
    needed = " ".join(names for since, names in _OPTIONS_SINCE.items() if since <= version)
    return today.intersection(needed.split()) <= recorded <= today


def as_recorded(version: int, events: list[Event]) -> list[Event]:
    """Return today's events as a record of this version holds them."""
    if version > 1:
        return events
    return [
        {key: value for key, value in e.items() if key not in KEYS_SINCE_2.get(e["event"], ())}
        for e in events
    ]


def says_at_least(events: Sequence[Event], older: Sequence[Event]) -> bool:
    """Return True if `events` equal the `older` events, ignoring keys that were added since.

    A pickle has no format version to say which keys those are.
    """
    return len(events) == len(older) and all(
        old.items() <= new.items() for new, old in zip(events, older, strict=True)
    )
