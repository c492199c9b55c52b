"""What every live game has: typed commands, questions, saving and undo."""

import re
import unicodedata
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from raon.cli.language import tr
from raon.cli.live import saving
from raon.cli.output import grid, paint, say, warn, width
from raon.cli.render.stories import tell
from raon.engine.game import AnyGame
from raon.engine.history import Event
from raon.errors import RaonError, RecordError

_Game = TypeVar("_Game", bound=AnyGame)

# A dialogue yields questions and is sent their answers. Time stands still while one is open.
Dialogue = Generator[str, str, None]

_OTHER_NAMES = {"도움말": "help", "일시정지": "pause", "정지": "pause", "무르기": "undo"}
LINE_WIDTH = 78


class Command(NamedTuple):
    """A command that starts with a slash.

    Attributes:
        handler: It is given the text after the command, and the player named before it, if any.
    """

    english: str
    korean: str
    effect: str
    handler: Callable[[str, str | None], Dialogue | None]


class UndoPoint(NamedTuple):
    """Something typed that `/undo` can take back.

    Attributes:
        player: The player that it belongs to, or None if it is everyone's, such as a deal.
        word: The word that it declared, if any.
    """

    player: str | None
    word: str | None = None

    def __str__(self) -> str:
        return f"{self.word} ({self.player})" if self.word else self.player or ""


def complain(message: str) -> None:
    """Say why a line was refused. A long message is printed one sentence to a line."""
    lines = re.split(r"(?<=\.) ", message) if width(message) > LINE_WIDTH else [message]
    say(*(paint(f"  {line}", "red") for line in lines))


