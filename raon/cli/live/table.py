"""What every live game has: typed commands, questions, saving and undo."""

import re
import unicodedata
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Generic, TypeVar

from raon.cli.language import tr
from raon.cli.live import saving
from raon.cli.output import grid, paint, say, warn, width
from raon.cli.render.stories import heading, tell
from raon.engine.game import AnyGame
from raon.engine.history import Event
from raon.errors import RaonError, RecordError

_Game = TypeVar("_Game", bound=AnyGame)

# A dialogue yields questions and is sent their answers. Time stands still while one is open.
Dialogue = Generator[str, str, None]
Handler = Callable[[str], Dialogue | None]
Command = tuple[str, str, str, Handler]  # English name, Korean name, what it does, handler.

_OTHER_NAMES = {"도움말": "help", "일시정지": "pause", "정지": "pause", "무르기": "undo"}
_LINE = 78
_FOR_ONE_PLAYER = ("hint", "claim")


def complain(message: str) -> None:
    """Say why nothing happened, a sentence a line if that is long."""
    lines = re.split(r"(?<=\.) ", message) if width(message) > _LINE else [message]
    say(*(paint(f"  {line}", "red") for line in lines))


class Table(Generic[_Game]):
    """A game with the people and bots around it. It reads no clock: time comes by `advance`."""

    def __init__(self, game: _Game, host: saving.Host, file: saving.SavedGame, live: bool) -> None:
        self.game, self.host, self.file, self.live = game, host, file, live
        self.people = [player for player in game.players if player not in host.bots]
        self.question: str | None = None
        self._dialogue: Dialogue | None = None
        self._quit = False
        self._saved = True

    @property
    def done(self) -> bool:
        """Whether there is nothing more to type."""
        return self._quit or self.game.over

    def open(self) -> None:
        """Greet the players and play up to their first decision."""
        self.file.save(self.game, self.host)  # Better to fail now than after an hour.
        say(heading(self.game.name, self.game.players))
        if self.game.over:
            say(*tell(self.game.history[-1].events[-1]))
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
        """Push, save and tell. `/undo` goes back to just before the last `typed` action."""
        events = self.game.push(action)
        if typed:
            self.host.entries.append(len(self.game.history) - 1)
        self._save()
        for event in events:
            if event["event"] != "card":  # Whoever adds a card says more about it.
                say(*tell(event))
        return events

    def commands(self) -> list[Command]:
        """The commands that start with a slash."""
        return [
            ("hint", "힌트", tr("suggest something", "힌트를 봐요"), self.hint),
            ("undo", "취소", tr("take back the last entry", "마지막 입력을 물러요"), self._undo),
            ("help", "도움", tr("show this", "이 안내를 봐요"), self._help),
            ("quit", "종료", tr("save and leave", "저장하고 나가요"), self._leave),
        ]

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

    def hint(self, argument: str) -> None:
        """Suggest a move."""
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
        """Start a dialogue. One that is refused at once leaves any open question open."""
        if dialogue is not None:
            self.question = next(dialogue, None)
            self._dialogue = None if self.question is None else dialogue

    def _continue(self, dialogue: Dialogue, answer: str) -> None:
        self._dialogue = self.question = None
        with suppress(StopIteration):
            self.question = dialogue.send(answer)
            self._dialogue = dialogue

    def _show_if_piped(self) -> None:
        if not self.live and not self.done:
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
        """A command may follow the name or seat number of whoever types it."""
        seats = map(str, range(1, len(self.game.players) + 1))
        names = "|".join(map(re.escape, self.game.players))
        who = rf"(?:{names})|(?:{'|'.join(seats)})(?=[:\s])"  # "1/9" may be an answer.
        return re.fullmatch(rf"(?P<who>{who}|)[:\s]*[/／]\s*(?P<name>\S*)(?P<rest>.*)", line, re.I)

    def _command(self, name: str, argument: str, who: str) -> None:
        for english, korean, _, handler in self.commands():
            if _OTHER_NAMES.get(name, name.lower()) in (english, korean):
                self._begin(
                    handler(argument.strip() or (who if english in _FOR_ONE_PLAYER else ""))
                )
                return
        complain(
            tr("No such command. Try /help.", "없는 명령이에요. /도움으로 명령을 볼 수 있어요.")
        )

    def _help(self, argument: str) -> None:
        rows = [
            [f"  /{english}", f"/{korean}", what] for english, korean, what, _ in self.commands()
        ]
        say(*self.instructions(), *grid(rows))

    def _leave(self, argument: str) -> None:
        self._quit = True

    def _undo(self, argument: str) -> None:
        if self._dialogue is None and not self.host.entries:
            complain(tr("There is nothing to undo.", "무를 입력이 없어요."))
            return
        unfinished = self._dialogue is not None and self.asking_about_an_entry()
        self._dialogue = self.question = None
        what = ""
        if not unfinished and self.host.entries:
            what = self.entry_name(self.host.entries[-1])
            self.rewind(self.host.entries[-1])
        say(tr("  Taken back", "  물렀어요") + (f": {what}" if what else "."))

    def entry_name(self, at: int) -> str:
        """What to call the entry at a place in the history, if it has a name."""
        return ""

    def asking_about_an_entry(self) -> bool:
        """Whether the open question belongs to an entry that is not pushed yet."""
        return False
