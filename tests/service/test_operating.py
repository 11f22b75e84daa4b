"""Bans, stuck games, deletions and exports, when something else goes wrong."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from click.testing import CliRunner

from cli.main import rftg
from engine.game import flow
from engine.game.options import Options
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table import clocks, lobby, resigning, turns
from engine.table.allowances import LEAVES_PER_TABLE
from engine.table.table import Occupant
from service import keys
from service.accounts.admission import admit
from service.archive import ratings
from service.games import blocks, holidays
from service.games.unreadable import Unreadable
from service.notices.subscriptions import subscribe
from service.notices.vapid import key_pair
from service.operations import backups, bans, reindexing
from service.operations.recovery import recovery_token
from service.service import Service
from service.store.due import MOST_TRIES, Work
from tests.support.progress import quietly
from tests.support.push_service import push_device
from tests.support.tables import random_move, replay_of


@pytest.fixture
def admin(redis, monkeypatch):
    monkeypatch.setattr("cli.startup.start_logging", lambda level: None)
    return lambda *line: CliRunner().invoke(
        rftg, ["admin", *line], env={"REDIS_URL": redis.url}, catch_exceptions=False
    )


@pytest.fixture
def other(service, redis):
    return Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))


@pytest.fixture
def settled(service, players):
    """Give bob all that an account can have, and return his id."""
    ada, bob = players
    allowing = Service(replace(service.settings, hooks_allow_private=True))
    credential = admit(service.limits, service.tokens.issue(bob, None)[0]).credential
    with push_device(key_pair(service.store)["public_key"]) as device:
        subscribe(allowing.hooks, credential, device.service.url, device.keys, "en")
        allowing.hooks.add(bob, device.service.url, ["turn"], "json", None, "en")
    blocks.block(service.listing, bob, ada, 1)
    holidays.go_away(service.games, bob, 3, 30)
    service.accounts.update(bob, {"name": "robert"})
    return bob


def start(service, players, **terms):
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), **terms)
    return service.hosting.create(players[0], setup).id


def values(service):
    """Return every JSON value, but for those that are short-lived or made on demand."""
    passing = ("count:", "rq:", "closing:", keys.NAMES_VERSION, keys.LOOKS_INDEXED)
    lasting = sorted(key for key in service.store.scan("") if not key.startswith(passing))
    return dict(zip(lasting, service.store.get_all(lasting), strict=True))


def answer_all(draft):
    for seat, _ in draft.table.awaited_people():
        turns.play(
            draft.table, seat, random_move(flow.prompt_for(draft.table.state, seat), Random(0)), "player", draft.now
        )


def move_in(service, lines):
    backups.import_lines(service, lines, backups.check_export(lines)[1])
    reindexing.reindex(service, quietly)
    backups.finish_import(service.store)


def test_a_ban_that_was_cut_short_has_shut_the_player_out_and_is_finished_by_another(service, players, monkeypatch):
    games, change = [start(service, players) for _ in range(3)], service.games.change
    token = recovery_token(service.store, players[1], revoke_others=False)

    def change_and_die(*arguments):
        change(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(service.games, "change", change_and_die)
    with pytest.raises(KeyboardInterrupt):
        bans.ban(service, players[1], "spam")
    monkeypatch.undo()
    with pytest.raises(Refusal, match="not known"):
        admit(service.limits, token)
    assert bans.ban(service, players[1]) == (2, {})
    assert {service.games.load(game).status for game in games} == {"finished"}
    assert service.store.get(keys.banned(players[1]))["reason"] == "spam"


def test_requests_that_were_under_way_at_a_ban_fail(service, players, monkeypatch):
    pest, game, join = players[1], start(service, [players[0], None]), lobby.join

    def join_while_banned(table, player, now, **kind):
        join(table, player, now, **kind)
        bans.ban(service, player)

    monkeypatch.setattr(lobby, "join", join_while_banned)
    with pytest.raises(Refusal, match="banned"):
        service.seating.join(pest, game)
    for request in (
        lambda: service.tokens.issue(pest, None),
        lambda: service.accounts.update(pest, {"name": "eve"}),
        lambda: service.closing.close_account(pest),
        lambda: service.hooks.add(pest, "https://hook.invalid/", ["turn"], "json", None, "en"),
    ):
        with pytest.raises(Refusal, match="not known"):
            request()
    assert service.accounts.find("bob")["id"] == pest


def test_a_game_that_a_banned_player_only_created_goes_on_and_is_not_counted(service, players):
    host = service.accounts.register("cy")["id"]
    game = service.hosting.create(host, lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))).id
    assert bans.ban(service, host) == (0, {})
    assert service.games.load(game).status == "playing"


def test_a_ban_cancels_a_table_whose_seats_are_final(service, players):
    game = start(service, [*players, None, None])

    def come_and_go(draft):
        for number in range(LEAVES_PER_TABLE):
            lobby.join(draft.table, f"visitor{number}", draft.now)
            lobby.leave(draft.table, f"visitor{number}", draft.now)

    service.games.change(game, come_and_go)
    bans.ban(service, players[1])
    assert service.games.load(game).cancelled_because == "operator"


def test_a_ban_and_a_rename_survive_an_export_that_they_overtake(service, other, players):
    game = start(service, players)
    service.games.change(game, answer_all)
    service.games.change(game, lambda draft: resigning.resign(draft.table, 0, draft.now))
    token, lines = recovery_token(service.store, players[1], revoke_others=False), []
    service.accounts.rename(players[1], "pest")
    for line in backups.export_lines(service, quietly, Unreadable()):
        lines.append(line)
        if keys.tokens(players[1]).encode() in line:
            bans.ban(service, players[1])
    move_in(other, lines)
    with pytest.raises(Refusal, match="not known"):
        admit(other.limits, token)
    assert ratings.leaders(other.store, 0, 9) == players[:1]
    assert other.accounts.find("pest")["former_names"] == ["bob"]
    with pytest.raises(Refusal, match="looks like"):
        other.accounts.rename(players[0], "p\u0435st")
    bans.unban(other, players[1])
    assert set(ratings.leaders(other.store, 0, 9)) == set(players)


def test_a_game_whose_resolution_keeps_failing_is_listed_and_ended(service, other, players, admin, monkeypatch):
    game = start(service, players)
    service.games.change(game, answer_all)
    monkeypatch.setattr(flow, "advance", lambda state: 1 / 0)
    for _ in range(MOST_TRIES):
        service.store.due.count_try(Work("resolve", game))
    assert admin("stuck").stdout.split() == [game, "resolve"]
    assert admin("end-game", game).exit_code == 0
    assert admin("stuck").stdout == ""
    assert service.store.due.everything() == [("pack", game)]
    move_in(other, list(backups.export_lines(service, quietly, Unreadable())))
    table = other.games.load(game)
    assert verify(replay_of(table, other.games.entries(table))).table.cancelled_because == "operator"
    assert ratings.leaders(other.store, 0, 9) == other.listing.open_games(players[0]) == []


@pytest.mark.parametrize(("entry", "cause"), [("{", "damaged"), ('{"type": "later"}', "does not know")])
def test_a_game_that_cannot_be_read_is_named_and_left_as_it_is(service, redis, players, admin, entry, cause):
    broken, sound = start(service, players), start(service, players)
    redis.client.xadd(f"rftg:log:{broken}", {"commit": "x", "entry": entry}, "3-0")
    assert broken in admin("show", "bob").output
    commands = [("end-game", broken), ("chat", broken), ("remove-import", broken), ("ban", "bob")]
    for result in [admin(*command) for command in commands]:
        assert result.exit_code == 1
        assert broken in result.output
        assert cause in result.output
    assert redis.client.xlen(f"rftg:log:{broken}") == 3
    assert service.games.load(sound).status == "finished"


def test_a_deleted_account_leaves_nothing_behind(service, settled):
    assert {keys.blocks(settled), keys.holidays(settled), keys.hooks(settled)} <= values(service).keys()
    service.closing.close_account(settled)
    assert settled not in repr(values(service))


def test_an_import_restores_all_that_accounts_have_and_a_failed_one_leaves_nothing(service, other, players, settled):
    bans.ban(service, players[0])
    lines = list(backups.export_lines(service, quietly, Unreadable()))

    def interrupted_import():
        with backups.undone_on_failure(other.store, checksum := backups.check_export(lines)[1]):
            backups.import_lines(other, lines, checksum)
            reindexing.reindex(other, quietly)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted_import()
    assert values(other) == {}
    move_in(other, lines)
    assert values(other) == values(service)


def test_a_holiday_that_begins_while_an_export_runs_reaches_the_games(service, other, players):
    game = start(service, players, seconds_per_move=86400)

    def meanwhile(items, label):
        if label != "games":
            holidays.go_away(service.games, players[0], 3, 30)
        return items

    move_in(other, list(backups.export_lines(service, meanwhile, Unreadable())))
    was, restored = (clocks.deadline(each.games.load(game), 0) for each in (service, other))
    assert abs(restored - was) < timedelta(hours=1)
    assert restored - clocks.deadline(other.games.load(game), 1) > timedelta(days=2)
