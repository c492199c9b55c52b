"""`raon sheet`."""

import sys
from functools import partial
from random import Random

import click

from raon.cli import options
from raon.cli.classroom import spreadsheets, worksheet
from raon.cli.classroom.lessons import Lesson, lesson_of_cards, lesson_of_list, read_list
from raon.cli.classroom.questions import USUAL_COUNT, Question, Setter
from raon.cli.judging_options import judging_options, minimum_option
from raon.cli.language import counted, tr
from raon.cli.output import json_writer, progress, say, warn
from raon.cli.overwriting import refuse_to_replace
from raon.errors import RaonError
from raon.files import replacing
from raon.judge.options import DEFAULTS, Options, Unpack
from raon.lexicon import Lexicon, lexicon_or_default

_MOST_QUESTIONS = 1000
_ANSWERS_FROM_A_CARD = 10  # A card may have hundreds. The key gives the most familiar.
_WORDS_NAMED = 10


def _check_outputs(
    page: str | None, answer_file: str | None, inputs: list[str | None], force: bool
) -> None:
    if page is not None:
        spreadsheets.refuse_to_write_over(page, [*inputs, answer_file])
        if not force:
            mark = worksheet.MARK_OF_OURS.encode()
            refuse_to_replace(page, lambda start: mark in start, "a worksheet", "학습지가")
    if answer_file is not None:
        spreadsheets.is_workbook(answer_file)
        spreadsheets.refuse_to_write_over(answer_file, inputs)
        if not force:
            spreadsheets.refuse_existing(answer_file)


def _warn_of(words: list[str], english: str, korean: str) -> None:
    if words:
        named = ", ".join(words[:_WORDS_NAMED]) + (", ..." if len(words) > _WORDS_NAMED else "")
        warn(tr(f"Warning: {english}: {named}", f"주의: {korean}: {named}"))


def _warn_of_gaps(
    lesson: Lesson, questions: list[Question], count: int | None, initials: bool
) -> None:
    if initials:
        _warn_of(
            lesson.left_out,
            "left out, since they have no meaning or would be refused",
            "뜻이 없거나 답으로 인정되지 않아서 뺐어요",
        )
    else:
        _warn_of(
            lesson.left_out,
            "left out, since they would be refused on any roll",
            "어떤 주사위에서도 답으로 인정되지 않아서 뺐어요",
        )
    answers = {word for question in questions for word in question.answers}
    words = [target.word for target in lesson.targets]
    _warn_of(
        [word for word in words if word not in answers],
        "these answer no question; raise --count, or leave it out",
        "어느 문제의 답도 아닌 낱말이 있어요. --count를 늘리거나 빼 주세요",
    )
    if count and count > len(words):
        _warn_of(
            words,
            f"there are too few words for {count} different answers",
            f"문제 {count}개에 서로 다른 답을 쓰기에는 낱말이 모자라요",
        )


