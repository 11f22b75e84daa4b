"""Commands that change an account."""

from dataclasses import replace
from pathlib import Path

import click

from cli.admin.finding import called, player_argument, player_named
from cli.admin.terminal import administering, say, shown, text
from cli.maintenance import report
from cli.startup import data_dir_option
from service import keys
from service.settings import BadSetting


@click.command()
@player_argument
@click.argument("name", type=text)
@data_dir_option
def rename(who: str, name: str, data_dir: Path) -> None:
    """Give PLAYER a new NAME, by the rules of registering. The old name becomes free."""
    with administering(data_dir) as service:
        player = player_named(service, who)
        renamed = service.accounts.rename(player["id"], name)
    say(f"Renamed {called(player)} to “{renamed['name']}”.")


@click.command()
@player_argument
@click.option("--reason", type=text, help="A note for yourself, which `show` prints.")
@data_dir_option
def ban(who: str, reason: str | None, data_dir: Path) -> None:
    """End PLAYER's tokens, hooks and seats, and keep them out.

    They resign from their running games and leave the leaderboard. Their name stays taken.
    """
    with administering(data_dir) as service:
        from service.operations import bans

        player = player_named(service, who)
        games_left, unreadable = bans.ban(service, player["id"], reason)
    done = f"Banned {called(player)}, and took them out of {games_left} game{'' if games_left == 1 else 's'}"
    report(shown(done), {game: shown(cause) for game, cause in unreadable.items()})


@click.command()
@player_argument
@data_dir_option
def unban(who: str, data_dir: Path) -> None:
    """Lift PLAYER's ban. They then need a sign-in link."""
    with administering(data_dir) as service:
        from service.operations import bans

        player = player_named(service, who)
        if not service.store.get(keys.banned(player["id"])):
            say(f"{called(player)} is not banned.")
            return
        bans.unban(service, player["id"])
    say(f"Lifted the ban on {called(player)}. To let them in, run `rftg admin sign-in-link {player['id']}`.")


@click.command("sign-in-link")
@player_argument
@click.option("--url", type=text, help="The server's address, in place of RFTG_PUBLIC_URL.")
@click.option("--revoke-others", is_flag=True, help="Revoke the player's other tokens, as after a theft.")
@data_dir_option
def sign_in_link(who: str, url: str | None, revoke_others: bool, data_dir: Path) -> None:
    """Print a link that signs PLAYER in. Whoever holds the link has the account."""
    with administering(data_dir) as service:
        from service.operations.recovery import LABEL, recovery_token

        try:
            address = replace(service.settings, public_url=url or service.settings.public_url).public_url
        except BadSetting:
            raise click.BadParameter("It must look like https://race.example.", param_hint="--url") from None
        player = player_named(service, who)
        token = recovery_token(service.store, player["id"], revoke_others=revoke_others)
    # After the `#`, so that the token reaches no proxy's log.
    say(f"{(address or '').rstrip('/')}/#/sign-in?token={token}")
    others = "are revoked" if revoke_others else "still work, and --revoke-others would end them"
    say(f"The link signs in {called(player)}. Any other tokens of theirs {others}.", aside=True)
    say(f"It works until they sign out with it, or revoke the token “{LABEL}”.", aside=True)
    if not address:
        say("Put the server's address in front of it, or give --url or RFTG_PUBLIC_URL next time.", aside=True)
