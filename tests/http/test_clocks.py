"""Holidays, pauses and more time."""

from datetime import datetime, timedelta

from tests.support.client import ME, OPEN, Client, bot, invite, refusal

DAY = timedelta(days=1)
HOLIDAY = "/v1/me/holiday"


def deadline(game, seat):
    return datetime.fromisoformat(game["seats"][seat]["deadline"])


def inbox_deadlines(player):
    return {item["game"]["id"]: item["deadline"] for item in player.get("/v1/me/turns")["items"]}


def test_a_holiday_stops_a_player_s_long_clocks_until_they_are_back(ada, bob, stranger, duel):
    quick = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 3600}))
    assert ada.get(HOLIDAY) == {"away_until": None, "days_left": 30, "allowance": 30}
    holiday = ada.call("PUT", HOLIDAY, {"days": 9})
    assert (holiday["days_left"], ada.call("PUT", HOLIDAY, {"days": 9})) == (21, holiday)
    game = stranger.read(duel)
    assert [seat["away_until"] for seat in game["seats"]] == [holiday["away_until"], None]
    assert game["seq"] == duel["seq"] + 1
    assert (round((deadline(game, 0) - deadline(duel, 0)) / DAY), deadline(game, 1)) == (9, deadline(duel, 1))
    assert inbox_deadlines(ada) == {
        duel["id"]: game["seats"][0]["deadline"],
        quick["id"]: quick["seats"][0]["deadline"],
    }
    assert stranger.read(duel, at=duel["seq"])["seats"][0]["away_until"] is None

    assert ada.call("DELETE", HOLIDAY) == {"away_until": None, "days_left": 29, "allowance": 30} == ada.get(HOLIDAY)
    game = stranger.read(duel)
    assert (game["seats"][0]["away_until"], round((deadline(game, 0) - deadline(duel, 0)) / DAY)) == (None, 0)
    response = ada.send("PUT", HOLIDAY, {"days": 30})
    assert (refusal(response), "29 left" in response.json()["detail"]) == ((422, "too_few_holiday_days"), True)


def test_a_holiday_covers_the_games_that_start_during_it(ada, bob):
    opened, invited = ada.create(ME, OPEN), bob.create(ME, invite(ada))
    until = ada.call("PUT", HOLIDAY, {"days": 20})["away_until"]
    after = datetime.fromisoformat(until) + 3 * DAY
    for invitation in (bob.read(invited), bob.create(ME, invite(ada))):
        assert (invitation["seats"][1]["away_until"], datetime.fromisoformat(invitation["expires_at"])) == (
            until,
            after,
        )
        assert inbox_deadlines(ada)[invitation["id"]] == invitation["expires_at"]
    assert deadline(bob.join(opened), 0) == deadline(ada.join(bob.create(ME, OPEN)), 1) == after
    clock = {"seconds_per_move": 3 * 86400}
    practice = ada.create(ME, bot(), clock=clock)
    ada.move(practice)
    taken_back = ada.act(practice, "take-back")
    fork = ada.post(
        f"/v1/games/{bob.act(opened, 'resign')['id']}/forks", {"at": 1, "seats": [ME, bot()], "clock": clock}
    )
    assert deadline(practice, 0) == deadline(taken_back, 0) == deadline(fork, 0) == after


def test_all_the_people_pause_a_game_and_any_of_them_ends_the_pause(ada, bob, duel):
    path = f"/v1/games/{duel['id']}/pause"
    asked = ada.call("PUT", path)
    assert (asked["paused"], [seat["wants_pause"] for seat in asked["seats"]]) == (False, [True, False])
    paused = bob.call("PUT", path)
    assert (paused["paused"], [seat["deadline"] for seat in paused["seats"]]) == (True, [None, None])
    assert (inbox_deadlines(ada), bob.call("PUT", path)["seq"]) == ({duel["id"]: None}, paused["seq"])
    assert datetime.fromisoformat(paused["expires_at"]) - datetime.fromisoformat(paused["updated_at"]) == 90 * DAY
    game = ada.call("DELETE", path)
    stood = datetime.fromisoformat(game["updated_at"]) - datetime.fromisoformat(paused["updated_at"])
    assert (game["paused"], game["expires_at"], deadline(game, 0)) == (False, None, deadline(duel, 0) + stood)
    assert (inbox_deadlines(ada), ada.call("DELETE", path)["seq"]) == (
        {duel["id"]: game["seats"][0]["deadline"]},
        game["seq"],
    )
    assert refusal(Client(ada.url).register().send("PUT", path)) == (403, "not_seated")
    assert refusal(ada.send("PUT", f"/v1/games/{ada.create(ME, bot())['id']}/pause")) == (409, "no_clock")


def test_a_player_gives_another_more_time_once_for_each_key(ada, bob, duel):
    def give(giver, seat, seconds, key="once"):
        body = {"seat": seat, "seconds": seconds}
        return giver.send("POST", f"/v1/games/{duel['id']}/extensions", body, headers={"Idempotency-Key": key})

    give(ada, 1, 86400)
    game = give(ada, 1, 86400).json()
    assert (deadline(game, 0), deadline(game, 1)) == (deadline(duel, 0), deadline(duel, 1) + DAY)
    assert inbox_deadlines(bob) == {duel["id"]: game["seats"][1]["deadline"]}
    assert refusal(give(ada, 1, 60))[1] == "idempotency_key_reused"
    assert refusal(give(ada, 0, 60, "own"))[1] == "invalid_position"
    assert refusal(give(ada, 1, 0, "none"))[1] == "invalid_request"
    assert deadline(give(bob, 0, 86400).json(), 0) == deadline(duel, 0) + DAY
    bob.move(bob.read(duel))
    assert (give(ada, 1, 86400).ok, refusal(give(ada, 1, 60, "late"))) == (True, (409, "no_clock"))


def test_nobody_starts_a_short_clock_while_the_other_is_away(ada, bob):
    path = f"/v1/games/{bob.join(ada.create(ME, OPEN, clock={'seconds_per_move': 60}))['id']}/pause"
    for player in (ada, bob):
        player.call("PUT", path)
    game = ada.call("DELETE", path)
    assert (game["paused"], [seat["wants_pause"] for seat in game["seats"]]) == (True, [False, True])
    assert ada.call("DELETE", path)["seq"] == game["seq"]
    game = bob.call("DELETE", path)
    assert timedelta() < deadline(game, 0) - datetime.fromisoformat(game["updated_at"]) <= timedelta(seconds=60)


def test_a_replay_with_all_of_these_is_imported_and_forked(ada, bob, duel):
    path = f"/v1/games/{duel['id']}"
    ada.call("PUT", HOLIDAY, {"days": 1})
    ada.post(f"{path}/extensions", {"seat": 1, "seconds": 60})
    for player, method in [(ada, "PUT"), (bob, "PUT"), (ada, "DELETE")]:
        player.call(method, f"{path}/pause")
    replay = ada.replay(bob.act(duel, "resign"))
    replay["game"]["seats"][1]["player"] = "Abroad"
    imported = bob.post("/v1/replays", replay)
    lines = [entry["text"] for entry in bob.entries(imported)]
    assert lines[3].startswith(f"{ada.name} is on holiday until")
    assert lines[4].startswith(f"{ada.name} gives Abroad more time")
    fork = bob.post(f"/v1/games/{imported['id']}/forks", {"at": 8, "seats": [ME, bot()], "title": "What if"})
    assert (fork["title"], fork["paused"], fork["seats"][0]["away_until"]) == ("What if", False, None)
