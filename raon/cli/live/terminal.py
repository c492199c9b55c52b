"""The live screen: the game redraws above the line being typed, and the story scrolls above it."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.patch_stdout import patch_stdout

from raon.cli.live.game import LiveGame
from raon.cli.output import paint, safe

_TICK = 0.1


async def _keep_time(live: LiveGame[Any], session: PromptSession[str]) -> None:
    then, shown = time.monotonic(), live.view()
    while not live.done:
        await asyncio.sleep(_TICK)
        now = time.monotonic()
        live.advance(min(now - then, 2))  # A suspended game does not use up its round.
        then = now
        if not live.done and shown != (shown := live.view()):
            session.app.invalidate()


async def _read(live: LiveGame[Any], session: PromptSession[str]) -> None:
    def screen() -> ANSI:
        lines = [] if live.done else live.view()
        return ANSI("\n".join([paint("-" * 60, "dim"), *map(safe, lines), "> "]))

    with suppress(EOFError, KeyboardInterrupt):
        while not live.done:
            live.enter(await session.prompt_async(screen))


async def _play(live: LiveGame[Any]) -> None:
    # Only what changed is redrawn, so a syllable that the keyboard is composing stays put.
    session: PromptSession[str] = PromptSession(erase_when_done=True)
    tasks = [asyncio.create_task(job(live, session)) for job in (_read, _keep_time)]
    finished, unfinished = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in unfinished:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    for task in finished:
        task.result()


def run_in_terminal(live: LiveGame[Any]) -> None:
    """Play until the game ends or someone leaves."""
    with patch_stdout(raw=True):
        asyncio.run(_play(live))
