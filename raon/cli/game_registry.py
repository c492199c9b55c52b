"""The five games as the command line knows them. `play`, `simulate` and `replay` look here."""

from dataclasses import dataclass
from typing import Any

from raon import bingo
from raon.cli import game_options
from raon.cli.live import bingo_view, word_setup, word_view
from raon.cli.live.bingo_game import LiveBingo
from raon.cli.live.challenge import Challenge
from raon.cli.live.game import LiveGame
from raon.cli.live.saving import Host, SavedGame
from raon.cli.live.word_game import LiveWordGame
from raon.cli.options import refuse_given
from raon.cli.output import paint
from raon.cli.render.stories import tell
from raon.engine.game import AnyGame
from raon.engine.history import Event

Values = dict[str, Any]  # A command's options, as click has read them.


@dataclass(frozen=True)
class GameKind:
    """One game: its name on the command line, its title on the box, and how to host it."""

    name: str
    title: str

    def heading(self, players: tuple[str, ...]) -> str:
        """Return the title and the players."""
        return paint(f"{self.title} ({self.name}): {', '.join(players)}", "bold")

    def tell(self, game: Any, event: Event) -> list[str]:
        """Return the lines that tell one of a game's events."""
        return tell(event)

    def rules(self, values: Values, seats: dict[str, str]) -> dict[str, Any]:
        """Return the game's keyword arguments. `seats` gives each player's name as it was typed."""
        raise NotImplementedError

    def new_game(
        self, seats: dict[str, str], seed: int | None, host: Host, values: Values
    ) -> AnyGame:
        """Set a game up for `raon play`."""
        raise NotImplementedError

    def resume(self, game: Any, host: Host, values: Values) -> None:
        """Get a saved game ready to go on."""
        raise NotImplementedError

    def live(self, game: Any, host: Host, file: SavedGame, in_terminal: bool) -> LiveGame[Any]:
        """Seat the people and the bots at a game."""
        raise NotImplementedError


@dataclass(frozen=True)
class _WordMode(GameKind):
    view: word_view.AnyWordView
    challenge: Challenge

    def rules(self, values: Values, seats: dict[str, str]) -> dict[str, Any]:
        return game_options.chosen_word_rules(self.name, values, seats)

    def new_game(
        self, seats: dict[str, str], seed: int | None, host: Host, values: Values
    ) -> AnyGame:
        return word_setup.new_game(self.name, seats, seed, host, values)

    def resume(self, game: Any, host: Host, values: Values) -> None:
        game.lexicon = word_setup.open_files(host, game.lexicon, values)

    def live(self, game: Any, host: Host, file: SavedGame, in_terminal: bool) -> LiveGame[Any]:
        memory = word_setup.memory_of(game, host)
        return LiveWordGame(game, host, file, in_terminal, self.view, self.challenge, memory)


class _Bingo(GameKind):
    def tell(self, game: Any, event: Event) -> list[str]:
        return bingo_view.tell_with_boards(game, event)

    def rules(self, values: Values, seats: dict[str, str]) -> dict[str, Any]:
        return game_options.chosen_bingo_options(values)

    def new_game(
        self, seats: dict[str, str], seed: int | None, host: Host, values: Values
    ) -> AnyGame:
        refuse_given(("family",), self.name)
        return bingo.Game(list(seats), seed, **self.rules(values, seats))

    def resume(self, game: Any, host: Host, values: Values) -> None:
        refuse_given(("house", "box"), self.name)

    def live(self, game: Any, host: Host, file: SavedGame, in_terminal: bool) -> LiveGame[Any]:
        return LiveBingo(game, host, file, in_terminal)


_KINDS = (
    _WordMode(
        "most-jamo",
        "토큰 많이 올리기 1",
        word_view.MostJamoView(),
        Challenge(
            "Type 가 to 하, all fourteen!",
            "가부터 하까지 쳐 보세요!",
            "가나다라마바사아자차카타파하",
        ),
    ),
    _WordMode(
        "most-words",
        "토큰 많이 올리기 2",
        word_view.MostWordsView(),
        Challenge(
            "What is the date of 한글날?",
            "한글날은 몇 월 며칠일까요?",
            r"(10|시|십)(월|/|\.|-)(0?9|구)[일.]?|oct(ober)?\.?9(th)?|9(th)?oct(ober)?",
        ),
    ),
    _WordMode(
        "most-dice",
        "주사위 많이 사용하기",
        word_view.MostDiceView(),
        Challenge("What was King Sejong's own name?", "세종대왕의 본명은 무엇일까요?", "이도|李祹"),
    ),
    _WordMode(
        "take-cards",
        "카드 가져오기",
        word_view.TakeCardsView(),
        Challenge(
            "In what year was 훈민정음 proclaimed?", "훈민정음은 몇 년에 반포됐을까요?", "1446년?"
        ),
    ),
    _Bingo("bingo", "주사위 빙고"),
)
GAMES = {kind.name: kind for kind in _KINDS}
