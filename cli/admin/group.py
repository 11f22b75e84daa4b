import click

from cli.admin.accounts import ban, rename, sign_in_link, unban
from cli.admin.finding import find, show
from cli.admin.games import chat, end_game, remove_import, remove_message, stuck
from cli.admin.tournaments import take_down


@click.group(
    commands=[
        *(find, show, rename, ban, unban, sign_in_link),
        *(chat, remove_message, remove_import, stuck, end_game, take_down),
    ]
)
def admin() -> None:
    """Look after players, games and tournaments. The server may be running or stopped."""
