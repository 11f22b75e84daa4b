"""Creating, finding, entering and following tournaments."""

import csv
import secrets
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.support.client import Client, refusal
from tests.support.processes import PATIENCE
from tests.support.tournaments import (
    create,
    decide_all,
    decide_round,
    open_tables,
    path,
    read,
    read_when,
    register,
    start,
    try_to,
)

LEAGUE = {"name": "League", "format": "round_robin"}


def test_a_league_runs_from_its_creation_to_its_winner(server, ada, stranger):
    entrants = register(server, 3)
    response = ada.send("POST", "/v1/tournaments", LEAGUE)
    league = response.json()
    assert (response.status_code, response.headers["Location"]) == (201, path(league))
    assert (league["status"], league["rated"], league["clock"]) == ("waiting", True, {"seconds_per_move": 259200})
    assert (league["organiser"], league["standings"], league["key"]) == (ada.name, [], None)
    for entrant in entrants:
        assert entrant.post(path(league, "/join"))["you"] == {"entrant": entrant.id, "organiser": False}

    league = ada.post(path(league, "/start"), wait=PATIENCE)
    assert (league["status"], league["round"], league["total_rounds"]) == ("playing", 1, 3)
    game = ada.get(f"/v1/games/{league['rounds'][0]['games'][0]}")
    assert (game["title"], game["tournament"], game["rated"], game["you"]) == ("League", league["id"], True, None)
    assert [seat["hand"] for seat in game["seats"]] == [None, None]
    assert sum(len(entrant.get("/v1/me/turns")["items"]) for entrant in entrants) == 2

    league = decide_all(stranger, league, entrants)
    names = [entrant.name for entrant in entrants]
    assert [(row["player"], row["points"]) for row in league["standings"]] == [*zip(names, (2, 1, 0), strict=True)]
    assert (league["status"], [who["player"] for who in league["winners"]]) == ("finished", names[:1])
    met = [{seat["player"] for seat in table["seats"]} for round in league["rounds"] for table in round["tables"]]
    assert sorted(map(sorted, met)) == sorted(map(sorted, combinations(names, 2)))
    (listed,) = stranger.get("/v1/tournaments", organiser=ada.name)["items"]
    assert listed == {field: league[field] for field in listed}

    first = stranger.get(path(league, "/history"), limit=5)
    rest = stranger.get(path(league, "/history"), cursor=first["next"])
    history = first["items"] + rest["items"]
    types = ["created", *["joined"] * 3, "started", *["paired", "result"] * 3, "finished"]
    assert ([(entry["seq"], entry["type"]) for entry in history], rest["next"]) == ([*enumerate(types, 1)], None)
    assert (history[1]["player"], history[-1]["names"]) == (names[0], {entrants[0].id: names[0]})


@pytest.mark.parametrize("terms", [{"format": "knockout"}, {"format": "swiss", "rounds": 2}])
def test_tables_of_three_lead_to_a_winner_who_may_be_the_organiser(server, ada, terms):
    entrants = [ada, *register(server, 4)]
    ended = decide_all(ada, start(ada, entrants, table_size=3, **terms), entrants)
    assert (ended["status"], ended["round"], ended["standings"][0]["player"]) == ("finished", 2, ada.name)


