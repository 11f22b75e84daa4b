"""Commands for games, their chat and imports."""

import time
from pathlib import Path

import click

from cli.admin.finding import mark
from cli.admin.terminal import administering, say, text
from cli.startup import data_dir_option

game_argument = click.argument("game", type=text)


@click.command()
@game_argument
@data_dir_option
def chat(game: str, data_dir: Path) -> None:
    """List the messages of GAME, with their numbers."""
    with administering(data_dir, only_reads=True) as service:
        from service.games.chat import messages_of
        from service.operations.stuck_games import check_readable

        if not (messages := list(messages_of(service.store, game))):
            check_readable(service.games, game)
            say(f"Game {game} has no messages.", aside=True)
        players = service.accounts.by_id({message["player_id"] for message in messages})
    for message in messages:
        id = message["player_id"]
        author = players.get(id, {"name": ""})
        say(f"{message['number']:4}  {message['at']}  {id}  “{author['name']}”{mark(author)}: {message['text']}")


@click.command("remove-message")
@game_argument
@click.argument("number", type=click.IntRange(1, 2**31))
@data_dir_option
def remove_message(game: str, number: int, data_dir: Path) -> None:
    """Remove message NUMBER from the chat of GAME."""
    with administering(data_dir) as service:
        from service.games import chat
        from service.operations.stuck_games import check_readable

        if not (message := chat.remove_message(service.store, game, number)):
            check_readable(service.games, game)
            raise click.ClickException(f"Game {game} has no message {number}, or it was removed already.")
    say(f"Removed message {number}: {message['text']}")


@click.command("remove-import")
@game_argument
@data_dir_option
def remove_import(game: str, data_dir: Path) -> None:
    """Delete the imported GAME, for every player who keeps it."""
    with administering(data_dir) as service:
        from service.archive import importers
        from service.operations.stuck_games import check_readable

        check_readable(service.games, game)
        importers.remove(service.games, game)
    say(f"Removed the import {game}.")


@click.command()
@data_dir_option
def stuck(data_dir: Path) -> None:
    """List the games and tournaments whose work keeps failing."""
    with administering(data_dir, only_reads=True) as service:
        aside = service.store.due.backlog(time.time()).set_aside
    stuck = [work for work in aside if work.kind in ("resolve", "bot", "clock", "tournament", "result")]
    for work in stuck:
        say(f"{work.id}  {work.kind}")
    if not stuck:
        say("No game's work is set aside.", aside=True)


@click.command("end-game")
@game_argument
@data_dir_option
def end_game(game: str, data_dir: Path) -> None:
    """Cancel GAME, whether it waits or runs. Nobody wins, and no rating changes."""
    with administering(data_dir) as service:
        from service.operations import stuck_games

        stuck_games.end_game(service.games, game)
    say(f"Game {game} is cancelled. No rating has changed.")
