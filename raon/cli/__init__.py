"""The `raon` command: one module a command, loaded only when it runs."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from raon import __version__
from raon.cli import language, output
from raon.cli.language import tr
from raon.errors import RaonError

COMMANDS = ("check", "jamo", "solve", "score", "bingo", "lexicon", "play", "simulate", "replay")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"raon.cli.{cmd_name}").command
        return command


def root() -> click.Group:
    """Return the command tree."""
    from raon.cli.options import lang_option

    @click.group(
        "raon",
        cls=_Commands,
        help=tr("Judge and score Korean words.", "한국어 낱말을 판정하고 점수를 매겨요."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    @click.version_option(__version__, message="raon %(version)s")
    @lang_option
    def group() -> None:
        pass

    return group


def _dispatch(arguments: list[str]) -> int:
    try:
        group = root()
        with group.make_context("raon", arguments) as context:
            status: int = group.invoke(context) or 0
    except click.exceptions.Exit as done:
        status = done.exit_code
    sys.stdout.flush()
    return status


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    language.choose(arguments)
    try:
        return _dispatch(list(arguments))
    except RaonError as error:
        output.warn(f"raon: {tr(str(error), error.korean)}")
    except click.exceptions.NoArgsIsHelpError as error:
        output.warn(*error.format_message().split("\n"))
    except click.ClickException as error:
        output.warn(*f"raon: {error.format_message()}".split("\n"))
        if isinstance(error, click.UsageError) and error.ctx:
            helper = f"{error.ctx.command_path} --help"
            output.warn(tr(f"See `{helper}`.", f"사용법: {helper}"))
    except (KeyboardInterrupt, click.Abort):
        return 130
    except BrokenPipeError:
        return 141
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        output.warn(f"raon: {place}{error.strerror or error}")
    except MemoryError:
        output.warn(tr("raon: out of memory", "raon: 메모리가 모자라요"))
    return 2


def main() -> NoReturn:
    """Run the process's own command line."""
    output.prepare_streams()
    status = run(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try the same flush again on its way out, and print the failure.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)
