"""The worksheet as one HTML page that prints on A4, and the blank answer file that goes with it."""

from collections.abc import Sequence
from html import escape

from raon.cli.classroom.questions import Question
from raon.cli.classroom.spreadsheets import Cell, Tab
from raon.cli.language import current, tr
from raon.cli.output import safe

MARK_OF_OURS = '<meta name="generator" content="raon sheet">'

_STYLE = """
@page { size: A4; margin: 16mm; }
body { max-width: 178mm; margin: 0 auto; color: #000; background: #fff; font-size: 12pt;
  font-family: "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", NanumGothic, sans-serif;
  word-break: keep-all; overflow-wrap: anywhere; }
header { display: flex; gap: 8mm; align-items: flex-end; justify-content: space-between; }
h1 { margin: 0; font-size: 20pt; }
.name { flex: 0 0 58mm; padding-bottom: 1mm; border-bottom: 0.3mm solid; }
p { margin: 5mm 0; line-height: 1.5; }
table { width: 100%; border-collapse: collapse; }
tr { break-inside: avoid; }
th { border-bottom: 0.5mm solid; font-size: 10pt; text-align: left; white-space: nowrap; }
th, td { padding: 1.5mm 2mm; }
td { height: 16mm; border-bottom: 0.2mm solid #888; }
.number, .letters { width: 1%; white-space: nowrap; }
.topic { width: 24mm; }
.letters b { display: inline-block; width: 10mm; margin-right: 1.2mm; border: 0.4mm solid;
  border-radius: 2mm; font-size: 21pt; line-height: 10mm; text-align: center; }
.letters.long { width: 38mm; white-space: normal; }
.initials .letters b { width: 7.5mm; font-size: 16pt; line-height: 7.5mm; }
.blank { width: 40mm; border-left: 0.2mm solid #888; }
.key { break-before: page; }
.key td { height: auto; font-size: 11pt; line-height: 1.4; }
.key table .letters b { width: auto; border: 0; font-size: 14pt; line-height: inherit; }
.note { color: #444; font-size: 9pt; }
@media screen { body { padding: 10mm; } .key { margin-top: 25mm; } }
"""
_INITIALS_ON_A_LINE = 4


def _text(text: str | None) -> str:
    return escape(safe(" ".join((text or "").split())))


def _table(questions: Sequence[Question], *, is_key: bool) -> str:
    has_topics, has_clues = any(q.topic for q in questions), any(q.clue for q in questions)
    headings = [
        "",
        tr("Initials", "초성") if has_clues else tr("Dice", "주사위"),
        *([tr("Topic", "주제")] if has_topics else []),
        *([tr("Meaning", "뜻")] if has_clues and not is_key else []),
        tr("Answer", "답"),
    ]
    rows = []
    for number, question in enumerate(questions, 1):
        letters = question.initials or question.dice or ""
        tiles = "".join(f"<b>{_text(letter)}</b>" for letter in letters)
        kind = "letters long" if has_clues and len(letters) > _INITIALS_ON_A_LINE else "letters"
        cells = [f'<td class="number">{number}</td>', f'<td class="{kind}">{tiles}</td>']
        if has_topics:
            cells.append(f'<td class="topic">{_text(question.topic)}</td>')
        if is_key:
            cells.append(f"<td>{_text(', '.join(question.answers))}</td>")
        else:
            cells += [f"<td>{_text(question.clue)}</td>"] if has_clues else []
            cells.append('<td class="blank"></td>' if has_topics or has_clues else "<td></td>")
        rows.append(f"<tr>{''.join(cells)}</tr>\n")
    header = "".join(f"<th>{heading}</th>" for heading in headings)
    return f"""<table class="{"initials" if has_clues else "dice"}">
<thead><tr>{header}</tr></thead>
<tbody>
{"".join(rows)}</tbody>
</table>"""


def _instructions(questions: Sequence[Question], minimum: int) -> str:
    if questions[0].initials:
        return tr(
            "Write the word that has these initials and this meaning.",
            "초성과 뜻을 보고 알맞은 낱말을 쓰세요.",
        )
    has_topics = any(question.topic for question in questions)
    return tr(
        f"Write a word that {'fits the topic and ' if has_topics else ''}has at least {minimum} "
        "of the letters on the dice. A word scores only once.",
        f"{'주제에 맞고, ' if has_topics else ''}주사위 글자가 {minimum}개 이상 들어 있는 낱말을 "
        "쓰세요. 같은 낱말은 한 번만 점수를 받아요.",
    )


def page(title: str, questions: Sequence[Question], minimum: int, seed: int) -> str:
    """Return the questions, and then the answer key on a page of its own. It loads nothing."""
    others = tr("Other words may be right too. ", "여기에 없는 낱말도 답이 될 수 있어요. ")
    return f"""<!DOCTYPE html>
<html lang="{current()}">
<head>
<meta charset="utf-8">
{MARK_OF_OURS}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_text(title)}</title>
<style>{_STYLE}</style>
</head>
<body>
<section>
<header><h1>{_text(title)}</h1><div class="name">{tr("Name", "이름")}</div></header>
<p>{_instructions(questions, minimum)}</p>
{_table(questions, is_key=False)}
</section>
<section class="key">
<h1>{_text(title)}: {tr("answer key", "정답")}</h1>
<p class="note">{others if questions[0].dice else ""}(--seed {seed})</p>
{_table(questions, is_key=True)}
</section>
</body>
</html>
"""


def blank_answers(questions: Sequence[Question], pupils: Sequence[str]) -> Tab:
    """Return a row for each pupil and question, under headings that `raon mark` knows."""
    headings = {
        "dice": tr("dice", "주사위"),
        "initials": tr("initials", "초성"),
        "topic": tr("topic", "주제"),
        "clue": tr("clue", "뜻"),
    }
    fields = [field for field in headings if any(getattr(q, field) for q in questions)]
    asked = [headings[field] for field in fields]
    rows: list[list[Cell]] = [
        [tr("name", "이름"), tr("question", "문제"), *asked, tr("answer", "답")]
    ]
    for pupil in pupils or [""]:
        for number, question in enumerate(questions, 1):
            rows.append([pupil, number, *(getattr(question, field) or "" for field in fields), ""])
    return Tab(tr("Answers", "답안"), rows)
