import click

from cli.admin.accounts import ban, rename, sign_in_link, unban
from cli.admin.finding import find, show
from cli.admin.games import chat, end_game, remove_import, remove_message, stuck


@click.group(
    commands=[find, show, rename, ban, unban, sign_in_link, chat, remove_message, remove_import, stuck, end_game]
)
def admin() -> None:
    """Look after players and games. The server may be running or stopped."""
