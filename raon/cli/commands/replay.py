"""`raon replay`."""

import click

from raon.cli import options
from raon.cli.game_registry import GAMES
from raon.cli.language import tr
from raon.cli.output import json_writer, say
from raon.cli.render.stories import by_player
from raon.games import replay


@click.command("replay", help=tr("Tell a recorded game's story.", "기록된 게임을 다시 보여 줘요."))
@click.argument("file")
@options.output_options
def command(file: str, as_json: bool) -> None:
    game = replay(file)
    if as_json:
        write = json_writer()
        for event in game.history.events():
            write(event)
        result = {"event": "result", "game": game.name, "players": game.players, "over": game.over}
        write(result | {"scores": game.scores, "winners": game.winners})
        return
    kind = GAMES[game.name]
    say(kind.heading(game.players))
    for event in game.history.events():
        say(*kind.tell(game, event))
    if not game.over:
        say("", tr("Not finished: ", "아직 끝나지 않았어요: ") + by_player(game.scores))
