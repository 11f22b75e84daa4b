"""Opening a tournament's games, and where they are listed."""

from datetime import UTC, datetime

import pytest

from engine.game.options import Options
from engine.table import lobby, tournament_games
from engine.table.table import Occupant
from service import keys
from service.archive import search
from service.archive.filing import facet
from service.games import holidays
from service.games.hosting import new_seed
from service.ids import new_id
from service.operations.reindexing import reindex
from service.store.due import Work
from tests.support.progress import quietly

TOURNAMENT = new_id()


@pytest.fixture
def organiser(service):
    return service.accounts.register("organiser")["id"]


def open_in(transaction, service, organiser, players, game=None, **terms):
    seats = [Occupant(player) for player in players]
    setup = lobby.Setup(seats, Options(), new_seed(), seconds_per_move=86400, tournament=TOURNAMENT, **terms)
    return service.hosting.open_for_tournament(transaction, game or new_id(), organiser, setup, datetime.now(UTC))


def opened(service, *arguments, **terms):
    return service.store.transact(lambda transaction: open_in(transaction, service, *arguments, **terms))


def test_a_game_exists_only_if_its_transaction_is_committed(service, organiser, players):
    with service.store.transaction() as transaction:
        abandoned = open_in(transaction, service, organiser, players)
    table = service.games.load(opened(service, organiser, players).id)
    assert (service.games.find(abandoned.id), table.status, table.creator) == (None, "playing", organiser)
    assert [[*service.listing.inbox(player).games] for player in players] == [[table.id]] * 2


def test_a_game_that_exists_is_adopted_and_its_ending_asks_for_its_result(service, organiser, players):
    table, due = opened(service, organiser, players), service.store.due
    assert opened(service, organiser, players, table.id).seed == table.seed
    assert Work("result", table.id) not in due.everything()
    service.games.change(table.id, lambda draft: tournament_games.call_off(draft.table, draft.now))
    assert Work("result", table.id) in due.everything()
    service.store.transact(lambda transaction: transaction.complete("result", table.id))
    assert opened(service, organiser, players, table.id).status == "cancelled"
    assert Work("result", table.id) in due.everything()


def test_a_game_knows_of_holidays_and_bot_accounts(service, organiser, players):
    robot = service.accounts.register("robot", bot=True)["id"]
    holidays.go_away(service.games, players[0], 3, 30)
    table = opened(service, organiser, [players[0], robot])
    assert table.standstill.holiday_ends[0] == holidays.away_until(service.store, players[0]) is not None
    assert ([who.bot_account for who in table.occupants], table.created["rated"]) == ([False, True], False)


@pytest.mark.parametrize("visibility", lobby.VISIBILITIES)
def test_the_organiser_s_lists_hold_only_the_games_that_the_organiser_plays(service, organiser, players, visibility):
    opened(service, organiser, players, visibility=visibility)
    own = opened(service, organiser, [organiser, players[0]], visibility=visibility)
    lists = (keys.public_games, keys.private_games, keys.hosted_games)
    assert service.listing.open_games(organiser) == [own.id]
    assert sum(service.store.sizes([index("playing", organiser) for index in lists])) == 1


@pytest.mark.parametrize("visibility", lobby.VISIBILITIES)
def test_a_reindex_files_a_game_under_its_tournament_again(service, redis, organiser, players, visibility):
    table = opened(service, organiser, players, visibility=visibility)
    service.playing.resign(players[0], table.id)
    redis.client.delete(*redis.client.keys("rftg:replays:*"))
    assert not reindex(service, quietly)
    wanted = search.Search(None, frozenset({facet("tournament", TOURNAMENT)}), 0, 2**53, True, tournament=TOURNAMENT)
    assert [stored.head["game"]["id"] for _, stored in search.find(service.store, service.games, wanted)] == [table.id]
