"""What `raon play` keeps in a record beside the game, under the key "host"."""

from dataclasses import asdict, dataclass, field

from raon import bingo
from raon.bots.registry import bot_names
from raon.engine import records
from raon.engine.game import BaseGame
from raon.games import replay
from raon.games.word_game import WordGame
from raon.lexicon import Lexicon


@dataclass
class Host:
    """Who the bots are, how dice are rolled, and where in the log people typed something."""

    bots: dict[str, str] = field(default_factory=dict)
    manual: bool = False
    lexicon: str | None = None
    entries: list[int] = field(default_factory=list)


def save(game: BaseGame, host: Host, path: str) -> None:
    """Write the record, whole or not at all."""
    records.write(game.record() | {"host": asdict(host)}, path)


def load(path: str, lexicon: Lexicon | None) -> tuple[WordGame | bingo.Game, Host]:
    """Open a saved game. In one that a program saved, every seat is a person."""
    record = records.read(path)
    match record.get("host", asdict(Host())):
        case {
            "bots": dict(bots),
            "manual": bool(manual),
            "lexicon": str() | None as source,
            "entries": list(entries),
        } if (
            all(p in record["players"] and b in bot_names(record["game"]) for p, b in bots.items())
            and all(type(at) is int and 0 <= at < len(record["log"]) for at in entries)
            and entries == sorted(set(entries))
        ):
            if lexicon is None and source is not None:
                lexicon = Lexicon.open(source)
            return replay(record, lexicon=lexicon), Host(bots, manual, source, entries)
    raise records.damaged('"host" is not what `raon play` writes', '"host" 항목이 잘못됨')
