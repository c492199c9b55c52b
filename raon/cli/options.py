"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

import click
from click.core import ParameterSource

from raon.cli.language import LANGUAGES, tr
from raon.cli.output import decoded
from raon.cli.quick_check import TOPIC_FLAGS
from raon.hangul.letters import SPLITS

if TYPE_CHECKING:
    from raon.lexicon import Lexicon

Function = TypeVar("Function", bound=Callable[..., Any])

MODES = ("most-jamo", "most-words", "most-dice", "take-cards")


class _Text(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "text"

    def convert(self, value: str, param: object, ctx: object) -> str:
        return decoded(value)


TEXT = _Text()


def _open_lexicon(ctx: object, param: object, path: str | None) -> object:
    from raon.lexicon import Lexicon

    return None if path is None else Lexicon.open(path)


def lexicon_file(name: str, help: str) -> Callable[[Function], Function]:
    """An option that names a compiled lexicon. The command receives the opened `Lexicon`."""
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
box_option = click.option(
    "--box",
    metavar="FILE",
    help=tr("The cards and dice of your own box.", "우리 집 상자의 카드와 주사위를 적은 파일."),
)
topic_option = click.option(*TOPIC_FLAGS, type=TEXT, help=tr("The topic card.", "주제 카드."))
DICE_HELP = tr("The roll, such as ㄱㄴㅁㅅㅇ.", "나온 주사위. 예: ㄱㄴㅁㅅㅇ")


def lexicon_and_house_options(function: Function) -> Function:
    """The --lexicon and --house options, for a command that needs each separately."""
    lexicon = tr("A lexicon to use instead of the shipped one.", "기본 사전 대신 쓸 사전.")
    house = tr("A word list to lay over the lexicon.", "사전에 더해 쓸 우리 집 낱말 목록.")
    with_house = click.option("--house", metavar="FILE", help=house)(function)
    return lexicon_file("--lexicon", lexicon)(with_house)


def housed(lexicon: "Lexicon | None") -> "Lexicon | None":
    """Return a lexicon with the words of --house over it, if that was given."""
    if (path := click.get_current_context().params["house"]) is None:
        return lexicon
    from raon.cli.house import lay_house

    return lay_house(path, lexicon)


def lexicon_option(function: Function) -> Function:
    """The --lexicon and --house options, which the command gets as one `lexicon`."""

    @wraps(function)
    def command(*, lexicon: "Lexicon | None", house: str | None, **others: object) -> object:
        return function(lexicon=housed(lexicon), **others)

    return lexicon_and_house_options(cast(Function, command))


def output_options(function: Function) -> Function:
    """The --json and --lang options."""
    return _json_option(lang_option(function))
