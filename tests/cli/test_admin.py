"""`rftg admin`, beside the running server. It runs in this process, since a new one is slow to start."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from redis import Redis

from cli.main import rftg
from cli.private_redis import running_private_redis
from tests.support import tournaments
from tests.support.bot_accounts import bot_account
from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.imports import resigned_replay
from tests.support.processes import PATIENCE, eventually, run_rftg
from tests.support.streams import entries_of, open_stream


@pytest.fixture
def admin(server, data_dir, monkeypatch):
    """Return a function that runs a command, checks its exit status and returns what it printed."""
    monkeypatch.setattr("cli.startup.start_logging", lambda level: None)

    def run(command, *arguments, status=0, **settings):
        line = ["admin", command, "--data-dir", str(data_dir), *map(str, arguments)]
        result = CliRunner().invoke(rftg, line, env={"REDIS_URL": None, **settings}, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def leaders(client):
    ids, query = [], {}
    while True:
        page = client.get("/v1/leaderboard", **query)
        ids += [leader["id"] for leader in page["items"]]
        if not page["next"]:
            return ids
        query = {"cursor": page["next"]}


def play_rated(winner, loser):
    game = winner.create(ME, invite(loser))
    loser.move(loser.join(game))
    winner.move(winner.read(game))
    return loser.act(game, "resign")


def signed_in(server, output):
    return Client(server).with_token(output.splitlines()[0].partition("/#/sign-in?token=")[2])


def test_a_player_is_found_shown_and_renamed(admin, data_dir, ada, bob, duel, receiver):
    ada.post("/v1/me/tokens", {"label": "\x1b[2Jphone\nbanned \u202e"})
    ada.post("/v1/hooks", {"url": f"{receiver.url}/secret-path", "events": ["invited"]})
    found = run_rftg("admin", "find", ada.name[-8:].upper(), "--data-dir", data_dir).stdout
    assert [line.split()[::3] for line in found.splitlines()[1:]] == [[ada.id, ada.name]]
    assert "more match" in admin("find", "player-", "--limit", 1)
    shown = admin("show", ada.name)
    assert duel["id"] in shown
    assert r"\x1b[2Jphone\nbanned \u202e" in shown
    assert "127.0.0.1" in shown
    assert "secret-path" not in shown

    assert "is taken" in admin("rename", ada.id, bob.name, status=1)
    assert "U+001B" in admin("rename", ada.id, "a\x1bb", status=1)
    for name in [f"名前 {secrets.token_hex(4)}" for _ in range(4)]:
        assert name in admin("rename", ada.id, name)
        assert name in bob.send("GET", f"/v1/games/{duel['id']}").content.decode()
    assert name in admin("find", ada.name)
    assert name in admin("find", ada.id)


@pytest.mark.parametrize(
    "command", ["find", "show", "ban", "unban", "sign-in-link", "chat", "remove-import", "end-game"]
)
def test_what_is_not_there_is_named_safely(admin, command):
    assert r"no\x1bbody" in admin(command, "no\x1bbody", status=1)
    assert "encoding" in admin(command, "\udcff", status=2)


def test_a_ban_ends_all_that_a_player_has(admin, server, data_dir, stranger, ada, bob, receiver):
    body = {"name": f"pest {secrets.token_hex(4)}", "retry_secret": secrets.token_hex(16)}
    account = stranger.post("/v1/players", body)
    pest = Client(server).with_token(account["token"])
    pest.id, pest.name = account["id"], account["name"]
    finished = play_rated(pest, ada)
    eventually(lambda: pest.id in leaders(ada))
    spare = Client(server).with_token(pest.post("/v1/me/tokens")["token"])
    pest.post("/v1/hooks", {"url": receiver.url, "events": ["invited"]})
    running, seated = pest.join(ada.create(ME, OPEN)), pest.join(ada.create(ME, OPEN, OPEN))
    own, invited, watched = pest.create(ME, invite(bob)), ada.create(ME, invite(pest)), bob.create(ME, OPEN)
    ticket = pest.act(watched, "tickets")["url"]
    stream = entries_of(open_stream(stranger, ticket))
    next(stream)
    with ThreadPoolExecutor(1) as pool, Redis.from_url(running_private_redis(data_dir)) as redis:
        wait = pool.submit(spare.send, "GET", f"/v1/games/{watched['id']}?after=1&wait={PATIENCE}")
        eventually(lambda: redis.zcard(f"rftg:held:waits:{pest.id}") == 2)
        assert "out of 4 games" in admin("ban", pest.name, "--reason", "spam")
        assert refusal(wait.result()) == (401, "unauthenticated")
        assert list(stream) == []

    assert {client.send("GET", "/v1/me").status_code for client in (pest, spare)} == {401}
    assert stranger.send("GET", ticket).status_code == 401
    assert refusal(stranger.send("POST", "/v1/players", body)) == (409, "name_taken")
    statuses = [ada.read(game)["status"] for game in (running, seated, own, invited)]
    assert statuses == ["finished", "waiting", "cancelled", "cancelled"]
    assert pest.id not in [seat["player_id"] for seat in ada.read(seated)["seats"]]
    assert bob.get("/v1/me/turns")["items"] == []
    assert ada.send("POST", "/v1/games", {"seats": [ME, invite(pest)]}).json()["reason"] == "banned"
    assert ada.try_to(finished, "rematch") == (422, "unknown_player")
    eventually(lambda: ada.get(f"/v1/careers/{pest.id}")["results"]["games"] == 2)
    assert pest.id not in leaders(ada)
    assert "out of 0 games" in admin("ban", pest.id)
    assert "spam" in admin("show", pest.id)
    assert "banned" in admin("find", pest.id)
    assert "is banned" in admin("sign-in-link", pest.id, status=1)

    assert "Lifted" in admin("unban", pest.id)
    assert "not banned" in admin("unban", pest.id)
    assert pest.id in leaders(ada)
    assert pest.send("GET", "/v1/me").status_code == 401
    back = signed_in(server, admin("sign-in-link", pest.id))
    assert back.get("/v1/hooks")["items"] == []
    assert back.join(ada.create(ME, invite(pest)))["status"] == "playing"


def test_a_sign_in_link_works_at_the_limit_on_tokens_and_can_revoke_the_others(admin, server, ada):
    while ada.send("POST", "/v1/me/tokens").ok:
        pass
    assert "--url" in admin("sign-in-link", ada.name, "--url", "race.example", status=2)
    output = admin("sign-in-link", ada.name, RFTG_PUBLIC_URL="https://race.example/")
    assert output.startswith("https://race.example/#/sign-in?token=rftg_")
    assert "revoke the token “from the operator”" in output
    first = signed_in(server, output)
    assert first.get("/v1/me") == ada.get("/v1/me")
    assert len(ada.get("/v1/me/tokens")["items"]) == 21

    output = admin("sign-in-link", ada.name, "--url", server, "--revoke-others")
    assert output.startswith(server)
    assert [token["label"] for token in signed_in(server, output).get("/v1/me/tokens")["items"]] == [
        "from the operator"
    ]
    assert {client.send("GET", "/v1/me").status_code for client in (ada, first)} == {401}


def test_a_bot_account_is_marked(admin, server):
    hal = bot_account(server)
    game = hal.create(ME, OPEN)["id"]
    hal.post(f"/v1/games/{game}/chat", {"text": "beep"})
    assert admin("find", hal.name).endswith(f"{hal.name} (bot)\n")
    assert "bot account" in admin("show", hal.name)
    assert f"“{hal.name}” (bot): beep" in admin("chat", game)
    assert f"“{hal.name}” (bot)" in admin("ban", hal.name)


def test_a_message_is_listed_and_removed(admin, ada, bob, duel):
    game, path = duel["id"], f"/v1/games/{duel['id']}/chat"
    assert "no messages" in admin("chat", game)
    for text in ("hello", "rude\n   3  forged \u202e", "bye"):
        ada.post(path, {"text": text})
    lines = admin("chat", game).splitlines()
    assert len(lines) == 3
    assert lines[1].endswith(rf"“{ada.name}”: rude\n   3  forged \u202e")
    assert "rude" in admin("remove-message", game, 2)
    assert [(message["number"], message["text"]) for message in bob.get(path)["items"]] == [(1, "hello"), (3, "bye")]
    assert "rude" not in admin("chat", game)
    for number in (2, 4):
        assert f"no message {number}" in admin("remove-message", game, number, status=1)


def test_an_import_is_removed_for_all_who_keep_it(admin, ada, bob, duel):
    replay = resigned_replay()
    (game,) = {player.post("/v1/replays", replay)["id"] for player in (ada, bob)}
    assert game in admin("show", bob.id)
    admin("remove-import", game)
    assert refusal(ada.send("GET", f"/v1/games/{game}")) == (404, "game_not_found")
    assert ada.get("/v1/me/imports")["items"] == bob.get("/v1/me/imports")["items"] == []
    assert "import" in admin("remove-import", duel["id"], status=1)
    assert ada.read(duel)["status"] == "playing"


def test_a_game_is_ended_with_no_winner(admin, ada, bob, duel):
    ada.move(duel)
    for game in (duel, duel, ada.create(ME, invite(bob))):
        assert "is cancelled" in admin("end-game", game["id"])
        assert bob.read(game)["status"] == "cancelled"
        assert bob.entries(game)[-1]["reason"] == "operator"
    assert bob.get("/v1/me/turns")["items"] == []
    assert bob.get("/v1/me")["rating"]["games"] == 0
    assert "already finished" in admin("end-game", ada.act(ada.create(ME, bot()), "resign")["id"], status=1)


def test_a_tournament_is_taken_down(admin, server, ada, stranger):
    league = tournaments.start(ada, tournaments.register(server, 4), name="Abuse")
    awarded, running = league["rounds"][0]["games"]
    ada.post(tournaments.path(league, "/awards"), {"game": awarded, "winners": [], "reason": "More Abuse"})
    assert f"tournament   {league['id']}" in admin("show", ada.name)
    for _ in range(2):
        assert "is cancelled" in admin("take-down", league["id"])
    assert tournaments.read(stranger, league)["cancelled_because"] == "operator"
    for route in (*(tournaments.path(league, end) for end in ("", "/history")), f"/v1/tournaments?organiser={ada.id}"):
        text = stranger.send("GET", route).text
        assert ("Abuse" in text, f"Tournament {league['id']}" in text) == (False, True)
    assert stranger.read({"id": running}, wait=PATIENCE)["status"] == "cancelled"
    assert "There is no tournament" in admin("take-down", running, status=1)
