"""Ratings, bans, blocks and removals through an upgrade, a reindex and a move to another Redis."""

import random
from dataclasses import replace
from unittest.mock import Mock

import orjson
import pytest

from engine.game import flow
from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import lobby, resigning, turns
from engine.table.table import Occupant
from service import keys
from service.archive import importers, importing, ratings, tally
from service.archive.careers import career
from service.games import blocks, chat
from service.games.inbox import inbox_page
from service.operations import reindexing
from service.store.connection import StoreError
from tests.frozen.storing import FOLDERS, load_keys, read
from tests.service.moving import reindexed_and_moved
from tests.service.standings import board, rating
from tests.support.imports import resigned_replay
from tests.support.progress import quietly
from tests.support.tables import NOW, random_move, waiting_seats


def register(service, count):
    return [service.accounts.register(f"rival-{number}")["id"] for number in range(count)]


def setup(*seats):
    return lobby.Setup(seats, Options(), bytes(32))


def invite(service, host, guest):
    return service.hosting.create(host, setup(Occupant(host), Occupant(invited=guest))).id


def play(service, players, leavers, *, until_round=0, stored=False):
    """Store and count a game in which everybody moves, and the leavers then resign in their order."""

    def make(now, transaction):
        rng = random.Random(0)
        terms = setup(*map(Occupant, players))
        table = lobby.create(game, players[0], replace(terms, rating_rules=None) if stored else terms, NOW)
        while True:
            for seat in waiting_seats(table):
                turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), rng), "player", NOW)
            if table.state.round >= until_round:
                break
            turns.resolve(table, NOW)
        for seat in leavers:
            resigning.resign(table, seat, NOW)
        return table

    game = f"{len(reindexing.game_ids(service.store)):012}"
    service.games.create(game, make)
    tally.tally_finished_games(service.store, service.games)
    return game


def test_a_partner_who_moves_once_and_resigns_pays_once_but_real_games_go_on_counting(service, players):
    ada, bob = players
    play(service, players, [1])
    first = rating(service, ada)
    for _ in range(19):
        play(service, players, [1])
    assert (first["rating"] > 0, rating(service, ada)) == (True, first | {"games": 20, "wins": 20})
    assert (first["opponents"], first["provisional"], rating(service, bob)["rating"] < -10) == (1, True, True)
    play(service, players, [1], until_round=4)
    assert rating(service, ada)["rating"] > first["rating"]


def test_the_last_to_leave_cannot_undo_the_others_losses(service):
    players = register(service, 3)
    play(service, players, [0, 1, 2])
    first, second, last = (rating(service, player)["rating"] for player in players)
    assert first < second <= last == 0


def test_the_board_and_the_careers_are_the_same_however_they_were_counted(service, players):
    (ada, bob), (farmer, partner, banned, *rivals) = players, register(service, 6)
    play(service, [ada, banned], [0])
    service.store.transact(lambda transaction: transaction.put(keys.banned(banned), True))
    service.store.transact(lambda transaction: ratings.take_off_board(transaction, banned))
    for _ in range(8):
        play(service, [farmer, partner], [1], stored=True)
    for rival in (bob, bob, banned, *rivals):
        assert rating(service, ada)["provisional"]
        play(service, [ada, rival], [0])
    service.closing.close_account(rivals[0])
    # The stored games paid every time, and they do not use up the one early win that pays.
    stored = rating(service, farmer)["rating"]
    play(service, [farmer, partner], [1])
    assert rating(service, farmer)["rating"] > stored > 10 > 0 > rating(service, ada)["rating"]
    assert (board(service)[:2], rating(service, ada)["opponents"]) == ([ada, farmer], 5)
    assert banned not in board(service)

    def told(one):
        everyone = [ada, bob, farmer, partner, banned]
        histories = [career(one.store, player, None)["rating_history"] for player in everyone]
        now = ratings.ratings_of(one.store, everyone)
        assert [(len(past), past[-1]["rating"]) for past in histories] == [(it["games"], it["rating"]) for it in now]
        return board(one), now, histories

    before = told(service)
    for lagging in ("career", keys.deleted_rating(rivals[0])):
        service.store.erase(lagging)
    tally.tally_finished_games(service.store, service.games)
    assert [told(service), *map(told, reindexed_and_moved(service))] == [before] * 3
    service.store.transact(lambda transaction: ratings.put_on_board(transaction, banned))
    assert board(service)[:3] == [ada, farmer, banned]


def test_an_upgraded_store_keeps_its_ratings_and_lists_turns_first_with_or_without_a_reindex(redis, service):
    load_keys(redis, FOLDERS[1])
    answers = read(FOLDERS[1] / "answers.json.gz")["answers"]
    leaders, ada = answers["ada /v1/leaderboard"]["items"], service.accounts.find("ada")["id"]
    for _ in ("as stored", "as reindexed"):
        assert board(service) == [leader["id"] for leader in leaders]
        for leader in leaders:
            assert rating(service, leader["id"]) == leader["rating"] | {"opponents": 0, "provisional": True}
        page = inbox_page(service.listing, ada, "", 3, lambda table: table.id)
        rest = inbox_page(service.listing, ada, page["next"], 3, lambda table: table.id)
        assert [item["type"] for item in page["items"] + rest["items"]] == ["turn"] * 3 + ["invitation"]
        reindexing.reindex(service, quietly)


