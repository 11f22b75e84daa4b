"""The bots' ratings and their yardstick, and who counts as online."""

import random
import time

import pytest
from openskill.models import PlackettLuce

from engine.game import flow
from engine.game.options import Options
from engine.table import lobby, resigning, turns
from engine.table.table import Occupant
from service.accounts.online_bots import ANSWER_SECONDS, NOTE_SECONDS, ONLINE_SECONDS
from service.archive import levels, ratings, tally
from service.archive.careers import career
from service.operations import bans, reindexing
from tests.service.moving import reindexed_and_moved
from tests.service.standings import board, rating
from tests.support.tables import NOW, random_move, steps, waiting_seats


@pytest.fixture
def bots(service):
    return [service.accounts.register(f"bot-{number}", bot=True)["id"] for number in range(3)]


def setup(seats, bots):
    return lobby.Setup(seats, Options(), bytes(32), seconds_per_move=600, bot_accounts=frozenset(bots))


def play(service, *seats, leaver=None):
    """Store and count a game of bot accounts and levels. It is played out, unless a seat leaves after one move."""
    accounts = [seat for seat in seats if seat not in lobby.BOT_LEVELS]
    occupants = [Occupant(seat) if seat in accounts else Occupant(bot=seat) for seat in seats]

    def make(now, transaction):
        table, rng = lobby.create(game, accounts[0], setup(occupants, accounts), NOW), random.Random(0)
        if leaver is None:
            list(steps(table, rng))
        else:
            for seat in waiting_seats(table):
                by = "bot" if occupants[seat].bot else "player"
                turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), rng), by, NOW)
            resigning.resign(table, leaver, NOW)
        return table

    game = f"{len(reindexing.game_ids(service.store)):012}"
    table = service.games.create(game, make)
    tally.tally_finished_games(service.store, service.games)
    return table


def bot_board(service):
    return ratings.bot_leaders(service.store, 0, 100)


@pytest.mark.parametrize(
    ("better", "worse", "win_rate"),
    [("hard", "normal", 0.805), ("normal", "casual", 0.905), ("casual", "easy", 0.787), ("easy", "random", 0.991)],
)
def test_the_gaps_between_the_levels_give_their_measured_win_rates(better, worse, win_rate):
    def change(ranks):
        teams = [[model.rating(levels.ANCHORS[level], 0.01)] for level in (better, worse)]
        return model.rate(teams, ranks=ranks)[0][0].mu - levels.ANCHORS[better]

    # At the rate that the model expects, wins and losses cancel out.
    model = PlackettLuce()
    gain, loss = change([1, 2]), -change([2, 1])
    assert loss / (gain + loss) == pytest.approx(win_rate, abs=0.002)
    assert set(levels.ANCHORS) == set(lobby.BOT_LEVELS)


def test_a_win_against_a_level_is_rated_against_its_anchor(service, bots):
    (winner,) = play(service, bots[0], "hard").state.result.winners
    model, seats = PlackettLuce(), [bots[1], "hard"] if winner == 0 else ["hard", bots[1]]
    play(service, *seats)
    expected = model.rate([[model.rating()], [model.rating(38.4, 0)]])[0][0]
    got = rating(service, bots[1])
    assert (got["mu"], got["sigma"], got["wins"]) == (pytest.approx(expected.mu), pytest.approx(expected.sigma), 1)


def test_the_bots_board_keeps_its_yardstick_and_survives_bans_deletions_a_reindex_and_a_move(service, bots):
    hal, eve, gone = bots
    assert bot_board(service) == [*levels.SKILLS]
    play(service, eve, gone, leaver=1)
    once = rating(service, eve)
    play(service, eve, gone, leaver=1)
    assert (once["rating"] > 0, rating(service, eve)["rating"]) == (True, once["rating"])
    play(service, hal, "easy", "easy", leaver=0)
    assert (rating(service, hal)["opponents"], rating(service, hal)["rating"] < 0) == (1, True)
    for level in lobby.BOT_LEVELS:
        assert rating(service, hal)["provisional"]
        play(service, hal, level, leaver=0)
    service.closing.close_account(gone)
    bans.ban(service, eve)
    assert eve not in bot_board(service)
    bans.unban(service, eve)

    def standing(one):
        return bot_board(one), board(one), [(rating(one, id), career(one.store, id, None)) for id in (hal, eve)]

    listed, people, ((last, history), _) = before = standing(service)
    assert (people, listed[-1], set(listed)) == ([], eve, {hal, eve, *levels.SKILLS})
    established = [ratings.level_rating(id) if id != hal else last for id in listed[:-1]]
    assert established == sorted(established, key=lambda one: -one["rating"])
    assert history["rating_history"][-1]["rating"] == last["rating"]
    for one in reindexed_and_moved(service):
        assert standing(one) == before
        assert one.accounts.bots_among(bots) == {hal, eve}


def test_every_page_of_the_bots_board_is_a_stretch_of_the_whole(service):
    def fill(transaction):
        for number in range(14):
            transaction.rank(ratings.BOT_LEADERBOARD, f"bot{number}", -9_970 - 6 * number)

    service.store.transact(fill)
    whole = bot_board(service)
    assert len(whole) == 19
    for start in range(22):
        assert ratings.bot_leaders(service.store, start, 3) == whole[start : start + 3]


@pytest.mark.parametrize("accepts", [False, True])
def test_a_bot_goes_offline_when_it_stops_asking_or_answering(service, players, bots, accepts):
    online, hal, now = service.online_bots, bots[0], time.time()
    online.note(hal, now)
    assert (online.ids(now + ONLINE_SECONDS - 1), online.ids(now + ONLINE_SECONDS + 1)) == ([hal], [])
    game = service.hosting.create(players[0], setup([Occupant(players[0]), Occupant(invited=hal)], [hal])).id
    if accepts:
        service.seating.join(hal, game)
    for late, listed in ((-NOTE_SECONDS, [hal]), (NOTE_SECONDS, [])):
        online.note(hal, now + ANSWER_SECONDS + late)
        assert online.ids(now + ANSWER_SECONDS + late) == listed
    (service.playing.resign if accepts else service.seating.decline)(hal, game)
    online.note(hal, later := now + 2 * ANSWER_SECONDS)
    assert online.ids(later) == [hal]
    bans.ban(service, hal)
    online.note(hal, later + 2 * NOTE_SECONDS)
    assert online.ids(later) == []
