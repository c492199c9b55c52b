"""Reading a class's answers: a table with headings, and an answer on each row."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from raon.cli.classroom.spreadsheets import unguarded
from raon.cli.language import tr
from raon.errors import RaonError, quote
from raon.hangul.words import clean
from raon.wordlists.cells import ANY_DITTO
from raon.wordlists.formats.rows import Row, Table, tidy
from raon.wordlists.headings import key_of

# The headings of each role, as `key_of` gives them. Where a table has headings from two of a
# role's groups, the earlier group wins: beside 답, a column 낱말 may be the teacher's own.
_HEADINGS = {
    "answer": (
        "답 답안 답변 응답 학생답 학생답안 쓴답 쓴낱말 answer answers response studentanswer",
        "낱말 단어 word words",
    ),
    "pupil": (
        "이름 성명 학생이름 학생명 name pupilname studentname fullname",
        "학생 참가자 pupil student player",
        "학번 studentid",
    ),
    "dice": ("주사위 주사위글자 dice roll", "자음 자모 letters"),
    "topic": ("주제 주제카드 topic", "카드 분류 card category"),
    "initials": ("초성 initials",),
    "clue": ("뜻 뜻풀이 힌트 clue meaning hint",),
}
# These columns tell two pupils called 민준 apart. 번호 is not one, as it may number questions.
_GROUPS = "학년 반 학급 학번 출석번호 모둠 class group studentid".split()
KNOWN_HEADINGS = frozenset(" ".join(" ".join(groups) for groups in _HEADINGS.values()).split())
_ROLES_IN_KOREAN = "답 이름 주사위 주제 초성 뜻"
_HEADER_WITHIN = 30  # The header is sought among the first 30 rows that are not blank.

Warn = Callable[[str], None]


class Answer(NamedTuple):
    """The cells of one row that marking needs. `dice` is None if the table has no such column."""

    line: int
    pupil: str | None
    word: str
    dice: str | None
    topic: str
    initials: str
    clue: str


def _columns_headed(role: str, header: Row, named: Mapping[str, str]) -> list[int]:
    """Return the columns that could have a role. `named` has the columns that flags name."""
    if (name := named.get(role)) is None:
        keys = list(map(key_of, header.cells))
        matches = ([n for n, key in enumerate(keys) if key in g.split()] for g in _HEADINGS[role])
        return next(filter(None, matches), [])
    if name.isdecimal() and len(name) < 5 and int(name):
        return [int(name) - 1]
    return [n for n, cell in enumerate(header.cells) if clean(cell).lower() == clean(name).lower()]


def _find_header(rows: list[Row], named: Mapping[str, str]) -> Row | None:
    """Return the first of the rows that name the most roles, if any row names one."""
    by_heading = {role: name for role, name in named.items() if not name.isdecimal()}

    def roles_named(row: Row) -> int:
        return sum(bool(_columns_headed(role, row, by_heading)) for role in _HEADINGS)

    header = max(islice(rows, _HEADER_WITHIN), key=roles_named, default=None)
    return header if header and roles_named(header) else None


class AnswerTable:
    """One text file or sheet, read whole.

    Attributes:
        cells: Each row's line number and cells, exactly as they were read.
        header: The row of headings. It is empty, at line -1, if there is none.
        columns: The column of each role that the table has. With no "answer", it is not marked.
    """

    def __init__(self, table: Table, named: Mapping[str, str]) -> None:
        self.name = table.name
        self.cells = [*([(0, table.headings)] if table.headings else []), *table.rows]
        self._rows = list(tidy(table._replace(rows=self.cells)))
        self._is_text = table.is_text
        self.header = _find_header(self._rows, named) or Row(-1, [])
        self.columns: dict[str, int] = {}
        if _columns_headed("answer", self.header, named):
            for role in _HEADINGS:
                self._find_column(role, named)

    def _find_column(self, role: str, named: Mapping[str, str]) -> None:
        found = _columns_headed(role, self.header, named)
        if role in named and not (found and any(found[0] < len(c) for _, c in self.cells)):
            raise RaonError(
                f"{self.name} has no column {quote(named[role])}",
                f"{self.name}에 없는 열이에요: {quote(named[role])}",
            )
        if len(found) > 1 and role not in ("initials", "clue"):
            rivals = ", ".join(f"{n + 1} ({self.header.at(n)[:20]})" for n in found[:5])
            raise RaonError(
                f"{self.name}: the {role} could be in any of the columns {rivals}. A row holds "
                f"one answer; choose a column with --{role}-column",
                f"{self.name}: 어느 열을 읽을지 모르겠어요: {rivals}. 한 행에는 답을 하나만 "
                f"적어요. --{role}-column으로 열을 골라 주세요",
            )
        if found:
            self.columns[role] = found[0]

    @property
    def title(self) -> str:
        """The name of the sheet; "" for a text file."""
        return self.name.rpartition("[")[2].removesuffix("]") if self.name.endswith("]") else ""

    def describe(self) -> str:
        """Return a line that says which columns were read, and which were not."""
        roles = dict(zip(_HEADINGS, tr(" ".join(_HEADINGS), _ROLES_IN_KOREAN).split(), strict=True))
        read = ", ".join(f"{roles[role]} {column + 1}" for role, column in self.columns.items())
        used = {*self.columns.values(), *self._pupil_columns()}
        others = ", ".join(c[:20] for n, c in enumerate(self.header.cells) if c and n not in used)
        unread = others and tr(f"; not read: {others}", f"; 읽지 않은 열: {others}")
        return tr(f"{self.name}, columns: {read}", f"{self.name}에서 읽은 열: {read}") + unread

    def _body(self) -> Iterator[Row]:
        """Yield the rows under the header, with ditto marks filled in. Skip repeated headers."""
        above = Row(0, [])
        for row in self._rows:
            if row.line > self.header.line and row.cells != self.header.cells:
                cells = [
                    above.at(n) if cell in ANY_DITTO and n != self.columns["answer"] else cell
                    for n, cell in enumerate(row.cells)
                ]
                yield (above := row._replace(cells=list(map(unguarded, cells))))

    def _pupil_columns(self) -> list[int]:
        if "pupil" not in self.columns:
            return []
        keys = list(map(key_of, self.header.cells))
        groups = [n for n, key in enumerate(keys) if key in _GROUPS and n != self.columns["pupil"]]
        return [*groups, self.columns["pupil"]]

    def answers(self, warn: Warn) -> list[Answer]:
        """Return the rows to mark. A row with neither an answer nor a question is a note."""
        columns, answers, unnamed = self.columns, [], []
        of_pupil = self._pupil_columns()
        of_question = [columns[role] for role in ("dice", "initials") if role in columns]
        names = [""] * len(of_pupil)
        for row in self._body():
            if not any(map(row.at, [columns["answer"], *(of_question or of_pupil[-1:])])):
                continue
            # A name or a class is often written only on the first of its rows.
            given = list(map(row.at, of_pupil))
            names = [name or above for name, above in zip(given, names, strict=True)]
            if names != given:
                unnamed.append(row.line)
            cell = {role: row.at(column) for role, column in columns.items()}
            answers.append(
                Answer(
                    line=row.line,
                    pupil=" ".join(filter(None, names)) if of_pupil else None,
                    word=cell["answer"],
                    dice=cell.get("dice"),
                    topic=cell.get("topic", ""),
                    initials=cell.get("initials", ""),
                    clue=cell.get("clue", ""),
                )
            )
        self._warn_of_shape(warn)
        self.warn_of_rows(
            warn,
            unnamed,
            "a blank name or class was taken from the row above",
            "이름이나 반이 비어 있어서 윗줄과 같다고 봤어요",
        )
        return answers

    def _warn_of_shape(self, warn: Warn) -> None:
        header, width = self.header, len(self.header.cells)
        self.warn_of_rows(
            warn,
            [r.line for r in self._rows if r.line < header.line and r.filled() >= width > 1],
            "a row above the headings was not marked",
            "제목 줄보다 위에 있어서 채점하지 않았어요",
        )
        self.warn_of_rows(
            warn,
            [r.line for r in self._rows if r.line > header.line and len(r.cells) > width > 0],
            "there are more cells than headings"
            + (", so a comma may have split a cell" if self._is_text else ""),
            "제목보다 칸이 많아요"
            + (". 쉼표 때문에 칸이 밀렸을 수 있어요" if self._is_text else ""),
        )

    def warn_of_rows(self, warn: Warn, lines: list[int], english: str, korean: str) -> None:
        """Give one warning about some rows, if there are any."""
        if lines:
            more = len(lines) - 1
            others = tr(f" and {more:,} more", f" 외 {more:,}행") if more else ""
            warn(f"{self.name}:{lines[0]}{others}: {tr(english, korean)}")
