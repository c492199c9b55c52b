"""The dice-bingo game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from raon.bingo import choices
from raon.bingo.actions import Action, Offer, Pass, Place, Roll, Steal, Swap, Take, TakeWild
from raon.bingo.board import CELLS, COLOURS, Board, Cell, Die
from raon.bingo.events import Event
from raon.bingo.lines import COLOUR_STRAIGHT, Evaluation, evaluate
from raon.bingo.rules import Rules
from raon.engine.errors import IllegalAction
from raon.engine.game import BaseGame, Players
from raon.errors import BoardError, RaonError, quote

_KOREAN_DECISIONS = {
    "roll": "굴릴",
    "take": "가져올",
    "place": "놓을",
    "offer": "내줄 주사위를 고를",
    "swap": "받을 주사위를 고를",
    "steal": "빼앗을",
    "blue": "파랑 능력을 쓸",
}


class _Task(NamedTuple):
    """Something still to happen this turn."""

    kind: str
    player: str
    victim: str = ""


_Step = _Task  # Pickled games of the first release use this name.


class Game(BaseGame[Action, Event]):
    """Dice bingo. `to_move` chooses one of `legal_actions()`, and pushes it.

    Args:
        players: Two to four names, or how many. The first seat starts.
        seed: Fixes every roll.
        boards: A position to start from, one board for each seat.

    The other arguments are the attributes of `Rules`.

    Attributes:
        rules: The rules in force.
        boards: Each player's board.
        pool: The dice left of each colour, or None if unlimited.
        rolled: The dice of this turn's roll that nobody has taken.
        hand: The dice waiting to be placed.
        turn: The number of the turn, from 1.
    """

    name = "bingo"
    action_types = get_args(Action)

    def __init__(
        self,
        players: Players,
        seed: int | None = None,
        *,
        diagonals: bool = True,
        reversed_straights: bool = True,
        unlimited_pool: bool = False,
        boards: Sequence[Board | str] | None = None,
        dice_per_colour: int = Rules.dice_per_colour,
        dice_per_roll: int | None = Rules.dice_per_roll,
        colour_limit: int = Rules.colour_limit,
        powers: Sequence[str] = Rules.powers,
        turn_order: str = Rules.turn_order,
        ending: str = Rules.ending,
        tie_breaks: Sequence[str] = Rules.tie_breaks,
    ) -> None:
        super().__init__(players, seed)
        self.rules = Rules(
            diagonals=diagonals,
            reversed_straights=reversed_straights,
            unlimited_pool=unlimited_pool,
            dice_per_colour=dice_per_colour,
            dice_per_roll=dice_per_roll,
            colour_limit=colour_limit,
            powers=powers,
            turn_order=turn_order,
            ending=ending,
            tie_breaks=tie_breaks,
        )
        if boards is not None and (
            not isinstance(boards, list | tuple) or len(boards) != len(self.players)
        ):
            raise RaonError("give one board for each player", "판은 한 사람에 하나씩 필요해요")
        given = boards or [Board()] * len(self.players)
        start = [board if isinstance(board, Board) else Board(board) for board in given]
        self.boards = dict(zip(self.players, start, strict=True))
        written = None if boards is None else tuple(map(str, start))
        self._options = vars(self.rules) | {"boards": written}
        placed = [die.colour for board in start for cell in CELLS if (die := board[cell])]
        pool = {colour: dice_per_colour - placed.count(colour) for colour in COLOURS}
        self.pool = None if unlimited_pool else pool
        full_board = any(not board.empty for board in start)
        overdrawn, used_up = min(pool.values()) < 0, sum(pool.values()) == 0
        if full_board or (not unlimited_pool and (overdrawn or used_up)):
            raise BoardError(
                "a starting position needs an empty cell on every board, a die in the pool, "
                f"and at most {dice_per_colour} dice of a colour",
                "시작할 때는 판마다 빈칸이 있고, 남은 주사위가 있고, "
                f"한 색이 {dice_per_colour}개 이하여야 해요",
            )
        self.rolled: tuple[Die, ...] = ()
        self.hand: tuple[Die, ...] = ()
        self.turn = 0
        self._round = self.players  # The order of turns in this round.
        self._turns_taken = dict.fromkeys(self.players, 0)
        self._evaluations = {player: self._evaluate(board) for player, board in self.boards.items()}
        self._announced = {player: value.lines for player, value in self._evaluations.items()}
        self._pairs: frozenset[str] = frozenset()
        self._offered: tuple[Cell, ...] = ()
        self._wanted: tuple[Swap, ...] = ()
        self._filled_by: str | None = None
        self._last_turns: tuple[str, ...] | None = None
        self._agenda: list[_Task] = []
        self._legal: tuple[Action, ...] = ()
        self._start_turn(self.players[0])
        self._advance()

    @property
    def to_move(self) -> str | None:
        """Whose decision is next; None when the game is over."""
        return self._agenda[0].player if self._agenda else None

    @property
    def decision(self) -> str | None:
        """What is being decided: "roll", "take", "place", "offer", "swap", "steal" or "blue"."""
        return self._agenda[0].kind if self._agenda else None

    @property
    def scores(self) -> dict[str, int]:
        """Each player's bingos."""
        return {player: value.bingos for player, value in self._evaluations.items()}

    def evaluation(self, player: str) -> Evaluation:
        """Return a player's lines and locked cells. `powers` says which powers are in force."""
        if player not in self.players:
            raise RaonError(
                f"{quote(player)} is not playing", f"참가자가 아니에요: {quote(player)}"
            )
        return self._evaluations[player]

    def powers(self, player: str) -> dict[str, int]:
        """Return a player's level in each colour's power: 0 where the rules turn it off."""
        levels = self.evaluation(player).powers
        if self.rules.powers == COLOURS:
            return levels
        return {colour: levels[colour] if colour in self.rules.powers else 0 for colour in COLOURS}

    def legal_actions(self) -> tuple[Action, ...]:
        """Return every action that would be accepted now."""
        return self._legal

    # Finding the legal actions.

    def _evaluate(self, board: Board) -> Evaluation:
        diagonals, both_ways = self.rules.diagonals, self.rules.reversed_straights
        return evaluate(board, diagonals=diagonals, reversed_straights=both_ways)

    def _roll_limits(self) -> tuple[int, int]:
        return self.rules.roll_size(len(self.players)), self.rules.colour_limit

    def _others(self, player: str) -> tuple[str, ...]:
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def _unlocked(self, player: str, like: Sequence[Cell] = ()) -> list[Cell]:
        """Return a player's unlocked cells; with `like`, only the others of its die's colour."""
        board, locked = self.boards[player], self._evaluations[player].locked
        colours = {die.colour for cell in like if (die := board[cell])} or COLOURS
        free = (cell for cell in CELLS if cell not in locked and cell not in like)
        return [cell for cell in free if (die := board[cell]) and die.colour in colours]

    def _swaps(self, player: str) -> list[Swap]:
        if not self._wanted:
            return [Swap(o, cell) for o in self._others(player) for cell in self._unlocked(o)]
        first = self._wanted[0]
        return [Swap(first.player, cell) for cell in self._unlocked(first.player, [first.cell])]

    def _choices(self, task: _Task) -> Sequence[Action]:
        """The actions open at a task; none if the task does not arise."""
        player, kind = task.player, task.kind
        if kind == "place":
            return choices.places(self.hand, self.boards[player])
        if kind == "steal":
            loose = self._unlocked(task.victim) if self.boards[player].empty else []
            return [Steal(task.victim, cell) for cell in loose]
        if kind == "swap":
            return self._swaps(player)
        powers = self.powers(player)
        if kind == "roll":
            return choices.rolls(*self._roll_limits(), powers["white"], self.pool)
        if kind == "offer":
            able = "yellow" in self._pairs and len(self._offered) < powers["yellow"]
            cells = self._unlocked(player, self._offered) if able and self._swaps(player) else []
            return [*map(Offer, cells), Pass()] if cells else []
        if kind == "blue":
            lines = self._evaluations[player].lines
            triggers = {line.colour for line in lines} if powers["blue"] == 2 else {"blue"}
            if not (powers["blue"] and triggers & self._pairs):
                return []
        takes = choices.takes(self.rolled, powers["green"], self.boards[player].codes.count(0))
        if kind == "blue":
            return [*takes, Pass()] if takes else []
        return takes or [Pass()]

    def _advance(self) -> None:
        """Go through the agenda until someone has a decision to make, or the game is over."""
        self._legal = ()
        while self._agenda:
            task = self._agenda[0]
            if task.kind not in ("trade", "end") and (legal := self._choices(task)):
                self._legal = tuple(legal)
                return
            del self._agenda[0]
            if task.kind == "place":
                self._announce(task.player)
            elif task.kind == "trade":
                self._trade(task.player)
            elif task.kind == "end":
                self._end_turn()

    # Carrying out an action.

    def _apply(self, action: Action) -> Action:
        asked, values = action, None
        if isinstance(action, Roll) and action.values is not None:
            asked, values = replace(action, values=None), action.values
        try:
            action = self._legal[self._legal.index(asked)]
        except ValueError:
            korean = _KOREAN_DECISIONS[self._agenda[0].kind]
            raise IllegalAction(
                f"{quote(action)} is not allowed now: {self.to_move} has to {self.decision}.",
                f"지금은 할 수 없어요: {quote(action)} ({self.to_move}: {korean} 차례)",
            ) from None
        if isinstance(action, Roll):
            action = self._roll(action, values)
        task = self._agenda[0] if isinstance(action, Place) else self._agenda.pop(0)
        player = task.player
        if isinstance(action, Take | TakeWild):
            self._take(action, task)
        elif isinstance(action, Place):
            self.hand = _without(self.hand, [action.die])
            self._put(player, action.cell, action.die)
            self._emit("place", player=player, die=str(action.die), cell=[*action.cell])
        elif isinstance(action, Offer):
            self._offered += (action.cell,)
            self._agenda[:0] = [_Task("swap", player), task]
        elif isinstance(action, Swap):
            self._wanted += (action,)
        elif isinstance(action, Steal):
            self._steal(action, player)
        elif isinstance(action, Pass) and task.kind == "take":
            self._emit("pass", player=player)
        self._advance()
        return action

    def _start_turn(self, player: str) -> None:
        self.turn += 1
        self._turns_taken[player] += 1
        own = [_Task(kind, player) for kind in ("roll", "take", "offer", "trade")]
        blue = [_Task("blue", other) for other in self._others(player)]
        self._agenda = [*own, *blue, _Task("end", player)]

    def _roll(self, roll: Roll, values: object) -> Roll:
        colours = [colour for colour in COLOURS for _ in range(getattr(roll, colour))]
        if values is not None:
            given = tuple(values) if isinstance(values, list | tuple) else ()
            if len(given) != len(colours) or not all(type(v) is int and 1 <= v <= 6 for v in given):
                raise IllegalAction(
                    f"Give {len(colours)} values from 1 to 6, not {quote(values)}.",
                    f"1~6의 눈이 {len(colours)}개 필요해요: {quote(values)}",
                )
            roll = replace(roll, values=given)
        faces = roll.values or [self._pick(range(1, 7)) for _ in colours]
        self.rolled = tuple(map(Die, colours, faces))
        self._pairs = choices.paired_colours(self.rolled)
        self._change_pool(self.rolled, -1)
        dice = [*map(str, self.rolled)]
        used = ["white"] if choices.needs_white(colours, *self._roll_limits()) else []
        self._emit("roll", player=self.to_move, turn=self.turn, dice=dice, powers=used)
        return roll

    def _change_pool(self, dice: Sequence[Die], change: int) -> None:
        if self.pool is not None:
            for die in dice:
                self.pool[die.colour] += change

    def _take(self, action: Take | TakeWild, task: _Task) -> None:
        if isinstance(action, Take):
            self.hand = taken = tuple(die for die in self.rolled if die.value == action.value)
        else:
            self.hand, taken = (Die(action.colour, action.value),), (Die(action.colour, 1),)
        self.rolled = _without(self.rolled, taken)
        self._agenda.insert(0, _Task("place", task.player))
        used = ["green"] if action.value in (1, 6) else []
        if task.kind == "blue":
            used.append("blue")
        dice, wild = [*map(str, self.hand)], isinstance(action, TakeWild)
        self._emit("take", player=task.player, dice=dice, wild=wild, powers=used)

    def _put(self, player: str, cell: Cell, die: Die | None) -> None:
        board = self.boards[player] = self.boards[player].with_die(cell, die)
        self._evaluations[player] = self._evaluate(board)
        if self._filled_by is None and all(board.codes):
            self._filled_by = player
            unusual = {} if self.rules.ending == Rules.ending else {"ending": self.rules.ending}
            self._emit("last_round", player=player, **unusual)

    def _announce(self, *players: str) -> None:
        """Report new lines, and put the thefts that they earn ahead of everything else."""
        thefts = []
        for player in players:
            for line in self._evaluations[player].lines:
                if line not in self._announced[player]:
                    self._emit("line", player=player, **line.to_dict())
                    if line.kind == COLOUR_STRAIGHT:
                        thefts += [_Task("steal", player, other) for other in self._others(player)]
            self._announced[player] = self._evaluations[player].lines
        self._agenda[:0] = thefts

    def _steal(self, action: Steal, thief: str) -> None:
        die = self.boards[action.player][action.cell]
        self.hand = (die,) if die else ()
        self._put(action.player, action.cell, None)
        self._agenda.insert(0, _Task("place", thief))
        self._emit("steal", player=thief, victim=action.player, die=str(die), cell=[*action.cell])

    def _trade(self, player: str) -> None:
        """Exchange all the chosen dice at once; only the boards that result are scored."""
        if not self._wanted:
            return
        partner, given, received = self._wanted[0].player, [], []
        for cell, swap in zip(self._offered, self._wanted, strict=True):
            mine, theirs = self.boards[player][cell], self.boards[partner][swap.cell]
            self._put(player, cell, theirs)
            self._put(partner, swap.cell, mine)
            given.append(str(mine))
            received.append(str(theirs))
        self._offered, self._wanted = (), ()
        self._emit(
            "trade",
            player=player,
            partner=partner,
            given=given,
            received=received,
            powers=["yellow"],
        )
        self._announce(player, partner)

    def _next_round(self) -> tuple[str, ...]:
        if self.rules.turn_order == "snake":
            return self._round[::-1]
        if self.rules.turn_order == "catch_up":
            waiting = (*self._round[1:], self._round[0])
            first = max(waiting, key=lambda player: self.boards[player].codes.count(0))
            return (first, *self._others(first))
        return self._round

    def _end_turn(self) -> None:
        self._change_pool(self.rolled, +1)
        self.rolled, self._pairs = (), frozenset()
        rest = self._round[(self.turn - 1) % len(self.players) + 1 :]
        if self._last_turns is not None:
            self._last_turns = self._last_turns[1:]
        elif self._filled_by is not None:
            coming = rest if self.rules.ending == "end_of_round" else rest + self._next_round()
            self._last_turns = tuple(p for p in dict.fromkeys(coming) if p != self._filled_by)
        elif not rest:
            rest = self._round = self._next_round()
        if self._last_turns == ():
            self._end_game("full_board")
        elif self.pool is not None and not any(self.pool.values()):
            self._end_game("empty_pool")
        else:
            self._start_turn((self._last_turns or rest)[0])

    def _end_game(self, how: str) -> None:
        leaders = _best(self.players, self.scores)
        for rule in self.rules.tie_breaks:
            if (ahead := _best(leaders, self._merits(rule))) != leaders:
                self._emit("tie_break", rule=rule, tied=leaders, ahead=ahead)
                leaders = ahead
        self._finish(leaders, how, self.scores)

    def _merits(self, tie_break: str) -> dict[str, int]:
        """How each player stands by a tie-break; more is better."""
        if tie_break == "later_seat":
            return {player: seat for seat, player in enumerate(self.players)}
        if tie_break == "fewest_turns":
            return {player: -turns for player, turns in self._turns_taken.items()}
        return {player: len(board.empty) for player, board in self.boards.items()}


def _best(players: Sequence[str], merits: Mapping[str, int]) -> list[str]:
    most = max(merits[player] for player in players)
    return [player for player in players if merits[player] == most]


def _without(dice: Sequence[Die], taken: Sequence[Die]) -> tuple[Die, ...]:
    rest = list(dice)
    for die in taken:
        rest.remove(die)
    return tuple(rest)
