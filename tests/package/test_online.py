"""`rftg bot`, and the loop that it runs, against a real server."""

import json
import secrets
from contextlib import ExitStack

import pytest
from click import ClickException
from click.testing import CliRunner

import rftg
from cli.bot_accounts import KeptAccount
from cli.main import rftg as command
from cli.private_redis import running_private_redis
from rftg import online
from tests.support.client import ME, Client, bot, invite
from tests.support.front import Answer, front_of, lose
from tests.support.processes import PATIENCE, ROOT, Rftg, eventually, free_port

MYBOT = """
import rftg
play = rftg.bot("easy", seed=1)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Work in a folder that holds mybot.py, and that is the user's home too."""
    (tmp_path / "mybot.py").write_text(MYBOT)
    monkeypatch.chdir(tmp_path)
    for name, value in {"HOME": tmp_path, "XDG_CONFIG_HOME": tmp_path, "PYTHONPATH": ROOT}.items():
        monkeypatch.setenv(name, str(value))
    return tmp_path


@pytest.fixture
def clock(monkeypatch):
    """Give the loop a clock that only its pauses move."""
    pauses = []
    monkeypatch.setattr(online, "sleep", pauses.append)
    monkeypatch.setattr(online, "monotonic", lambda: sum(pauses))
    return pauses


def says(process, text):
    def said():
        has_ended = process.process.poll() is not None
        assert text in process.output or not has_ended, process.output
        return text in process.output

    eventually(said)


def test_a_bot_registers_plays_through_a_restart_and_ends_when_its_token_is_revoked(server, data_dir, home, ada):
    port, name = free_port(), f"bot/{secrets.token_hex(4)}"
    settings = {"REDIS_URL": running_private_redis(data_dir), "RFTG_API_PROCESSES": 1}
    arguments = ("bot", "mybot:play", "--name", name, "--url", f"http://127.0.0.1:{port}")
    with ExitStack() as running:
        api = running.enter_context(Rftg("api", "--port", port, **settings))
        process = running.enter_context(Rftg(*arguments))
        says(process, f"{name} is online")
        (file,) = home.rglob("bots/*")
        token = json.loads(file.read_text())["token"]
        assert file.stat().st_mode & 0o777 == 0o600
        assert rftg.Client(server).player(name)["bot_account"]

        guest = {"kind": "invite", "player": name}
        games = [ada.create(ME, guest) for _ in range(2)]
        for game in games:
            ada.play(game, until=lambda game: game["round"] == 1)
        api.stop()
        says(process, "Trying again")
        running.enter_context(Rftg("api", "--port", port, **settings))
        for game in games:
            assert ada.play(game, until=lambda game: game["round"] == 2)["round"] == 2

        owner = Client(server).with_token(token)
        (used,) = owner.get("/v1/me/tokens")["items"]
        owner.post("/v1/me/tokens", {"label": "another"})
        owner.call("DELETE", f"/v1/me/tokens/{used['id']}")
        ada.create(ME, guest)  # ends the bot's wait for its inbox
        says(process, "refuses the token: it was revoked")
        assert process.process.wait() == 1
        assert "answers again" in process.output
        assert process.output.count("accepted an invitation") == 2
        assert not any(text in process.output for text in (token, "Traceback"))


def test_a_signal_stops_even_a_bot_that_catches_everything(server, home, ada, duel):
    (home / "greedy.py").write_text(
        "import signal, mybot\n"
        "def play(view):\n"
        "    try: signal.raise_signal(signal.SIGTERM)\n"
        "    except BaseException: return mybot.play(view)\n"
    )
    with Rftg("bot", "greedy:play", RFTG_URL=server, RFTG_TOKEN=ada.token) as process:
        says(process, "Stopped.")
        assert process.process.wait() == 0
        assert f"{ada.name} is not a bot account" in process.output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["normal"], "Give --name NAME"),
        (["normal", "--name", "a", "--token", "b"], "not both"),
        (["mybot.py", "--name", "a"], "such as mybot:play"),
        (["normal", "--name", "a", "--url", "localhost:8000"], "URL must look like"),
    ],
)
def test_a_wrong_command_line_says_what_to_do(home, arguments, cause):
    result = CliRunner().invoke(command, ["bot", *arguments], env={"RFTG_TOKEN": None})
    assert (result.exit_code, cause in result.output) == (2, True), result.output


def test_a_registration_that_is_cut_short_keeps_the_name(server, home, ada):
    name = f"bot-{secrets.token_hex(4)}"
    with front_of(server) as front:
        front.spoil("POST /v1/players", lose)
        with pytest.raises(rftg.Unreachable):
            KeptAccount(server, name).token(rftg.Client(front.url, retry_for=0), None)
    id = ada.get(f"/v1/players/{name}")["id"]
    assert rftg.Client(server, KeptAccount(server, name).token(rftg.Client(server), None)).me()["id"] == id
    with front_of(server) as front:
        assert KeptAccount(server, name).token(rftg.Client(front.url), None)
        assert not front.requests
    with pytest.raises(ClickException, match="Choose another --name"):
        KeptAccount(server, ada.name).token(rftg.Client(server), None)