class LiveGame(Generic[_Game]):
    """A game with the people and bots around it. It reads no clock: time comes by `advance`."""

    def __init__(
        self, game: _Game, host: saving.Host, file: saving.SavedGame, in_terminal: bool
    ) -> None:
        self.game, self.host, self.file, self.in_terminal = game, host, file, in_terminal
        self.people = [player for player in game.players if player not in host.bots]
        self.question: str | None = None
        self._dialogue: Dialogue | None = None
        self._unfinished: UndoPoint | None = None  # The entry that the open question is part of.
        self._quit = False
        self._saved = True

    @property
    def done(self) -> bool:
        """Whether there is nothing more to type."""
        return self._quit or self.game.over

    def open(self, heading: str) -> None:
        """Greet the players and play up to their first decision."""
        self.file.save(self.game, self.host)  # Better to fail now than after an hour.
        say(heading)
        if self.game.over:
            say(*self.tell(self.game.history[-1].events[-1]))
        elif self.people:
            say(*self.instructions(), tr("/help lists the commands.", "/도움: 명령 보기"))
        self.advance(0)
        self._show_if_piped()

    def close(self) -> bool:
        """Save once more, and say whether that worked."""
        self._save()
        self.file.finish(self.game, self.host)
        return self._saved

    def enter(self, line: str) -> None:
        """Take one typed line."""
        line = unicodedata.normalize("NFC", line.lstrip("\ufeff").strip()[:1000])
        if command := self._as_command(line):
            self._attempt(lambda: self._command(command["name"], command["rest"], command["who"]))
        elif (dialogue := self._dialogue) is not None:
            self._attempt(lambda: self._continue(dialogue, line))
        else:
            self._attempt(lambda: self._begin(self.typed(line)))
        self.advance(0)
        self._show_if_piped()

    def advance(self, seconds: float) -> None:
        """Let time pass, and the bots act."""
        if not self.done and self._dialogue is None:
            self._attempt(lambda: self._begin(self.carry_on(seconds)))

    def view(self) -> list[str]:
        """The lines to show above the prompt."""
        request = self.question or self.request()
        return [*self.picture(), *(paint(line, "bold") for line in request.splitlines())]

    def push(self, action: object, *, typed: bool = False) -> list[Event]:
        """Push an action, save the game and print the events.

        `/undo` goes back to just before the last action that was pushed with `typed=True`.
        """
        events = self.game.push(action)
        if typed:
            self.host.entries.append(len(self.game.history) - 1)
        self._save()
        for event in events:
            if event["event"] != "card":  # The code that adds a card prints its own message.
                say(*self.tell(event))
        return events

    def tell(self, event: Event) -> list[str]:
        """The lines that tell an event."""
        return tell(event)

    def commands(self) -> list[Command]:
        """The commands that start with a slash."""
        undo = tr("take back the last entry", "마지막 입력을 물러요")
        return [
            Command("hint", "힌트", self.hint_help(), self.hint),
            Command("undo", "취소", undo, self._undo),
            Command("help", "도움", tr("show this", "이 안내를 봐요"), self._help),
            Command("quit", "종료", tr("save and leave", "저장하고 나가요"), self._leave),
        ]

    def hint_help(self) -> str:
        """What `/help` says of `/hint`."""
        return tr("suggest something", "힌트를 봐요")

    def instructions(self) -> list[str]:
        """How to play."""
        raise NotImplementedError

    def picture(self) -> list[str]:
        """The game as it stands."""
        raise NotImplementedError

    def request(self) -> str:
        """What people should type next, if that needs saying."""
        raise NotImplementedError

    def typed(self, line: str) -> Dialogue | None:
        """Act on a line that is no command."""
        raise NotImplementedError

    def carry_on(self, seconds: float) -> Dialogue:
        """Do whatever needs no decision from a person."""
        raise NotImplementedError

    def hint(self, argument: str, who: str | None) -> None:
        """Suggest a move."""
        raise NotImplementedError

    def entry(self, at: int) -> UndoPoint:
        """Describe the entry at a step of the history."""
        raise NotImplementedError

    def rewind(self, length: int) -> None:
        """Go back to when the history had this length."""
        self.game = self.game.rewound(length)
        self.host.entries = [at for at in self.host.entries if at < length]
        self._save()

    def _attempt(self, step: Callable[[], object]) -> bool:
        """Take a step, or say why it was refused. Return whether it worked."""
        try:
            step()
        except RaonError as error:
            complain(tr(str(error), error.korean))
            return False
        return True

    def _begin(self, dialogue: Dialogue | None) -> None:
        """Start a dialogue. If it raises before its first question, any open question stays."""
        if dialogue is not None:
            self.question = next(dialogue, None)
            self._dialogue = None if self.question is None else dialogue

    def _continue(self, dialogue: Dialogue, answer: str) -> None:
        self._dialogue = self.question = None
        with suppress(StopIteration):
            self.question = dialogue.send(answer)
            self._dialogue = dialogue

    def _show_if_piped(self) -> None:
        if not self.in_terminal and not self.done:
            say(*self.view())

    def _save(self) -> None:
        try:
            self.file.save(self.game, self.host)
            self._saved = True
        except (OSError, RecordError) as error:
            if self._saved:
                cause = self.file.why_not(error)
                warn(
                    tr(
                        f"raon: cannot save {cause}. It keeps the last save; play goes on.",
                        f"raon: 저장할 수 없어요({cause}). 마지막 저장은 그대로 두고 계속해요.",
                    )
                )
            self._saved = False

    def _as_command(self, line: str) -> re.Match[str] | None:
        """Match a command, which may follow a name or a seat number, as in "민수 /힌트"."""
        seats = map(str, range(1, len(self.game.players) + 1))
        names = "|".join(map(re.escape, self.game.players))
        who = rf"(?:{names})|(?:{'|'.join(seats)})(?=[:\s])"  # "1/9" may be an answer.
        return re.fullmatch(rf"(?P<who>{who}|)[:\s]*[/／]\s*(?P<name>\S*)(?P<rest>.*)", line, re.I)

    def _player_named(self, text: str) -> str | None:
        """Return the player with this name, in either case, or with this seat number."""
        names = {str(seat): name for seat, name in enumerate(self.game.players, 1)}
        names |= {name.casefold(): name for name in self.game.players}
        return text if text in self.game.players else names.get(text.casefold())

    def _command(self, name: str, argument: str, who: str) -> None:
        for command in self.commands():
            if _OTHER_NAMES.get(name, name.lower()) in (command.english, command.korean):
                self._begin(command.handler(argument.strip(), self._player_named(who)))
                return
        complain(
            tr("No such command. Try /help.", "없는 명령이에요. /도움으로 명령을 볼 수 있어요.")
        )

    def _help(self, argument: str, who: str | None) -> None:
        rows = [[f"  /{each.english}", f"/{each.korean}", each.effect] for each in self.commands()]
        say(*self.instructions(), *grid(rows))

    def _leave(self, argument: str, who: str | None) -> None:
        self._quit = True

    def _undo(self, argument: str, who: str | None) -> None:
        if argument and (who := self._player_named(argument)) is None:
            raise RaonError(
                "/undo takes back the last entry, and takes only a player's name.",
                "/취소는 마지막 입력을 물러요. 뒤에는 참가자 이름만 적을 수 있어요.",
            )
        unfinished = self._unfinished if self._dialogue is not None else None
        if unfinished is None and not self.host.entries:
            raise RaonError("There is nothing to undo.", "무를 입력이 없어요.")
        last = unfinished or self.entry(self.host.entries[-1])
        if who is not None and who != last.player and self.people != [who]:
            raise self._not_theirs(last, who)
        self._dialogue = self.question = None
        if unfinished is None:
            self.rewind(self.host.entries[-1])
        say(tr("  Taken back", "  물렀어요") + (f": {last}" if last.word else "."))

    def _not_theirs(self, last: UndoPoint, who: str) -> RaonError:
        """Say why a player cannot undo, and what to type instead."""
        english, korean = (str(last), str(last)) if last.player else ("the table's", "공동 입력")
        english = f"The last entry is not {who}'s: {english}. /undo with no name takes it back."
        korean = (
            f"마지막 입력은 {who}의 것이 아니에요: {korean}. 이름 없이 /취소하면 그것을 물러요."
        )
        if word := self.last_word_of(who):
            english += f" /no {word} takes back {who}'s last word."
            korean += f" {who}의 마지막 낱말만 빼려면: /거절 {word}"
        return RaonError(english, korean)

    def last_word_of(self, player: str) -> str | None:
        """The last word of a player's that a veto could take back, in a game that has words."""
        return None
