from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import ME, OPEN, Client, bot, refusal


def test_a_stranger_can_leave_a_table_ten_times_and_others_can_still_join(ada, bob, stranger):
    game = ada.create(ME, OPEN, OPEN)
    for action in ("join", "leave") * 10:
        bob.act(game, action)
    assert bob.try_to(game, "join") == (409, "too_many_seat_changes")
    assert stranger.register().join(game)["you"]["seat"] == 1


def test_a_game_starts_when_its_last_seat_is_taken(ada, bob):
    response = ada.send("POST", "/v1/games", {"seats": [OPEN, bot(), OPEN]})
    game = response.json()
    assert (response.status_code, response.headers["Location"]) == (201, f"/v1/games/{game['id']}")
    assert (game["status"], game["you"], game["seed_chosen"]) == ("waiting", None, False)
    usual = {"advanced": False, "revised_cards": True, "new_worlds": False, "first_game": False}
    assert game["options"] == usual | {"expansion": None, "goals": False, "takeovers": False}
    nothing_yet = {
        "hand": [],
        "saved": [],
        "explored": [],
        "start_worlds": [],
        "paid": [],
        "discards": [],
        "heading": [],
        "prompt": None,
        "sealed": None,
        "timeouts": 0,
        "practice": None,
        "can_claim": False,
    }
    assert bob.join(game)["you"] == {"seat": 0, **nothing_yet}
    assert bob.join(game)["seq"] == 2
    started = ada.join(game)
    assert (started["status"], started["you"]["seat"], started["pool"]) == ("playing", 2, 36)
    assert bob.join(game)["you"]["seat"] == 0


def test_of_those_who_race_for_the_last_seat_one_gets_it(server, ada):
    game = ada.create(ME, OPEN)
    rivals = [Client(server).register() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda rival: refusal(rival.send("POST", f"/v1/games/{game['id']}/join")), rivals)
    assert sorted(answers) == [(200, None)] + [(409, "no_open_seat")] * 5


def test_a_chosen_seed_gives_the_same_deal_and_is_marked(ada):
    first, second = (ada.create(ME, bot(), seed=seed) for seed in ("ab" * 32, "AB" * 32))
    assert first["you"]["hand"] == second["you"]["hand"]
    assert first["seed_chosen"]
    assert ada.create(ME, bot())["commitment"] != ada.create(ME, bot())["commitment"]


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({"seats": [ME, bot(), bot()], "options": {"advanced": True}}, "invalid_setup", "advanced game is for 2"),
        ({"seats": [ME, bot()], "options": {"first_game": True, "new_worlds": True}}, "invalid_setup", "new_worlds"),
        ({"seats": [ME, ME]}, "invalid_setup", "only one seat"),
        ({"seats": [ME]}, "invalid_request", "seats: A game has at least 2 seats"),
        ({"seats": [bot()] * 5}, "invalid_request", "seats: In the base game, a game has 2 to 4 seats, not 5"),
        ({}, "invalid_request", "seats: Missing"),
        ({"seats": [ME, bot("godlike")]}, "invalid_request", "seats.1.level: Must be one of: easy, casual"),
        ({"seats": [ME, {"kind": "ghost"}]}, "invalid_request", "seats.1.kind: Must be one of: me, bot, open, invite"),
        ({"seats": [ME, {"kind": ["bot"]}]}, "invalid_request", "seats.1.kind"),
        ({"seats": [ME, {}]}, "invalid_request", "seats.1.kind"),
        ({"seats": [ME, "bot"]}, "invalid_request", "seats.1"),
        ({"seats": [ME, None]}, "invalid_request", "seats.1"),
        ({"seats": [ME, OPEN | {"level": "easy"}]}, "invalid_request", "seats.1.level: Unknown field"),
        ({"seats": [ME, bot()], "options": {"advanced": 1}}, "invalid_request", "options.advanced"),
        ({"seats": [ME, bot()], "options": {"orbs": True}}, "invalid_request", "options.orbs: Unknown field"),
        ({"seats": [ME, bot()], "seed": "abc"}, "invalid_request", "seed: Must be 64 hex digits"),
        ({"seats": [ME, bot()], "seed": "a" * 64 + "\n"}, "invalid_request", "seed"),
        ({"seats": [ME, bot()], "visibility": "secret"}, "invalid_request", "visibility"),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_the_cause(ada, body, code, named):
    response = ada.send("POST", "/v1/games", body)
    assert refusal(response) == (422, code)
    assert named in response.json()["detail"]