@click.command(
    "sheet",
    help=tr(
        "Make a worksheet to print, from a lesson's word list or else from the lexicon's cards.",
        "인쇄할 학습지를 만들어요. 낱말 목록을 주지 않으면 사전의 카드로 문제를 내요.",
    ),
)
@click.argument("word_list", metavar="[LIST]", required=False)
@click.option("--output", "-o", metavar="FILE", help=tr("The HTML page.", "만들 HTML 파일."))
@click.option(
    "--count",
    "-n",
    type=click.IntRange(1, _MOST_QUESTIONS),
    help=tr(
        "How many questions. By default 10, or as many as the list's words need.",
        "문제 수. 기본은 10개이고, 목록의 낱말이 모두 나오도록 늘어나요.",
    ),
)
@click.option(
    "--topic",
    "-t",
    "topics",
    multiple=True,
    type=options.TEXT,
    help=tr("Keep to this topic. It may be repeated.", "이 주제만 내요. 여러 번 줄 수 있어요."),
)
@click.option(
    "--initials",
    is_flag=True,
    help=tr("Set 초성 questions, with meanings as clues.", "뜻을 보고 맞히는 초성 문제를 내요."),
)
@click.option("--title", type=options.TEXT, help=tr("The page's title.", "학습지 제목."))
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    help=tr("The same seed gives the same questions.", "시드가 같으면 문제도 같아요."),
)
@click.option(
    "--answer-file",
    metavar="FILE",
    help=tr(
        "Also write a blank .xlsx or .csv for `raon mark`.",
        "`raon mark`로 채점할 빈 답안 파일(.xlsx나 .csv)도 만들어요.",
    ),
)
@click.option(
    "--pupils",
    type=options.TEXT,
    default="",
    metavar="A,B",
    help=tr("The names for the answer file.", "답안 파일에 넣을 학생 이름."),
)
@click.option(
    "--force", is_flag=True, help=tr("Replace the output files.", "출력 파일이 있어도 덮어써요.")
)
@minimum_option
@judging_options
@options.lexicon_option
@options.output_options
def command(
    word_list: str | None,
    output: str | None,
    count: int | None,
    topics: tuple[str, ...],
    initials: bool,
    title: str | None,
    seed: int | None,
    answer_file: str | None,
    pupils: str,
    force: bool,
    minimum: int,
    lexicon: Lexicon | None,
    as_json: bool,
    **judging: Unpack[Options],
) -> None:
    if not (output or as_json) and sys.stdout.isatty():
        raise click.UsageError(
            tr("give -o FILE.html", "-o 학습지.html처럼 만들 파일을 적어 주세요")
        )
    if word_list:  # `raon mark` takes the list as its one --house.
        options.refuse_given(("house",), tr("a sheet made from a list", "목록으로 만드는 학습지"))
    if not answer_file:
        options.refuse_given(
            ("pupils",), tr("a sheet with no --answer-file", "답안 파일이 없을 때")
        )
    house = click.get_current_context().params["house"]
    _check_outputs(output, answer_file, [word_list, house], force)

    seed = Random().randrange(10_000) if seed is None else seed
    listed = read_list(word_list, lexicon) if word_list else None
    lexicon, chance = listed.lexicon if listed else lexicon_or_default(lexicon), Random(seed)
    setter = Setter(chance, minimum, lexicon, judging)
    can_ask = setter.has_clue if initials else setter.can_roll_for
    if listed:
        lesson = lesson_of_list(listed, topics, can_ask)
    else:
        count = count or USUAL_COUNT
        lesson = lesson_of_cards(lexicon, topics, count, can_ask, chance, judging)
    if not lesson.targets:
        _warn_of_gaps(lesson, [], None, initials)
        raise RaonError("there is no word to ask about", "문제로 낼 낱말이 없어요")
    if initials:
        questions = setter.initials_questions(lesson.targets, count)
    else:
        with progress(count) as show:
            on_question = partial(show, tr("Rolling", "문제를 내는 중"))
            questions = setter.dice_questions(lesson.targets, lesson.words_on, count, on_question)
    _warn_of_gaps(lesson, questions, count, initials)
    if not listed:
        questions = [q._replace(answers=q.answers[:_ANSWERS_FROM_A_CARD]) for q in questions]

    title = title or tr("Word worksheet", "낱말 학습지")
    page = worksheet.page(title, questions, minimum, seed).encode()
    if output:
        with replacing(output) as file:
            file.write(page)
    if answer_file:
        names = [name.strip() for name in pupils.split(",") if name.strip()]
        spreadsheets.write_spreadsheet(answer_file, [worksheet.blank_answers(questions, names)])
    if as_json:
        write = json_writer()
        for number, question in enumerate(questions, 1):
            write({"number": number} | question._asdict())
    elif not output:
        sys.stdout.buffer.write(page)
    else:
        say(f"{output}: {counted(len(questions), 'question', '문제 {}개')}, --seed {seed}")
        if answer_file:
            _say_how_to_mark(answer_file, listed and f'{listed.flag} "{word_list}"')


def _say_how_to_mark(answer_file: str, list_flag: str | None) -> None:
    line = " ".join(filter(None, [f'raon mark "{answer_file}"', list_flag]))
    say(tr(f"To mark the answers: {line}", f"답을 채운 뒤 채점하기: {line}"))
    if any(map(options.was_given, ("minimum", "lexicon", "house", *DEFAULTS))):
        say(tr("Give it the same judging options.", "판정 옵션도 똑같이 주세요."))
