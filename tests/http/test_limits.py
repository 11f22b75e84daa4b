"""Each limit, set low, on a server behind one proxy. Two API processes share the counts."""

from itertools import count

import pytest

from tests.support.client import ME, OPEN, Client, refusal
from tests.support.processes import PATIENCE, Rftg, eventually, redis_server
from tests.support.streams import open_stream
from tests.support.tables import finished_table, replay_of

SETTINGS = {
    "RFTG_PROXIES": 1,
    "RFTG_REGISTRATION_KEY": "合言葉",
    "RFTG_MAX_REGISTRATIONS_PER_DAY": 3,
    "RFTG_MAX_REQUESTS_PER_MINUTE": 30,
    "RFTG_MAX_OPEN_GAMES": 2,
    "RFTG_MAX_GAMES_PER_DAY": 4,
    "RFTG_MAX_TOURNAMENTS": 1,
    "RFTG_MAX_TOURNAMENTS_PER_DAY": 2,
    "RFTG_MAX_IMPORTS_PER_DAY": 3,
    "RFTG_MAX_FORKS_PER_DAY": 1,
    "RFTG_MAX_ANALYSES_PER_DAY": 1,
    "RFTG_MAX_TOKENS": 2,
    "RFTG_MAX_HOOKS": 1,
    "RFTG_MAX_WAITS": 1,
    "RFTG_MAX_CHAT_PER_MINUTE": 2,
    "RFTG_MAX_CHAT_PER_GAME": 3,
}
numbers = count(1)


@pytest.fixture(scope="module")
def strict():
    """Run an API with low limits, and yield its URL. It has no workers, so that no hook is ever sent."""
    with redis_server() as redis, Rftg("api", "--port", 0, REDIS_URL=redis.url, **SETTINGS) as api:
        yield api.url


def register(url, forwarded_for, key="合言葉"):
    body = {"name": f"player {next(numbers)}", "registration_key": key}
    return Client(url).send("POST", "/v1/players", body, headers={"X-Forwarded-For": forwarded_for})


def with_token(url, token):
    client = Client(url).with_token(token)
    client.session.headers["Connection"] = "close"
    return client


@pytest.fixture
def new_player(strict):
    return lambda: with_token(strict, register(strict, f"127.1.0.{next(numbers)}").json()["token"])


def slowed(response, code="rate_limited"):
    return refusal(response) == (429, code) and int(response.headers["Retry-After"]) > 0


def test_registration_can_be_closed_behind_a_key(strict):
    assert (
        refusal(register(strict, "127.2.0.1", None))
        == refusal(register(strict, "127.2.0.1", "guess"))
        == (403, "registration_closed")
    )


def test_registrations_are_counted_by_the_address_that_the_proxy_saw(strict):
    assert all(register(strict, f"127.9.9.{claimed}, 127.3.0.1").ok for claimed in range(3))
    assert slowed(register(strict, "127.9.9.9, 127.3.0.1"))
    assert register(strict, "127.3.0.2").ok
    assert [register(strict, f"2001:db8::{host}").status_code for host in range(1, 5)] == [201, 201, 201, 429]


def test_requests_are_counted_by_token(strict, new_player):
    ada = new_player()
    phone = with_token(strict, ada.post("/v1/me/tokens")["token"])
    assert all(phone.send("GET", "/v1/me").ok for _ in range(30))
    assert slowed(phone.send("GET", "/v1/me"))
    assert refusal(ada.send("POST", "/v1/me/tokens")) == (422, "too_many_tokens")


def test_requests_with_a_bad_token_are_counted_by_address(strict):
    guesser = with_token(strict, "guess")
    answers = [guesser.send("GET", "/v1/me", headers={"X-Forwarded-For": "127.4.0.1"}) for _ in range(31)]
    assert [answer.status_code for answer in answers] == [401] * 30 + [429]