def test_many_games_share_one_connection_and_get_a_move_each(server, ada, bob, monkeypatch, caplog):
    caplog.set_level("INFO", "rftg")
    monkeypatch.setattr(online, "PAGE", 5)
    games = [bob.create(invite(ada), bot()) for _ in range(4)] + [ada.create(ME, bot()) for _ in range(6)]
    easy, asked = rftg.bot("easy"), []
    with front_of(server) as front:
        client = rftg.Client(front.url, ada.token)
        running = online.OnlineBot(client, lambda view: asked.append(view["id"]) or easy(view))
        running.serve_inbox(0)
        assert asked[:6] == [game["id"] for game in games[4:]]
        eventually(lambda: running.serve_inbox(1) or all(asked.count(game["id"]) >= 2 for game in games))
        assert front.connections == 1
        for game in games:
            client.resign(game["id"])
        running.report_results()
        running.report_results()
    results = [message for message in caplog.messages if "is over" in message]
    assert [message.split()[1] for message in results] == [game["id"] for game in games]
    assert all(f"{ada.name} " in message and "(resigned), random " in message for message in results)


def test_turns_that_keep_coming_do_not_hold_up_an_invitation(server, ada, bob, monkeypatch):
    monkeypatch.setattr(online, "PAGE", 1)
    games, invited = [ada.create(ME, bot()) for _ in range(3)], bob.create(invite(ada), bot())
    client, easy, asked = rftg.Client(server, ada.token), rftg.bot("easy"), []

    def slow(view):
        eventually(lambda: all(ada.read({"id": id})["you"]["prompt"] for id in asked))
        asked.append(view["id"])
        assert len(asked) <= len(games)
        return easy(view)

    online.OnlineBot(client, slow).serve_inbox(0)
    assert asked == [game["id"] for game in games]
    assert ada.read(invited)["status"] == "playing"


def test_a_failing_bot_is_reported_and_neither_stops_other_games_nor_spins(server, ada, clock, caplog):
    raising, exiting, illegal, good = (ada.create(ME, bot()) for _ in range(4))
    easy, asked, is_mended = rftg.bot("easy"), [], False

    def faulty(view):
        asked.append(view["id"])
        if is_mended or view["id"] == good["id"]:
            return easy(view)
        if view["id"] == illegal["id"]:
            return easy(view) | {"option": "win"}
        raise KeyError("tableu") if view["id"] == raising["id"] else SystemExit(3)

    running = online.OnlineBot(rftg.Client(server, ada.token), faulty)
    eventually(lambda: running.serve_inbox(0.05) or asked.count(good["id"]) >= 3)
    ada.act(good, "resign")
    assert [asked.count(game["id"]) for game in (raising, exiting, illegal)] == [1, 1, 1]
    for game, cause in ((raising, "The bot raised KeyError('tableu')"), (illegal, "The bot's move is illegal")):
        assert f"Game {game['id']}, prompt {game['you']['prompt']['id']}: {cause}" in caplog.text
    assert ", in faulty" in caplog.text

    clock.append(10)
    running.serve_inbox(0)
    assert caplog.text.count("Next try in 20 s") == 3
    running.serve_inbox(0)
    assert running.idle_version == ada.get("/v1/me/turns")["version"]
    clock.append(20)
    is_mended = True
    running.serve_inbox(0)
    assert all(ada.read(game)["seats"][0]["moved"] for game in (raising, exiting, illegal))


def test_an_outage_longer_than_the_retries_is_outlasted_and_a_refused_invitation_is_declined(server, ada, bob, clock):
    game = bob.create(ME, invite(ada))
    full = json.dumps({"status": 422, "code": "too_many_games", "detail": "The limit is 500 open games."}).encode()
    with front_of(server) as front:
        front.spoil("/turns", lose, Answer(500), Answer(429, (("Retry-After", "40"),)))
        front.spoil("/join", Answer(422, body=full))
        client = rftg.Client(front.url, ada.token, retry_for=0)
        online.OnlineBot(client, rftg.bot("easy"), lambda: not front.faults).run()
    assert clock == [5, 5, 40]
    assert bob.read(game)["cancelled_because"] == "declined"


def test_a_bot_plays_its_games_in_a_tournament_that_a_client_runs(server, ada, bob):
    robot, organiser, rival = rftg.Client(server), rftg.Client(server, ada.token), rftg.Client(server, bob.token)
    account = robot.register(f"bot-{secrets.token_hex(4)}", bot=True)
    cup = organiser.create_tournament("Cup", "knockout", table_size=3, visibility="private", allow_bots=True)
    for client in (robot, organiser, rival):
        client.join_tournament(cup["id"], cup["key"])
    (game,) = organiser.start_tournament(cup["id"], wait=PATIENCE)["rounds"][0]["games"]
    assert [one["id"] for one in robot.tournaments(player=account["id"])] == [cup["id"]]

    online.OnlineBot(robot, rftg.bot("easy")).serve_inbox(0)

    assert [seat["player_id"] for seat in robot.view(game)["seats"] if seat["moved"]] == [account["id"]]
    for client in (organiser, rival):
        client.leave_tournament(cup["id"])
    eventually(lambda: robot.view(game)["you"]["can_claim"])
    robot.request("POST", "/v1/games/{id}/claim", id=game)
    winners = eventually(lambda: robot.tournament(cup["id"])["winners"])
    assert [who["player_id"] for who in winners] == [account["id"]]
