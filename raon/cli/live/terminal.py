"""The live screen: the table redraws above the line being typed, and the story scrolls above it."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.patch_stdout import patch_stdout

from raon.cli.live.table import Table
from raon.cli.output import paint, safe

_TICK = 0.1


async def _keep_time(table: Table[Any], session: PromptSession[str]) -> None:
    then, shown = time.monotonic(), table.view()
    while not table.done:
        await asyncio.sleep(_TICK)
        now = time.monotonic()
        table.advance(min(now - then, 2))  # A suspended game does not use up its round.
        then = now
        if not table.done and shown != (shown := table.view()):
            session.app.invalidate()


async def _read(table: Table[Any], session: PromptSession[str]) -> None:
    def screen() -> ANSI:
        lines = [] if table.done else table.view()
        return ANSI("\n".join([paint("-" * 60, "dim"), *map(safe, lines), "> "]))

    with suppress(EOFError, KeyboardInterrupt):
        while not table.done:
            table.enter(await session.prompt_async(screen))


async def _play(table: Table[Any]) -> None:
    # Only what changed is redrawn, so a syllable that the keyboard is composing stays put.
    session: PromptSession[str] = PromptSession(erase_when_done=True)
    tasks = [asyncio.create_task(job(table, session)) for job in (_read, _keep_time)]
    finished, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in unfinished:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    for task in finished:
        task.result()


def run_in_terminal(table: Table[Any]) -> None:
    """Play until the game ends or someone leaves."""
    with patch_stdout(raw=True):
        asyncio.run(_play(table))
