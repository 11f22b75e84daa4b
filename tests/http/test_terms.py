"""Titles, unrated games, ranges of ratings, short offers and claims."""

from datetime import datetime, timedelta

import pytest

from tests.support.client import ME, OPEN, Client, bot, invite, refusal

# Release 0.1 refuses to verify a replay whose first entry has any other.
RELEASED_FIELDS = {
    *("seq", "at", "type", "by", "creator_id", "format", "rules", "game", "seats", "options", "visibility", "clock"),
    *("rated", "rematch_of", "fork", "commitment", "seed", "seed_chosen", "events"),
}


def test_a_title_and_going_unrated_last_into_the_rematch_and_the_import(ada, bob):
    game = ada.create(ME, invite(bob), title=" <b>金曜</b> ", rated=False)
    (listed,) = bob.get("/v1/games", player=bob.name)["items"]
    assert (listed["title"], listed["rated"], listed["expires_at"]) == ("<b>金曜</b>", False, game["expires_at"])
    bob.act(bob.join(game), "resign")
    rematch = bob.act(game, "rematch")
    assert (rematch["title"], rematch["rated"]) == ("<b>金曜</b>", False)
    replay = ada.replay(game)
    replay["game"]["seats"][1].update(player="Abroad", invited="Abroad")
    imported = ada.post("/v1/replays", replay)
    assert (imported["imported"], imported["title"]) == (True, "<b>金曜</b>")
    assert ada.create(ME, OPEN, title=" \u200b")["title"] is None


@pytest.mark.parametrize(
    ("fields", "code", "named"),
    [
        ({"title": "x" * 61}, "invalid_request", "title"),
        ({"title": "two\nlines"}, "invalid_setup", "U+000A"),
        ({"title": "\u202eright to left"}, "invalid_setup", "U+202E"),
        ({"rated": True, "visibility": "private"}, "invalid_setup", "it is private"),
        ({"rated": True, "seed": "01" * 32}, "invalid_setup", "seed is chosen"),
        ({"rated": True, "seats": [ME, bot()]}, "invalid_setup", "a bot plays"),
        ({"rating_range": {}}, "invalid_setup", "`min`, `max` or both"),
        ({"rating_range": {"min": 2, "max": 1}}, "invalid_setup", "`min` above `max`"),
        ({"rating_range": {"min": 1e300}}, "invalid_request", "rating_range"),
        ({"rating_range": {"min": 1}, "seats": [ME, bot()]}, "invalid_setup", "open seats"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(ada, fields, code, named):
    response = ada.send("POST", "/v1/games", {"seats": [ME, OPEN]} | fields)
    assert (response.json()["code"], named in response.text) == (code, True)


def test_a_range_of_ratings_holds_for_open_seats_alone(ada, bob):
    game = ada.create(ME, invite(bob), OPEN, rating_range={"min": 7.5})
    assert game["rating_range"] == {"min": 7.5, "max": None}
    newcomer = Client(ada.url).register()
    response = newcomer.send("POST", f"/v1/games/{game['id']}/join")
    assert refusal(response) == (403, "rating_out_of_range")
    assert "7.5 or more, and yours is 0" in response.json()["detail"]
    assert bob.join(game)["you"]["seat"] == 1
    assert newcomer.try_to(ada.create(ME, OPEN, rating_range={"max": -1}), "join") == (403, "rating_out_of_range")
    assert newcomer.join(ada.create(ME, OPEN, rating_range={"min": 0, "max": 5}))["status"] == "playing"


def test_a_retry_finds_its_game_after_the_guest_has_changed_names(ada, bob):
    def create(**fields):
        return ada.send("POST", "/v1/games", {"seats": [ME, invite(bob)], **fields}, headers={"Idempotency-Key": "k"})

    game = create(title="One").json()
    bob.call("PATCH", "/v1/me", {"name": f"{bob.name}-2"})
    assert create(title="One").json()["id"] == game["id"]
    assert refusal(create())[1] == "idempotency_key_reused"


def test_a_rematch_with_a_short_clock_lapses_soon(ada, bob):
    game = ada.act(bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 5})), "resign")
    offer = ada.act(game, "rematch")
    stands = datetime.fromisoformat(offer["expires_at"]) - datetime.fromisoformat(offer["created_at"])
    assert stands == timedelta(minutes=10)
    assert [item["deadline"] for item in bob.get("/v1/me/turns")["items"]] == [offer["expires_at"]]


@pytest.mark.parametrize("seconds", [60, 86400])
def test_an_ordinary_rated_game_is_served_as_the_first_release_wrote_it(ada, bob, seconds):
    game = bob.act(bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": seconds})), "resign")
    replay = ada.replay(game)
    created = replay["entries"][0]
    assert (game["rating_rules"], replay["version"], created["format"], set(created)) == (2, 1, 1, RELEASED_FIELDS)
    assert set(ada.entries(game)[0]) - {"text"} == RELEASED_FIELDS
    for query in ({"player": ada.name}, {"player": ada.name, "include": "prompts"}):
        line = ada.send("GET", "/v1/replays", params=query, headers={"Accept": "application/x-ndjson"}).json()
        assert (line["version"], line["entries"]) == (1, replay["entries"])
    assert ada.post("/v1/replays", replay)["id"] == game["id"]


def test_the_last_player_claims_the_win(ada, bob):
    eve, game = Client(ada.url).register(), ada.create(ME, OPEN, OPEN)
    bob.join(game)
    eve.act(eve.join(game), "resign")
    assert (ada.read(game)["you"]["can_claim"], ada.try_to(game, "claim")) == (False, (409, "nothing_to_claim"))
    assert not bob.act(game, "resign")["you"]["can_claim"]
    assert (ada.read(game)["you"]["can_claim"], bob.try_to(game, "claim")) == (True, (409, "seat_given_up"))
    won = ada.act(game, "claim")
    assert [won["result"][name] for name in ("reason", "winners", "ranks")] == ["claimed", [0], [1, 2, 2]]
    assert [seat["left_order"] for seat in won["seats"]] == [None, 2, 1]
    assert (ada.act(game, "claim")["seq"], won["you"]["can_claim"]) == (won["seq"], False)
    assert ada.post("/v1/replays", ada.replay(game))["id"] == game["id"]
