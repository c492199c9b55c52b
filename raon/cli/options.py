"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from raon.cli.language import LANGUAGES, tr
from raon.cli.output import decoded
from raon.hangul.letters import SPLITS

Function = TypeVar("Function", bound=Callable[..., Any])

MODES = ("most-jamo", "most-words", "most-dice", "take-cards")
GAMES = (*MODES, "bingo")


class _Text(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "text"

    def convert(self, value: str, param: object, ctx: object) -> str:
        return decoded(value)


TEXT = _Text()


def _open_lexicon(ctx: object, param: object, path: str | None) -> object:
    from raon.lexicon import Lexicon

    return None if path is None else Lexicon.open(path)


def lexicon_file(name: str, help: str) -> Callable[[Function], Function]:
    """An option that names a compiled lexicon, and gives it open."""
    return click.option(name, metavar="FILE", callback=_open_lexicon, help=help)


def split_option(default: str) -> Callable[[Function], Function]:
    """The --split option."""
    return click.option(
        "--split",
        type=click.Choice(SPLITS),
        default=default,
        show_default=True,
        help=tr("How far compound letters are split.", "겹자모를 어디까지 나눌지."),
    )


def was_given(name: str) -> bool:
    """Say whether the user typed an option, rather than leaving it at its default."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse_given(names: tuple[str, ...], where: str) -> None:
    """Stop if an option was typed that would be ignored."""
    for parameter in click.get_current_context().command.params:
        if parameter.name in names and was_given(parameter.name):
            flag = "/".join(parameter.opts + parameter.secondary_opts)
            raise click.UsageError(
                tr(f"{flag} does not apply to {where}", f"{where}에는 {flag} 옵션을 쓸 수 없어요")
            )


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    expose_value=False,  # language.choose() has read it already.
    help=tr("Language of messages; by default the locale's.", "메시지 언어. 기본은 로캘을 따라요."),
)
_json_option = click.option(
    "--json", "as_json", is_flag=True, help=tr("One JSON object a line.", "한 줄에 JSON 객체 하나.")
)
lexicon_option = lexicon_file(
    "--lexicon", tr("A lexicon to use instead of the shipped one.", "기본 사전 대신 쓸 사전.")
)
topic_option = click.option("--topic", "-t", type=TEXT, help=tr("The topic card.", "주제 카드."))
minimum_option = click.option(
    "--minimum",
    type=click.IntRange(min=0),
    default=2,
    show_default=True,
    help=tr("Dice letters that a word must match.", "낱말에 들어야 하는 주사위 글자 수."),
)
DICE_HELP = tr("The roll, such as ㄱㄴㅁㅅㅇ.", "나온 주사위. 예: ㄱㄴㅁㅅㅇ")


def output_options(function: Function) -> Function:
    """The --json and --lang options."""
    return _json_option(lang_option(function))