def test_a_reindex_finds_the_opponents_of_games_that_an_earlier_version_counted(service, players):
    ada, _ = players
    for rival in register(service, 5):
        play(service, [ada, rival], [0], stored=True)
    counted, leaders = rating(service, ada), board(service)

    def as_stored(transaction):
        transaction.put(keys.rating(ada), {name: counted[name] for name in ("mu", "sigma", "games", "wins")})
        transaction.delete(*service.store.scan(f"{keys.rating(ada)}:"))
        transaction.rank(keys.LEADERBOARD, ada, -counted["rating"])

    service.store.transact(as_stored)
    assert (rating(service, ada), board(service)[-1]) == (counted | {"opponents": 0, "provisional": True}, ada)
    reindexing.reindex(service, quietly)
    assert (rating(service, ada), board(service), leaders[0]) == (counted, leaders, ada)


def test_blocks_invitations_and_removals_last(service, players):
    (ada, bob), (pest,) = players, register(service, 1)
    game = play(service, players, [1])
    for text in ("one", "rude", "three"):
        service.chat.say(game, bob, text, text)
    assert [chat.remove_message(service.store, game, number) for number in (0, 4)] == [None, None]
    assert chat.remove_message(service.store, game, 2)["text"] == "rude"
    assert chat.remove_message(service.store, game, 2) is None
    assert service.chat.say(game, bob, "rude", "rude")["number"] == 2
    replay = orjson.dumps(resigned_replay())
    (shared,) = {importing.import_replay(service.games, service.limits, player, replay)[0].id for player in players}
    importers.remove(service.games, shared)
    for no_import in (shared, game):
        with pytest.raises(Refusal, match="There is no import"):
            importers.remove(service.games, no_import)
    blocks.block(service.listing, ada, pest, 10)
    for _ in range(service.settings.max_invitations):
        invite(service, pest, bob)

    for one in reindexed_and_moved(service):
        said = [[message["number"] for message in one.chat.after(game, ada, after, 9)] for after in range(4)]
        assert (said, "rude" in str(one.store.items(keys.chat(game)))) == ([[1, 3], [3], [3], []], False)
        assert [importers.page(one.games, player, None, 9)[0] for player in players] == [[], []]
        assert (one.games.find(shared), one.store.ranked(keys.UNCOUNTED)) == (None, [])
        for guest, code in ((ada, "blocked"), (bob, "too_many_invitations")):
            with pytest.raises(Refusal) as refused:
                invite(one, pest, guest)
            assert refused.value.code == code


def test_blocks_have_a_limit_and_go_with_either_account(service, players):
    (ada, bob), (pest,) = players, register(service, 1)
    for _ in ("first", "again"):
        blocks.block(service.listing, ada, pest, 1)
    with pytest.raises(Refusal, match="The limit is 1 blocked"):
        blocks.block(service.listing, ada, bob, 1)
    service.closing.close_account(pest)
    blocks.block(service.listing, ada, bob, 1)
    assert blocks.blocked_by(service.store, ada) == [bob]
    service.closing.close_account(ada)
    with pytest.raises(Refusal):
        blocks.block(service.listing, ada, bob, 1)
    assert list(service.store.scan(keys.blocks(""))) == []


def test_a_block_cut_short_already_refuses_the_seat_and_its_retry_ends_the_invitation(service, players, monkeypatch):
    ada, bob = players
    game = invite(service, bob, ada)
    monkeypatch.setattr(service.listing, "inbox", Mock(side_effect=StoreError))
    with pytest.raises(StoreError):
        blocks.block(service.listing, ada, bob, 10)
    monkeypatch.undo()
    with pytest.raises(Refusal, match="You have blocked"):
        service.seating.join(ada, game)
    blocks.block(service.listing, ada, bob, 10)
    assert service.games.load(game).cancelled_because == "declined"


def test_an_invitation_that_races_with_a_block_is_refused(service, players, monkeypatch):
    ada, bob = players
    check_apart = blocks.check_apart

    def overtaken(*arguments):
        check_apart(*arguments)
        blocks.block(service.listing, ada, bob, 10)

    monkeypatch.setattr(blocks, "check_apart", overtaken)
    with pytest.raises(Refusal, match="A block keeps"):
        invite(service, bob, ada)


def test_chat_reads_on_past_any_number_of_hidden_messages(service, players, monkeypatch):
    ada, bob = players
    monkeypatch.setattr(chat, "BATCH", 2)
    game = play(service, players, [1])
    for player in (bob, bob, bob, bob, ada, bob):
        service.chat.say(game, player, "hello")
    blocks.block(service.listing, ada, bob, 10)
    assert [message["number"] for message in service.chat.after(game, ada, 0, 2)] == [5]
