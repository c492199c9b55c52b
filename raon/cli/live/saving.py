"""The record of a live game, and what `raon play` keeps in it under the key "host"."""

import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any, BinaryIO

from raon.bots.registry import bot_names
from raon.cli.language import tr
from raon.cli.live.disputes import Dispute
from raon.cli.live.locking import LockedFile
from raon.cli.output import warn
from raon.engine import records
from raon.engine.game import AnyGame, outline
from raon.engine.writer import RecordWriter
from raon.errors import RecordError
from raon.games import replay
from raon.lexicon import Lexicon


@dataclass
class Host:
    """What `raon play` needs in order to resume, besides the game itself.

    Attributes:
        bots: The strength of each player that is a bot.
        lexicon: The path of the lexicon file, if any. `house` and `box` are paths too.
        entries: The steps of the history that a person typed, to which `/undo` goes back.
    """

    bots: dict[str, str] = field(default_factory=dict)
    manual: bool = False
    lexicon: str | None = None
    entries: list[int] = field(default_factory=list)
    house: str | None = None
    box: str | None = None
    family: bool = False
    disputes: list[Dispute] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """Return it as a record holds it."""
        return vars(self) | {"disputes": [asdict(dispute) for dispute in self.disputes]}


class SavedGame(RecordWriter):
    """The record of a live game, which no other `raon play` can have until `close`."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        is_device = os.path.exists(path) and not os.path.isfile(path)
        self._locked = None if is_device else LockedFile(path)

    def save(self, game: AnyGame, host: Host) -> None:
        """Append the new steps to the record.

        A step that a person typed gets the key "entry". Listing those steps in the record's first
        line instead would make every save rewrite the whole file.
        """

        def notes(at: int) -> dict[str, Any]:
            found = bisect_left(host.entries, at)
            return {"entry": True} if host.entries[found : found + 1] == [at] else {}

        self.write(outline(game) | {"host": host.to_dict() | {"entries": []}}, game.history, notes)

    def why_not(self, error: OSError | RecordError) -> str:
        """Say which file could not be saved, and why."""
        if isinstance(error, RecordError):
            return tr(str(error), error.korean)
        return f"{self.path}: {error.strerror}"

    def finish(self, game: AnyGame, host: Host) -> None:
        """After the last save, list the entries in the first line. The record loads without it."""
        if self._locked and self._locked.renamed:
            warn(
                tr(
                    f"raon: {self.path} was renamed. The game is saved under its new name.",
                    f"raon: 파일 이름이 바뀌어서 새 이름으로 저장했어요(예전 이름: {self.path}).",
                )
            )
        elif host.entries:
            with suppress(OSError, RecordError):
                self.write(outline(game) | {"host": host.to_dict()}, game.history)

    def close(self) -> None:
        """Release the lock on the file."""
        if self._locked:
            self._locked.close()

    @contextmanager
    def _reopened(self) -> Iterator[BinaryIO | None]:
        yield self._locked.file if self._locked and not self._locked.deleted else None

    def _replace(self, data: bytes) -> os.stat_result:
        if self._locked is None:
            return super()._replace(data)
        self._locked.replace(data)
        return os.fstat(self._locked.file.fileno())


def claim(path: str, *, resumed: bool) -> SavedGame:
    """Lock the file to save in. For a new game, the file must be missing or empty."""
    if resumed and not os.path.exists(path):
        records.read(path)  # It says why the file cannot be opened.
    saved = SavedGame(path)
    if not resumed and os.path.isfile(path) and os.path.getsize(path):
        saved.close()
        raise RecordError(
            f"{path} exists already. Go on with it by --resume, or choose another name",
            f"이미 있는 파일이에요: {path}. --resume으로 이어 하거나 다른 이름을 골라 주세요",
        )
    return saved


def load(path: str, lexicon: Lexicon | None) -> tuple[AnyGame, Host]:
    """Open a saved game. In one that a program saved, every seat is a person."""
    record = records.read(path)
    host = record.get("host", Host().to_dict())
    # Older records lack these keys.
    added: dict[str, object] = {"house": None, "box": None, "family": False, "disputes": []}
    match added | host if type(host) is dict else host:
        case {
            "bots": dict(bots),
            "manual": bool(manual),
            "lexicon": str() | None as source,
            "entries": list(entries),
            "house": str() | None as house,
            "box": str() | None as box,
            "family": bool(family),
            "disputes": list(written),
        } if (
            all(p in record["players"] and b in bot_names(record["game"]) for p, b in bots.items())
            and all(type(at) is int and 0 <= at < len(record["log"]) for at in entries)
            and entries == sorted(set(entries))
        ):
            if lexicon is None and source is not None:
                lexicon = Lexicon.open(source)
            game = replay(record, lexicon=lexicon)
            marked = (at for at, step in enumerate(record["log"]) if step.get("entry") is True)
            entries = sorted({*entries, *marked})
            disputes = [_read_dispute(dispute) for dispute in written]
            return game, Host(bots, manual, source, entries, house, box, family, disputes)
    raise _damaged_host()


def _read_dispute(written: object) -> Dispute:
    """Check only the types. The game checks the values later, if the table accepts the word."""
    match written:
        case {
            "player": str(player),
            "word": str(word),
            "card": str() | None as card,
            "reroll": str() | None as reroll,
            "round": int(number),
            "step": int(step),
        }:
            return Dispute(player, word, card, reroll, number, step)
    raise _damaged_host()


def _damaged_host() -> RecordError:
    return records.damaged('"host" is not what `raon play` writes', '"host" 항목이 잘못됨')
