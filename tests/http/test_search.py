import json
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from engine.game.options import Options
from engine.proof.verify import verify
from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.contract import check_shape
from tests.support.processes import PATIENCE, eventually, serve
from tests.support.tables import finished_table, replay_of


def finish(player, *seats, **fields):
    return player.act(player.create(ME, *seats, **fields), "resign")


def found(client, **query):
    return [game["id"] for game in client.get("/v1/replays", **query)["items"]]


def exported(client, **query):
    response = client.send("GET", "/v1/replays", params=query, headers={"Accept": "application/x-ndjson"})
    assert response.headers["Content-Type"] == "application/x-ndjson"
    return [json.loads(line) for line in response.content.splitlines()]


def test_each_filter(ada, bob, stranger):
    plain = finish(ada, bot("easy"), seed="01" * 32)
    advanced = finish(ada, bot("normal"), options={"advanced": True, "revised_cards": False}, seed="01" * 32)
    three = finish(ada, bot("easy"), bot("random"), options={"first_game": True})
    people = bob.act(bob.join(ada.create(ME, OPEN, options={"new_worlds": True})), "resign")
    ada.create(ME, bot())
    ada.act(ada.create(ME, OPEN), "cancel")
    everything, world = [people, three, advanced, plain], plain["seats"][1]["tableau"][0]
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    for query, games in [
        ({}, everything),
        ({"player": bob.name}, [people]),
        ({"bot": "easy"}, [three, plain]),
        ({"bot": "normal"}, [advanced]),
        ({"bot": "easy", "seats": 2}, [plain]),
        ({"origin": "here"}, everything),
        ({"origin": "fork"}, []),
        ({"advanced": "true"}, [advanced]),
        ({"revised_cards": "true", "new_worlds": "false", "first_game": "false"}, [plain]),
        ({"start_world": world, "seats": 2}, [advanced, plain]),
        ({"start_world": "gateway-station"}, []),
        ({"since": three["updated_at"]}, [people, three]),
        ({"until": three["updated_at"], "since": "2000-01-01"}, [advanced, plain]),
        ({"since": tomorrow.date()}, []),
    ]:
        query = {"player": ada.name} | query
        assert found(stranger, **query) == [game["id"] for game in games], query
        assert [line["game"]["id"] for line in exported(stranger, **query)] == [game["id"] for game in games[::-1]]
    assert people["id"] in found(stranger, since=people["updated_at"])


def test_the_filters_of_expansions(ada, stranger):
    base, storm = finish(ada, bot()), finish(ada, bot(), options={"expansion": "gathering-storm"})
    war = finish(ada, bot(), options={"expansion": "brink-of-war", "goals": False, "takeovers": True})
    private = finish(ada, bot(), options={"expansion": "gathering-storm"}, visibility="private")
    for query, games in [
        ({"expansion": "none"}, [base]),
        ({"expansion": "gathering-storm"}, [private, storm]),
        ({"expansion": "rebel-vs-imperium"}, []),
        ({"goals": "true"}, [private, storm]),
        ({"goals": "false"}, [war, base]),
        ({"goals": "false", "takeovers": "false"}, [base]),
        (war["options"], [war]),
    ]:
        assert found(ada, player=ada.name, **query) == [game["id"] for game in games], query
    assert found(stranger, expansion="none", since=base["updated_at"]) == [base["id"]]


def test_a_game_is_found_by_a_start_world_that_has_left_its_tableau(ada):
    def has_left(table):
        return not all(any(world in seat.tableau for seat in table.state.seats) for world in table.start_worlds)

    tables = (finished_table(2, Options(expansion="gathering-storm"), seed) for seed in count())
    table = next(filter(has_left, tables))
    game = ada.post("/v1/replays", replay_of(table))
    placed = [event["card"] for event in table.unsaved[1]["events"] if event["type"] == "placed"]
    assert [game["id"] in found(ada, start_world=world, since=game["updated_at"]) for world in placed] == [True, True]


@pytest.mark.parametrize(
    "query",
    [
        "expansion=any",
        "since=yesterday",
        "since=1999010101000",
        "until=19990101.1000",
        "since=2026-03-14%2B09:00",
        "seats=7",
        "bot=nosuch",
        "start_world=gem-world",
        "cursor=x",
        "include=all",
        "limit=0",
    ],
)
def test_a_bad_filter_is_refused_by_name(stranger, query):
    response = stranger.send("GET", f"/v1/replays?{query}")
    assert refusal(response) == (422, "invalid_request")
    assert response.json()["errors"][0]["field"] == query.partition("=")[0]