@pytest.mark.parametrize(
    ("terms", "code", "cause"),
    [
        ({"name": "  "}, "invalid_setup", "1 to 60 characters"),
        ({"name": "two\nlines"}, "invalid_setup", "U+000A"),
        ({"format": "ladder"}, "invalid_request", "round_robin, swiss, knockout"),
        ({"table_size": 3}, "invalid_setup", "tables of 2"),
        ({"format": "swiss", "table_size": 5}, "invalid_request", "table_size"),
        ({"rounds": 3}, "invalid_setup", "Only `swiss`"),
        ({"clock": None}, "invalid_request", "needs a clock"),
        ({"format": "swiss", "table_size": 3, "options": {"advanced": True}}, "invalid_setup", "advanced"),
        ({"visibility": "private", "rated": True}, "invalid_setup", "cannot be rated"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(ada, terms, code, cause):
    response = ada.send("POST", "/v1/tournaments", LEAGUE | terms)
    assert refusal(response) == (422, code)
    assert cause in response.json()["detail"]
    assert ada.get("/v1/tournaments", organiser=ada.id)["items"] == []


def test_an_idempotency_key_gives_one_tournament(ada, bob):
    def send(client, **terms):
        return client.send("POST", "/v1/tournaments", LEAGUE | terms, headers={"Idempotency-Key": "autumn"})

    assert send(ada).json() == send(ada).json()
    assert send(bob).json()["id"] != send(ada).json()["id"]
    assert refusal(send(ada, allow_bots=True)) == (422, "idempotency_key_reused")


def test_joining_leaving_and_starting_are_safe_to_repeat_and_refused_out_of_turn(server, ada, bob, stranger):
    league = create(ada, [bob, bob, ada])
    assert (league["entrants"], league["seq"]) == (2, 3)
    assert try_to(stranger, league, "/join") == (401, "unauthenticated")
    assert try_to(bob, league, "/start") == (403, "not_organiser")
    assert try_to(ada, league, "/start") == (409, "too_few_entrants")
    assert bob.post(path(league, "/leave")) == bob.post(path(league, "/leave"))
    assert [row["player"] for row in read(ada, league)["standings"]] == [ada.name]
    for entrant in register(server, 2):
        entrant.post(path(league, "/join"))
    started = ada.post(path(league, "/start"), wait=PATIENCE)
    assert ada.post(path(league, "/start")) == ada.post(path(league, "/join")) == started
    assert try_to(bob, league, "/join") == (409, "already_started")
    for id in ("0" * 12, "no such id"):
        assert try_to(bob, {"id": id}, "/join") == (404, "tournament_not_found")


def test_a_block_between_organiser_and_player_refuses_the_join_and_one_between_entrants_stops_nothing(server, ada):
    blocked, blocking, *entrants = register(server, 5)
    for one, other in ((ada, blocked), (blocking, ada), *combinations(entrants, 2)):
        one.call("PUT", f"/v1/me/blocks/{other.name}")
    league = create(ada, entrants)
    assert try_to(blocked, league, "/join") == try_to(blocking, league, "/join") == (403, "blocked")
    assert ada.post(path(league, "/start"), wait=PATIENCE)["rounds"][0]["games"]


def test_bots_enter_only_where_the_organiser_allows_them(server, ada, bob):
    account = bob.post("/v1/players", {"name": f"bot-{secrets.token_hex(6)}", "bot": True})
    program = Client(server).with_token(account["token"])
    closed, mixed = create(ada), create(ada, [program], allow_bots=True, format="knockout", table_size=3)
    assert try_to(program, closed, "/join") == (403, "bots_not_allowed")
    assert try_to(ada, closed, "/join", {"level": "easy"}) == (403, "bots_not_allowed")
    assert try_to(bob, mixed, "/join", {"level": "easy"}) == (403, "not_organiser")
    for level in ("easy", "easy", "normal"):
        ada.post(path(mixed, "/join"), {"level": level})
    mixed = ada.post(path(mixed, "/start"), wait=PATIENCE)
    seeds = {row["bot"] or row["bot_account"]: row["seed"] for row in mixed["standings"]}
    assert (len(seeds), seeds["normal"] < seeds["easy"]) == (3, True)
    game = program.get(f"/v1/games/{mixed['rounds'][0]['games'][0]}")
    assert {seat["bot"] for seat in game["seats"]} == {"easy", "normal", None}
    ada.post(path(mixed, "/cancel"))


def test_a_private_tournament_is_for_its_people_and_those_with_its_key(server, ada, bob, stranger):
    entrants = register(server, 3)
    cup = create(ada, entrants, visibility="private")
    key = cup["key"]
    assert (cup["rated"], read(entrants[0], cup)["key"], read(bob, cup, key=key)["key"]) == (False, key, None)
    for route in ("", "/history", "/standings.csv"):
        for client, sent in ((stranger, None), (bob, None), (bob, "wrong ключ")):
            assert refusal(client.send("GET", path(cup, route), params={"key": sent})) == (404, "tournament_not_found")
        assert key not in stranger.send("GET", path(cup, route), params={"key": key}).text
        assert entrants[0].send("GET", path(cup, route)).ok
    for route in ("/join", "/leave", "/start", "/cancel"):
        assert try_to(bob, cup, route) == (404, "tournament_not_found")

    def listed(reader):
        queries = ({}, {"organiser": ada.name}, {"player": entrants[1].name})
        return [cup["id"] in [t["id"] for t in reader.get("/v1/tournaments", **query)["items"]] for query in queries]

    assert (listed(ada), listed(entrants[0])) == ([True] * 3, [True] * 3)
    bob.post(path(cup, "/join"), key=key)
    assert bob.post(path(cup, "/leave")) == bob.post(path(cup, "/leave"))
    assert (listed(bob), listed(stranger)) == ([False] * 3, [False] * 3)


def test_the_list_is_filtered_and_paged(ada, bob, stranger):
    def ids(**query):
        return [tournament["id"] for tournament in stranger.get("/v1/tournaments", **query)["items"]]

    first, second, third, bobs = create(ada, [bob]), create(ada), create(ada, [bob]), create(bob, [bob])
    ada.post(path(third, "/cancel"))
    assert ids(organiser=ada.name.upper()) == [third["id"], second["id"], first["id"]]
    assert ids(player=bob.id) == [bobs["id"], third["id"], first["id"]]
    assert ids(player=bob.name, organiser=ada.id, status="waiting") == [first["id"]]
    assert (ids(player=ada.name), third["id"] in ids(status="cancelled")) == ([], True)
    cursor = stranger.get("/v1/tournaments", organiser=ada.name, limit=2)["next"]
    last = stranger.get("/v1/tournaments", organiser=ada.name, limit=1, cursor=cursor)
    assert ([tournament["id"] for tournament in last["items"]], last["next"]) == ([first["id"]], None)
    assert refusal(stranger.send("GET", "/v1/tournaments?organiser=nobody at all")) == (404, "player_not_found")


def test_a_wait_ends_at_the_next_change_or_when_its_time_is_up(ada, bob, stranger):
    league = create(ada)
    assert read(stranger, league, wait=0.05, after=1)["seq"] == 1
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(read, stranger, league, wait=PATIENCE, after=1)
        bob.post(path(league, "/join"))
        assert waiting.result()["entrants"] == 1


def test_the_standings_download_with_every_name_as_text(server, ada, stranger):
    tag = secrets.token_hex(4)
    entrants = [Client(server).register(name) for name in (f"=1+1&{tag}", f'ボブ, "{tag}"', f"x{tag}")]
    league = decide_all(ada, start(ada, entrants, name='../"Cup"; é', format="knockout", table_size=3), entrants)
    response = stranger.send("GET", path(league, "/standings.csv"))
    assert response.headers["Content-Disposition"] == f"attachment; filename=standings-{league['id']}.csv"
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))
    assert (rows[0]["rank"], rows[0]["player"], rows[0]["points"]) == ("1", f"'=1+1&{tag}", "1")
    assert {row["player"] for row in rows[1:]} == {entrants[1].name, entrants[2].name}
    assert set(rows[0]) == set(league["standings"][0]) - {"player_id"}


@pytest.mark.parametrize("how", ["leave", "delete"])
def test_a_player_who_goes_resigns_and_loses_the_rest_as_walkovers(server, ada, how):
    *staying, leaver = entrants = register(server, 4)
    league = start(ada, entrants)
    (game,) = (table["game"] for table in open_tables(league) if leaver.id in str(table))
    if how == "leave":
        leaver.post(path(league, "/leave"))
    else:
        leaver.call("DELETE", "/v1/me")
    assert ada.read({"id": game})["result"]["reason"] == "resigned"
    league = decide_round(ada, read_when(ada, league, lambda found: len(open_tables(found)) == 1), staying)
    league = decide_all(ada, league, staying)
    last = league["standings"][-1]
    assert (last["entrant"], last["status"], last["losses"]) == (leaver.id, "withdrawn", 3)
    assert last["player"] == (leaver.name if how == "leave" else None)
    assert [row["points"] for row in league["standings"]] == [3, 2, 1, 0]


def test_an_organiser_who_goes_cancels_what_waits_and_what_runs_goes_on(server, ada, stranger):
    entrants = register(server, 3)
    waiting, running = create(ada, entrants), start(ada, entrants, format="knockout")
    ada.call("DELETE", "/v1/me")
    assert read(stranger, waiting)["cancelled_because"] == "organiser"
    ended = decide_all(stranger, running, entrants)
    assert (ended["organiser"], ended["winners"][0]["player"]) == (None, entrants[0].name)