def test_open_games_and_games_a_day(new_player):
    ada, bob = new_player(), new_player()
    first, _ = ada.create(ME, OPEN), ada.create(OPEN, OPEN)
    assert refusal(ada.send("POST", "/v1/games", {"seats": [ME, OPEN]})) == (422, "too_many_games")
    assert ada.try_to(bob.create(ME, OPEN), "join") == (422, "too_many_games")
    ada.act(first, "cancel")
    for _ in range(2):
        ada.act(ada.create(ME, OPEN), "cancel")
    assert slowed(ada.send("POST", "/v1/games", {"seats": [ME, OPEN]}))


def test_hooks(new_player):
    ada = new_player()
    for url in ("http://127.0.0.1:1/", "http://[::1]:1/", "http://LOCALHOST.:1/"):
        assert refusal(ada.send("POST", "/v1/hooks", {"url": url})) == (422, "invalid_hook")
    ada.post("/v1/hooks", {"url": "https://hook.invalid/"})
    assert refusal(ada.send("POST", "/v1/hooks", {"url": "https://hook.invalid/"})) == (422, "too_many_hooks")


def test_waiting_connections(new_player):
    ada, bob = new_player(), new_player()
    game = ada.read(bob.join(ada.create(ME, OPEN)))
    path = f"/v1/games/{game['id']}"
    with open_stream(ada, f"{path}/events") as stream:
        assert stream.ok
        assert slowed(open_stream(ada, f"{path}/events"), "too_many_waits")
        assert ada.move(game, wait=PATIENCE)["you"]["sealed"]
        assert slowed(ada.send("GET", f"{path}?wait=1"), "too_many_waits")
        assert bob.read(game, wait=0.1, after=99)
        bob.act(game, "resign")
        assert b"resigned" in stream.content
    assert eventually(lambda: ada.send("GET", "/v1/me/turns?wait=0.1").ok)


def test_chat(new_player):
    ada, bob = new_player(), new_player()
    path = f"/v1/games/{bob.join(ada.create(ME, OPEN))['id']}/chat"
    assert all(ada.send("POST", path, {"text": text}).ok for text in "ab")
    assert slowed(ada.send("POST", path, {"text": "c"}))
    bob.post(path, {"text": "c"})
    assert refusal(bob.send("POST", path, {"text": "d"})) == (422, "chat_full")


def test_imports_and_forks(new_player):
    ada, first, second = new_player(), *(replay_of(finished_table(seed=seed)) for seed in (1, 2))
    game = ada.post("/v1/replays", first)
    assert ada.send("POST", "/v1/replays", first).status_code == 200
    assert refusal(ada.send("POST", "/v1/replays", second | {"entries": []})) == (422, "invalid_replay")
    # The duplicate and the invalid file have counted, and a file past the quota is not looked at.
    assert slowed(ada.send("POST", "/v1/replays", second))
    assert slowed(ada.send("POST", "/v1/replays", {"format": "none"}))
    fork = {"at": 9, "seats": [ME, OPEN]}
    ada.post(f"/v1/games/{game['id']}/forks", fork)
    assert slowed(ada.send("POST", f"/v1/games/{game['id']}/forks", fork))


def test_analyses(new_player):
    ada = new_player()
    first, second = (ada.act(ada.create(ME, {"kind": "bot"}), "resign") for _ in range(2))
    assert ada.act(first, "analysis") == ada.act(first, "analysis")
    assert slowed(ada.send("POST", f"/v1/games/{second['id']}/analysis"))


def test_tournaments_are_limited_at_once_and_by_the_day(new_player):
    ada, terms = new_player(), {"name": "Cup", "format": "knockout"}
    for _ in range(2):
        cup = ada.post("/v1/tournaments", terms)
        assert refusal(ada.send("POST", "/v1/tournaments", terms)) == (422, "too_many_tournaments")
        ada.post(f"/v1/tournaments/{cup['id']}/cancel")
    assert slowed(ada.send("POST", "/v1/tournaments", terms))