def test_pages_and_exports_resume_from_anywhere_and_miss_nothing(ada):
    ids = [finish(ada, bot(), visibility=("public", "private")[number % 2])["id"] for number in range(5)]
    first = ada.get("/v1/replays", player=ada.name, limit=3)
    last = ada.get("/v1/replays", player=ada.name, limit=3, cursor=first["next"])
    assert ([game["id"] for game in first["items"] + last["items"]], last["next"]) == (ids[::-1], None)
    lines = exported(ada, player=ada.name)
    for number, line in enumerate(lines, 1):
        check_shape("Replay", line)
        assert exported(ada, player=ada.name, cursor=line["cursor"]) == lines[number:]
        assert line == ada.replay(line["game"]) | {"cursor": line["cursor"]}
        assert verify(line).table.id == ids[number - 1]
    later = finish(ada, bot())
    assert [line["game"]["id"] for line in exported(ada, player=ada.name, cursor=lines[-1]["cursor"])] == [later["id"]]
    assert exported(ada, player=ada.name, limit=2) == lines[:2]


def test_a_bulk_export_can_hold_prompts(ada):
    game = ada.create(ME, bot())
    ada.move(game, wait=PATIENCE)
    ada.act(game, "resign")
    (line,) = exported(ada, player=ada.name, include="prompts")
    assert line["entries"] == ada.replay(game, include="prompts")["entries"]


def test_a_private_game_is_in_no_search_or_export_of_an_outsiders(server, ada, bob, stranger):
    private = bob.act(bob.join(ada.create(ME, invite(bob), visibility="private")), "resign")
    for query in ({}, {"player": ada.name}, {"player": bob.name}, {"seats": 2}):
        query["since"] = private["created_at"]
        for outsider in (stranger, Client(server).register()):
            assert private["id"] not in str([found(outsider, **query), exported(outsider, **query)])
        assert private["id"] in found(bob, **query)


def test_statistics_count_only_public_games_that_were_played_here_from_the_start(tmp_path):
    with serve(tmp_path) as server:
        ada, bob = Client(server.url).register(), Client(server.url).register()
        assert ada.get("/v1/stats/cards")["items"][0]["play_rate"] is None
        ada.act(bob.join(ada.create(ME, invite(bob), visibility="private")), "resign")
        ada.post("/v1/replays", replay_of(finished_table()))
        public = finish(ada, bot("easy"), seed="01" * 32)
        ada.act(ada.post(f"/v1/games/{public['id']}/forks", {"at": 2, "seats": [ME, bot()]}), "resign")
        storm = finish(ada, bot("easy"), options={"expansion": "gathering-storm"})
        # Games are counted in order, so once this one is rated, all are counted.
        ada.act(bob.join(ada.create(ME, OPEN, options={"new_worlds": True})), "resign")
        assert eventually(lambda: bob.get("/v1/me")["rating"]["games"]) == 1
        statistics = Client(server.url).get("/v1/stats/cards")
        assert ada.get("/v1/stats/cards", expansion="none") == statistics
        assert ada.get("/v1/stats/cards", expansion="brink-of-war")["games"] == 0
        of_storm = ada.get("/v1/stats/cards", expansion="gathering-storm")
        by_player = [ada.get("/v1/stats/cards", played_by=kind) for kind in ("person", "bot")]
        assert ada.send("GET", "/v1/stats/cards", params={"played_by": "cats"}).status_code == 422
    for found, games, seat in zip(by_player, (2, 1), public["seats"], strict=True):
        starts = {item["card"]: item["as_start_world"]["won"] for item in found["items"] if item["played"]}
        assert (found["games"], found["complete"], starts) == (games, True, {seat["tableau"][0]: seat["seat"]})
    played = {item["card"]: (item["seats"], item["won"]) for item in of_storm["items"] if item["played"]}
    assert (of_storm["games"], played) == (1, {seat["tableau"][0]: (2, seat["seat"]) for seat in storm["seats"]})
    assert {item["card"] for item in of_storm["items"] if item["seats"]} == set(Options(**storm["options"]).cards)
    rows = {item.pop("card"): list(item.values())[:5] for item in statistics["items"]}
    lost, won = (seat["tableau"][0] for seat in public["seats"])
    assert (statistics["games"], len(rows)) == (2, 101)
    assert (rows.pop(lost), rows.pop(won)) == ([4, 1, 0, 0.25, 0], [4, 1, 1, 0.25, 1])
    assert (rows["gem-world"], rows["gateway-station"]) == ([4, 0, 0, 0, None], [2, 0, 0, 0, None])
    assert {row[1] for row in rows.values()} == {0}
