"""Playing a record again, and checking that it comes out as written."""

import dataclasses
import inspect
from collections.abc import Mapping
from typing import Any, TypeVar

from raon.engine import migration
from raon.engine.game import AnyGame
from raon.engine.records import damaged
from raon.errors import RaonError

_Game = TypeVar("_Game", bound=AnyGame)


def _action(entry: object, kinds: Mapping[str, type]) -> tuple[object, list[Any]]:
    match entry:
        case {"action": {"type": str(name), **fields}, "events": list(events)} if name in kinds:
            known = {field.name: field for field in dataclasses.fields(kinds[name])}
            needed = {key for key, field in known.items() if field.default is dataclasses.MISSING}
            if needed <= fields.keys() <= known.keys() and all(type(e) is dict for e in events):
                arguments = {str(key): _frozen(value) for key, value in fields.items()}
                return kinds[name](**arguments), events
    raise RaonError("it is not an action of this game", "이 게임의 행동이 아님")


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def replay_as(kind: type[_Game], record: Mapping[str, Any], **extra: object) -> _Game:
    """Return the game that a record describes. `extra` are arguments that records leave out."""
    version, options = record["version"], record["options"]
    allowed = inspect.signature(kind).parameters.keys() - {"players", "seed", "lexicon"}
    wrong_options = damaged("its options are not this game's", "이 게임의 설정이 아님")
    if not options.keys() <= allowed:
        raise wrong_options
    try:
        game = kind(record["players"], record["seed"], **options, **extra)
    except RaonError as error:
        raise damaged(str(error), error.korean) from error
    if not migration.options_fit(version, set(options), set(game.options)):
        raise wrong_options
    kinds = {action.__name__: action for action in kind.action_types}
    for number, entry in enumerate(record["log"], 1):
        try:
            action, events = _action(entry, kinds)
            if migration.as_recorded(version, game.redo(action, events)) != events:
                raise RaonError("it does not have the result recorded", "기록된 결과와 다름")
        except RaonError as error:
            raise damaged(
                f"action {number}: {error}", f"{number}번 행동: {error.korean}"
            ) from error
    if list(game.winners) != record["winners"]:
        raise damaged("its winners do not follow from its actions", "승자가 진행과 맞지 않음")
    return game
