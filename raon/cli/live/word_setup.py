"""Setting up a live word game from the command line's options, with its house and box files."""

import os
from typing import Any

import click

from raon.cli.box import Box, add_to_box, create_box, read_box
from raon.cli.game_options import chosen_word_rules
from raon.cli.house import create_house, lay_house
from raon.cli.language import tr
from raon.cli.live.memory import Memory
from raon.cli.live.saving import Host
from raon.cli.output import warn
from raon.games.catalogue import WORD_GAMES
from raon.games.components import read_cards
from raon.games.word_game import WordGame
from raon.lexicon import Lexicon, lexicon_or_default


def _still_there(path: str | None) -> str | None:
    """Return the path of a saved game's house or box file. If it is gone, warn and return None."""
    if path is None or os.path.isfile(path):
        return path
    warn(tr(f"raon: going on without {path}", f"raon: 파일을 찾지 못해 그냥 이어 해요: {path}"))
    return None


def open_files(host: Host, lexicon: Lexicon | None, rules: dict[str, Any]) -> Lexicon:
    """Make the house and the box if they were named, and return the lexicon to play with."""
    house, box = rules["house"], rules["box"]
    host.house = _still_there(host.house) if house is None else os.path.abspath(house)
    host.box = _still_there(host.box) if box is None else os.path.abspath(box)
    if host.house is not None and host.house == host.box:
        raise click.UsageError(
            tr("--house and --box need a file each", "--house와 --box에는 서로 다른 파일을 적어요")
        )
    if house is not None:
        create_house(house)
    if box is not None:
        create_box(box)
    return lexicon_or_default(lexicon) if host.house is None else lay_house(host.house, lexicon)


def new_game(
    name: str, seats: dict[str, str], seed: int | None, host: Host, rules: dict[str, Any]
) -> WordGame:
    """Set a game up, and keep in the box the dice and cards that were given as options."""
    lexicon = open_files(host, rules["lexicon"], rules)
    chosen = chosen_word_rules(name, rules | {"lexicon": lexicon}, seats)
    if host.family:
        chosen |= {"lenient": True, "vulgar": False}
    game = WORD_GAMES[name](list(seats), seed, **chosen)
    if host.box is not None:
        old, given = read_box(host.box, game.lexicon), game.options
        dice = {kind: given[kind] for kind in ("consonants", "vowels") if rules[kind]}
        cards = read_cards(rules["cards"]) if rules["cards"] else ()
        new = Box(dice, {card: () for card in cards if card not in old.cards})
        if new.cards or dice.keys() - old.dice.keys():
            add_to_box(host.box, new, game.lexicon)
    return game


def memory_of(game: WordGame, host: Host) -> Memory:
    """Return the `Memory` that stores the words and cards that players add during a game."""
    box = None if host.box is None else read_box(host.box, game.lexicon)
    return Memory(game.lexicon, host.house, host.box, box)
