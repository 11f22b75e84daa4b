"""The cards' counts by kind of player, and as start worlds."""

import random
from collections import Counter

from engine.game import flow
from engine.game.options import Options
from engine.table import lobby, resigning, turns
from engine.table.table import Occupant
from service.archive import tally
from service.archive.statistics import card_statistics
from service.operations import reindexing
from tests.frozen.storing import FOLDERS, load_keys
from tests.support.progress import quietly
from tests.support.tables import random_move, waiting_seats


def play(service, seats, resigns_in_round=None, **setup):
    """Play a game at random. Return its table, each seat's cards, and those that the second seat's player placed."""
    left_with, placed = [], [set() for _ in seats]

    def to_the_end(draft):
        table, rng = draft.table, random.Random(1)
        while not table.is_over:
            if table.state.round == resigns_in_round and not left_with:
                left_with.extend(placed[1])
                resigning.resign(table, 1, draft.now)
            for seat in waiting_seats(table):
                move = random_move(flow.prompt_for(table.state, seat), rng)
                turns.play(table, seat, move, "bot" if table.occupants[seat].bot else "player", draft.now)
            turns.resolve(table, draft.now)
            for cards, seat in zip(placed, table.state.seats, strict=True):
                cards.update(seat.tableau)

    game = service.hosting.create(seats[0].player, lobby.Setup(seats, Options(), bytes(32), **setup))
    table = service.games.change(game.id, to_the_end)
    tally.tally_finished_games(service.store, service.games)
    return table, map(Counter, placed), left_with


def played(service, played_by, stage=None):
    items = card_statistics(service.store, None, played_by)["items"]
    return +Counter({item["card"]: (item[stage] if stage else item)["played"] for item in items})


def test_people_are_told_from_bots_and_a_stand_ins_cards_are_nobodys(service, players):
    seats = [*map(Occupant, players), Occupant(bot="easy")]
    table, (ada, bob, easy), left_with = play(service, seats, resigns_in_round=6)
    assert 1 < len(left_with) < bob.total()
    assert played(service, "person") == ada + Counter(left_with)
    assert played(service, "built_in") == played(service, "bot") == easy
    assert played(service, None) == ada + bob + easy
    assert played(service, None, "as_start_world") == Counter(table.start_worlds)
    assert played(service, None, "placed_later") == ada + bob + easy - Counter(table.start_worlds)
    assert played(service, "person", "as_start_world") == Counter(table.start_worlds[:2])
    for played_by, games, seats in (("person", 1, (0, 1)), ("bot", 1, (2,)), ("bot_account", 0, ())):
        found = card_statistics(service.store, None, played_by)
        assert (found["games"], max(item["seats"] for item in found["items"])) == (games, len(seats))
        won = {item["card"] for item in found["items"] if item["as_start_world"]["win_rate"]}
        assert won == {table.start_worlds[seat] for seat in seats if seat in table.state.result.winners}


def test_a_bot_account_is_counted_as_one_even_after_it_is_deleted(service, players):
    robot = service.accounts.register("robot", bot=True)["id"]
    _, (ada, own), _ = play(service, [Occupant(players[0]), Occupant(robot)], bot_accounts=frozenset([robot]))
    service.closing.close_account(robot)
    reindexing.reindex(service, quietly)
    assert played(service, "bot_account") == played(service, "bot") == own
    assert (played(service, "person"), played(service, "built_in")) == (ada, {})


def test_an_upgraded_store_keeps_its_totals_and_gains_the_new_counts(service, redis):
    def totals(found):
        return found["games"], [(item["seats"], item["played"], item["won"]) for item in found["items"]]

    load_keys(redis, FOLDERS[0])
    before = card_statistics(service.store)
    assert (before["complete"], before["games"] > 0, played(service, "person")) == (False, True, {})
    service.store.transact(tally.schedule_backlog)
    while ("tally", tally.BACKLOG) in service.store.due.everything():
        tally.tally_for_a_moment(service.store, service.games, tally.BACKLOG)
    after, of_people = card_statistics(service.store), card_statistics(service.store, None, "person")
    assert (after["complete"], totals(after), of_people["games"] > 0) == (True, totals(before), True)
    assert played(service, None, "as_start_world") + played(service, None, "placed_later") == played(service, None)
    reindexing.reindex(service, quietly)
    assert (card_statistics(service.store), card_statistics(service.store, None, "person")) == (after, of_people)
