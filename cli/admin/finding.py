"""Commands that look players up."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from cli.admin.terminal import administering, say, text
from cli.startup import data_dir_option
from engine.refusal import Refusal
from service import keys

if TYPE_CHECKING:
    from service.accounts.players import Player
    from service.service import Service

LATEST_GAMES = 10
player_argument = click.argument("who", metavar="PLAYER", type=text)


@click.command()
@click.argument("part", metavar="TEXT", type=text)
@click.option("--limit", type=click.IntRange(1), default=50, help="The most players to list.")
@data_dir_option
def find(part: str, limit: int, data_dir: Path) -> None:
    """List the players whose name holds TEXT, or whose id it is. Former names count too."""
    with administering(data_dir, only_reads=True) as service:
        from service.operations.player_search import search_players

        if not (players := search_players(service.store, part)):
            raise Refusal("player_not_found", f"No player has “{part}” in their name, or as their id.")
        bans = service.store.get_all([keys.banned(player["id"]) for player in players[:limit]])
    say(f"{'ID':12}  {'JOINED':10}  {'STATUS':6}  NAME")
    for player, ban in zip(players, bans, strict=False):
        status = "banned" if ban else "active"
        say(f"{player['id']}  {player['created_at'][:10]}  {status}  {player['name']}{mark(player)}")
    if players[limit:]:
        say(f"{len(players) - limit} more match. --limit lists more.", aside=True)


@click.command()
@player_argument
@data_dir_option
def show(who: str, data_dir: Path) -> None:
    """Show an account, with its tokens, games and imports. PLAYER is a whole name or an id."""
    with administering(data_dir, only_reads=True) as service:
        for label, value in _facts(service, player_named(service, who)):
            say(f"{label:12} {value}")


def player_named(service: "Service", who: str) -> "Player":
    if player := service.accounts.find(who):
        return player
    raise Refusal("player_not_found", f"There is no player “{who}”. `rftg admin find` takes a part of a name.")


def called(player: "Player") -> str:
    return f"“{player['name']}”{mark(player)} ({player['id']})"


def mark(player: "Player") -> str:
    return " (bot)" if player.get("bot") else ""


def _facts(service: "Service", player: "Player") -> Iterator[tuple[str, str]]:
    from service.archive.ratings import ratings_of
    from service.games.indexes import game_at
    from service.notices.subscriptions import subscriptions_of
    from service.tournaments.departures import open_tournaments

    store, id = service.store, player["id"]
    yield from (("id", id), ("name", player["name"]), ("joined", player["created_at"]))
    if player.get("bot"):
        yield "kind", "bot account"
    yield from (("former name", name) for name in player.get("former_names", ()))
    if ban := store.get(keys.banned(id)):
        yield "banned", f"{ban['at']}  {ban['reason'] or 'no reason given'}"
    (rating,) = ratings_of(store, [id])
    yield "rating", f"{rating['rating']:.1f}  rated games: {rating['games']}"
    for token in service.tokens.all_of(id):
        yield "token", f"{token['id']}  {token['created_at']}  {token['label'] or 'no label'}"
    for hook in (*service.hooks.all_of(id), *subscriptions_of(service.hooks, id)):
        # The rest of a hook's URL is its secret.
        yield "hook", f"{hook['id']}  {hook['format']}  {urlsplit(hook['url']).hostname}"
    yield from (("open game", game) for game in service.listing.open_games(id))
    yield from (("tournament", tournament) for tournament in open_tournaments(store, id))
    finished, _ = service.listing.page(id, "finished", id, None, None, LATEST_GAMES)
    yield from (("past game", f"{game['id']}  {game['updated_at']}") for game in finished)
    yield from (("import", game_at(place)) for place in store.descending(keys.imports(id)))
