"""The options of every command that judges a word."""

import click

from raon.cli.language import tr

lenient_option = click.option(
    "--lenient",
    is_flag=True,
    help=tr(
        "Also accept everyday spellings, well-known names and regular compounds.",
        "흔히 쓰는 표기, 잘 알려진 이름, 규칙적인 합성어도 인정해요.",
    ),
)
no_vulgar_option = click.option(
    "--no-vulgar",
    "vulgar",
    flag_value=False,
    default=True,
    help=tr("Refuse vulgar words.", "비속어를 인정하지 않아요."),
)
