"""A table of answers with its marks: as a spreadsheet, as JSON, and on the terminal."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from raon.cli.classroom.answer_file import Answer, AnswerTable
from raon.cli.classroom.marking import Mark, totals
from raon.cli.classroom.spreadsheets import Cell, Tab
from raon.cli.language import tr
from raon.cli.output import grid, shorten

_SHOWN = 20  # Characters of a cell on the terminal.


def _ruling(mark: Mark) -> str:
    return tr("accepted", "인정") if mark.reason is None else tr("refused", "거절")


def _unused(heading: str, taken: list[str]) -> str:
    """Return 점수, or "점수 (2)" if the table has a column 점수 already."""
    names = (heading if n == 1 else f"{heading} ({n})" for n in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


class MarkedTable:
    """A table, and the mark of each of its answers. A table that is only copied has none."""

    def __init__(self, table: AnswerTable, marked: list[tuple[Answer, Mark]]) -> None:
        self.table, self.marked, self.totals = table, marked, totals(marked)

    def as_tab(self) -> Tab:
        """Return every cell as it was read, with the marks in new columns at the right."""
        table, added = self.table, dict[int, list[Cell]]()
        if self.marked:
            names = tr("verdict points reason suggestion total", "판정 점수 이유 추천 합계").split()
            added[table.header.line] = [_unused(name, table.header.cells) for name in names]
        for answer, mark in self.marked:
            ruling: list[Cell] = [_ruling(mark), mark.points, mark.explanation]
            added[answer.line] = [*ruling, mark.suggestion or "", self.totals[answer.pupil].points]
        width = max((len(cells) for _, cells in table.cells), default=0)
        rows: list[list[Cell]] = [
            [*cells, *[""] * (width - len(cells)), *added[line]] if line in added else [*cells]
            for line, cells in table.cells
        ]
        return Tab(table.title or tr("Answers", "답안"), rows)

    def json_rows(self) -> Iterator[dict[str, Any]]:
        """Yield an object for each answer: where it is, what was asked, and `check`'s keys."""
        for answer, mark in self.marked:
            place = {"sheet": self.table.title or None, "line": answer.line, "pupil": answer.pupil}
            asked = {"dice": answer.dice, "topic": answer.topic, "initials": answer.initials}
            yield place | {key: cell or None for key, cell in asked.items()} | mark.to_dict()

    def json_totals(self) -> Iterator[dict[str, Any]]:
        """Yield an object for each pupil."""
        for pupil, total in self.totals.items():
            yield {"sheet": self.table.title or None, "pupil": pupil} | asdict(total)

    def lines(self) -> list[str]:
        """Return a line for each answer."""
        rows = []
        for answer, mark in self.marked:
            given = [answer.pupil or "", answer.initials or answer.dice or "", answer.topic]
            cells = [shorten(cell, _SHOWN) for cell in (*given, mark.verdict.word)]
            meant = f" ({mark.suggestion}?)" if mark.reason and mark.suggestion else ""
            rows.append([*cells, _ruling(mark), str(mark.points), mark.explanation + meant])
        return grid(rows)


def totals_tab(tables: list[MarkedTable]) -> Tab:
    """Return a row for each pupil. If several sheets were marked, a column names the sheet."""
    first = 0 if sum(bool(each.marked) for each in tables) > 1 else 1
    headings = tr("sheet pupil answers accepted points", "시트 이름 문항 인정 점수").split()
    rows: list[list[Cell]] = [[*headings]]
    for each in tables:
        for pupil, total in each.totals.items():
            name = pupil or tr("(no name)", "(이름 없음)")
            rows.append([each.table.title, name, total.answers, total.accepted, total.points])
    return Tab(tr("Totals", "합계"), [row[first:] for row in rows])
