"""`raon find`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click

from raon.cli import options
from raon.cli.language import tr
from raon.cli.options import Function
from raon.cli.output import grid, json_writer, say, warn
from raon.cli.render.verdicts import meaning_of
from raon.cli.search_options import rarest, search_options
from raon.judge import check_many
from raon.lexicon import Lexicon
from raon.solver.find import find

_JSON_KEYS = ("word", "topics", "familiarity", "vulgar", "meaning", "gloss", "pos")


def _text_option(*names: str, english: str, korean: str) -> Callable[[Function], Function]:
    return click.option(*names, type=options.TEXT, help=tr(english, korean))


@click.command(
    "find",
    help=tr(
        "Find the words that meet every condition, most familiar first.",
        "조건에 모두 맞는 낱말을 익숙한 것부터 찾아요.",
    ),
)
@_text_option(
    "--initials",
    "-i",
    english="Each syllable's initial, such as ㅅㄱ; ? is any one.",
    korean="글자마다의 초성. 예: ㅅㄱ. ?는 아무 초성.",
)
@_text_option(
    "--spelled",
    english="Its basic letters in order, such as 'ㅌㅗ?ㄱㅣ'; ? is any one.",
    korean="기본 자모로 풀어 쓴 낱말. 예: 'ㅌㅗ?ㄱㅣ'. ?는 아무 자모 하나.",
)
@_text_option(
    "--tiles",
    english="Letters to make it of, each used at most once.",
    korean="낱말을 만들 자모. 하나를 한 번까지만 써요.",
)
@_text_option("--prefix", english="The syllables that it starts with.", korean="시작하는 글자.")
@_text_option("--suffix", english="The syllables that it ends with.", korean="끝나는 글자.")
@click.option("--length", type=click.IntRange(min=1), help=tr("How many syllables.", "글자 수."))
@_text_option(
    "--after",
    english="The word before it in a word chain.",
    korean="끝말잇기의 앞 낱말. 두음 법칙을 따라요.",
)
@options.topic_option
@search_options
@options.lexicon_option
@options.output_options
def command(
    limit: int,
    every: bool,
    familiarity: int | None,
    lexicon: Lexicon | None,
    as_json: bool,
    **conditions: Any,
) -> None:
    search = partial(find, lexicon=lexicon, **conditions)
    words = search(familiarity=rarest(familiarity, every), limit=None if every else limit)
    verdicts = check_many(words, None, conditions["topic"], lexicon=lexicon, pos=conditions["pos"])
    if as_json:
        write = json_writer()
        for verdict in verdicts:
            write({key: getattr(verdict, key) for key in _JSON_KEYS})
    elif words:
        say(*grid([[v.word, ", ".join(v.topics), meaning_of(v)] for v in verdicts]))
    elif limit and not familiarity and search(limit=1):
        warn(
            tr(
                "Only unrated words fit; --all shows them.",
                "낯선 낱말만 맞아요. --all을 붙이면 보여요.",
            )
        )
    else:
        warn(tr("No word fits.", "맞는 낱말이 없어요."))
