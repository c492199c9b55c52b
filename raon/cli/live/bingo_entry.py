"""How bingo's actions are typed."""

import re
from dataclasses import replace

from raon.bingo import Game, Offer, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.actions import Action
from raon.bingo.board import COLOUR_LETTERS, COLOURS, WRITTEN
from raon.cli.language import tr
from raon.cli.render.boards import cell_name

_LETTERS = {ord(letter): colour[0].upper() for letter, colour in COLOUR_LETTERS.items()}


def _spellings(action: Action, game: Game) -> list[str]:
    """The ways to type an action, the usual one first."""
    match action:
        case Roll():
            return ["".join(colour[0].upper() * getattr(action, colour) for colour in COLOURS)]
        case Take(value):
            return [str(value)]
        case TakeWild(colour, value):
            return [f"{colour[0].upper()}{value}"]
        case Place(die, cell):
            in_full = f"{die} {cell_name(cell)}"
            return [cell_name(cell), in_full] if die == game.hand[0] else [in_full]
        case Offer(cell):
            return [cell_name(cell)]
        case Swap(player, cell) | Steal(player, cell):
            alone = len({getattr(other, "player", None) for other in game.legal_actions()}) == 1
            seat = game.players.index(player) + 1
            with_owner = [f"{seat} {cell_name(cell)}", f"{player} {cell_name(cell)}"]
            return [cell_name(cell), *with_owner] if alone else with_owner
    return [tr("pass", "패스"), "pass", "패스"]


def spelling(action: Action, game: Game) -> str:
    """Return the usual way to type an action."""
    return _spellings(action, game)[0]


def _key(text: str) -> str:
    """Normalize case, spaces, Korean colours and a roll's order: "노 녹 녹" and "ggy" give GGY."""
    key = re.sub(r"[\s,]", "", text).translate(_LETTERS).upper()
    return "".join(sorted(key)) if set(key) <= set("GYWB") else key


def physical_roll(text: str) -> Roll | None:
    """Return the roll in text such as "G3 Y1", if that is what it is."""
    written = re.findall(r"\S\d", text)
    if (
        not written
        or "".join(written) != re.sub(r"[\s,]", "", text)
        or set(written) - WRITTEN.keys()
    ):
        return None
    dice = sorted(map(WRITTEN.__getitem__, written), key=lambda die: COLOURS.index(die.colour))
    green, yellow, white, blue = (sum(die.colour == colour for die in dice) for colour in COLOURS)
    return Roll(green, yellow, white, blue, tuple(die.value for die in dice))


def read_action(line: str, game: Game) -> Action | None:
    """Return the legal action that a line names, if there is one."""
    legal = game.legal_actions()
    roll = physical_roll(line) if game.decision == "roll" else None
    if roll is not None and replace(roll, values=None) in legal:
        return roll
    return next((a for a in legal if _key(line) in map(_key, _spellings(a, game))), None)
