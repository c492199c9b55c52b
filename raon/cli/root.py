"""The tree of commands, and usage errors."""

from importlib import import_module

import click

from raon import __version__
from raon.cli.language import tr
from raon.cli.options import lang_option
from raon.cli.output import warn

COMMANDS = (
    "check",
    "jamo",
    "solve",
    "find",
    "score",
    "card",
    "sheet",
    "mark",
    "bingo",
    "lexicon",
    "play",
    "simulate",
    "replay",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"raon.cli.commands.{cmd_name}").command
        return command


@click.group(
    "raon",
    cls=_Commands,
    help=tr("Judge and score Korean words.", "한국어 낱말을 판정하고 점수를 매겨요."),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="raon %(version)s")
@lang_option
def root() -> None:
    pass


def dispatch(arguments: list[str]) -> int:
    """Parse and run a command line, and return its exit status."""
    try:
        with root.make_context("raon", arguments) as context:
            status: int = root.invoke(context) or 0
            return status
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        warn(*error.format_message().split("\n"))
    except click.UsageError as error:
        warn(*f"raon: {error.format_message()}".replace("\t", " ").split("\n"))
        helper = f"{error.ctx.command_path if error.ctx else 'raon'} --help"
        warn(tr(f"See `{helper}`.", f"사용법: {helper}"))
    return 2
