"""The summary of an import, laid out so that a wrong reading is seen at once."""

from typing import TYPE_CHECKING

from raon.cli.language import tr
from raon.cli.output import shorten

if TYPE_CHECKING:
    from raon.wordlists.summary import Summary, WordRead

_MANY_UNKNOWN = 0.25
_WORDS_SHOWN = 3
_COLUMNS_SHOWN = 20

_LAYOUTS = {
    "rows": ("a word a row", "한 행에 낱말 하나"),
    "columns": ("a topic a column", "한 열에 주제 하나"),
    "words": ("words only", "낱말만"),
    "krdict": ("한국어기초사전", "한국어기초사전"),
    "stdict": ("표준국어대사전 or 우리말샘", "표준국어대사전 또는 우리말샘"),
}
_ROLES_TAKEN = {
    "words": ("words", "낱말"),
    "topics": ("topics", "주제"),
    "meanings": ("meanings", "뜻"),
    "parts_of_speech": ("parts of speech", "품사"),
    "units": ("word, phrase or proverb", "구성 단위"),
    "registers": ("dialect, North Korean or archaic", "방언, 북한어, 옛말 표시"),
    "details": ("details of an export", "내보낸 사전의 세부 사항"),
}
_ROLES_LEFT_OUT = {
    "numbers": ("numbers", "숫자"),
    "levels": ("levels or lessons", "등급이나 단원"),
    "sentences": ("examples", "예문"),
    "pronunciations": ("pronunciations", "발음"),
    "origins": ("Hanja or origins", "한자나 원어"),
    "markup": ("markup or media", "서식이나 그림, 소리"),
    "other": ("nothing says what it holds", "무엇인지 알 수 없음"),
}
_REASONS = {
    "affix": ("an affix", "접사"),
    "bad_topic": ("its topic is too long", "주제 이름이 너무 긺"),
    "credit": ("a line of credit", "출처나 만든 이를 밝힌 줄"),
    "header": ("a header", "머리글"),
    "hidden_sheet": ("a hidden sheet", "숨긴 시트"),
    "misspelling": ("a misspelling that points to another entry", "다른 표기를 가리키는 틀린 말"),
    "no_word": ("no word", "낱말이 없음"),
    "nonstandard": (
        "dialect, North Korean or archaic (see --nonstandard)",
        "방언, 북한어, 옛말(--nonstandard 참고)",
    ),
    "not_hangul": ("not modern Hangul syllables", "현대 한글 낱말이 아님"),
    "other_file": ("not a word list", "낱말 목록이 아닌 파일"),
    "other_sheet": ("a sheet of notes", "안내 시트"),
    "part_of_speech": ("another part of speech (see --pos)", "다른 품사(--pos 참고)"),
    "phrase": ("an idiom or a proverb", "관용구나 속담"),
    "sentence": ("a sentence (see --word-column)", "문장(--word-column 참고)"),
    "title": ("a title", "제목"),
    "too_long": ("too long", "너무 긺"),
    "total": ("a row of totals", "합계 행"),
}


def _role(role: str) -> str:
    if role in _ROLES_TAKEN:
        return tr(*_ROLES_TAKEN[role])
    return tr("left out: ", "뺌: ") + tr(*_ROLES_LEFT_OUT[role])


def _word(read: "WordRead") -> str:
    topics = f" [{shorten(', '.join(read['topics']), 40)}]" if read["topics"] else ""
    return read["word"] + topics + (f": {shorten(read['meaning'], 40)}" if read["meaning"] else "")


def _table(summary: "Summary", name: str) -> list[str]:
    lines, columns = [f"{name}: {tr(*_LAYOUTS[summary.layouts[name]])}"], summary.columns[name]
    for column in columns[:_COLUMNS_SHOWN]:
        number, heading = column["number"], shorten(column["heading"], 30)
        place = tr(f"column {number}", f"{number}열") + (f" ({heading})" if heading else "")
        lines.append(f"  {place}: {_role(column['role'])}")
    lines += ["  ..."] * (len(columns) > _COLUMNS_SHOWN)
    return lines + [f"  > {_word(w)}" for w in summary.first_words.get(name, [])[:_WORDS_SHOWN]]


def describe(summary: "Summary") -> list[str]:
    """Return how each table was read, and what was left out."""
    lines = [line for name in summary.layouts for line in _table(summary, name)]
    taken, skipped = summary.taken, summary.skipped.total()
    cells, left_out = summary.cells.total(), summary.cells_left_out.total()
    lines.append(
        tr(
            f"Rows: {taken:,} taken, {skipped:,} skipped. "
            f"Cells: {cells:,} used, {left_out:,} left out.",
            f"{taken:,}행을 넣고 {skipped:,}행을 건너뛰었어요. "
            f"{cells:,}칸을 쓰고 {left_out:,}칸을 뺐어요.",
        )
    )
    for reason, count in summary.skipped.most_common():
        lines.append(f"  {tr(*_REASONS[reason])}: {count:,}")
        lines += [f"    {place}  {text}" for place, text in summary.examples[reason]]
        lines += ["    ..."] * (count > len(summary.examples[reason]))
    return lines


def doubts(summary: "Summary") -> list[str]:
    """Return what is odd about the words that were taken."""
    lines = []
    shown = {
        doubt: ", ".join(words) + (", ..." if summary.doubts[doubt] > len(words) else "")
        for doubt, words in summary.doubted.items()
    }
    if (unknown := summary.doubts["unknown"]) > _MANY_UNKNOWN * summary.taken:
        lines.append(
            tr(
                f"Warning: the shipped lexicon lacks {unknown:,} of the {summary.taken:,} words "
                f"taken. Check that they are the words you meant: {shown['unknown']}",
                f"주의: 넣은 낱말 {summary.taken:,}개 중 {unknown:,}개가 기본 사전에 없어요. "
                f"넣으려던 낱말이 맞는지 봐 주세요: {shown['unknown']}",
            )
        )
    if others := summary.doubts["not_a_noun"]:
        lines.append(
            tr(
                f"Verbs, adjectives and adverbs count only where --pos asks for them ({others:,} "
                f"taken): {shown['not_a_noun']}",
                f"동사, 형용사, 부사는 --pos로 고를 때만 낱말로 쳐요({others:,}개): "
                f"{shown['not_a_noun']}",
            )
        )
    if short := summary.doubts["never_score"]:
        lines.append(
            tr(
                "Warning: a word with only one consonant can never score where two consonant dice "
                f"must match ({short:,} taken): {shown['never_score']}",
                "주의: 자음이 한 가지뿐인 낱말은 자음 주사위 둘을 맞혀야 하는 게임에서 점수를 낼 "
                "수 없어요"
                f"({short:,}개): {shown['never_score']}",
            )
        )
    return lines
