"""A client made from the spec by openapi-python-client."""

import os
import random
import secrets
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import attrs
import pytest

from tests.contract.tournament_scenes import TournamentScene
from tests.support.contract import OPERATIONS
from tests.support.processes import PATIENCE, ROOT

PACKAGE = "rftg_client"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder, tools = tmp_path_factory.mktemp("client"), Path(sys.executable).parent
    command = [tools / "openapi-python-client", "generate", "--path", ROOT / "openapi.yaml", "--meta", "none"]
    done = subprocess.run(
        [*command, "--output-path", PACKAGE, "--fail-on-warning"],
        cwd=folder,
        env=os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"},  # It runs ruff.
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, f"Generating {PACKAGE}", "")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield import_module(PACKAGE)


@pytest.fixture
def models(generated):
    return import_module(f"{PACKAGE}.models")


def route(name):
    return import_module(f"{PACKAGE}.api.{name}").sync


def check_typed(value):
    """Check that the value holds no plain dict or `Unknown` class. The client falls back to those in silence."""
    assert not isinstance(value, dict)
    assert not type(value).__name__.startswith("Unknown"), value
    if isinstance(value, list):
        for item in value:
            check_typed(item)
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        extra = fields.pop("additional_properties")
        # A class with no fields is a map.
        assert not (fields and extra), value
        check_typed(list(fields.values()))


def test_it_has_every_operation(generated):
    modules = Path(generated.__file__).parent.glob("api/*/[a-z]*.py")
    assert {module.stem.replace("_", "") for module in modules} == {name.lower() for name in OPERATIONS}


@pytest.mark.parametrize(("expansion", "designs"), [(None, 101), ("brink-of-war", 196)])
def test_it_plays_a_whole_game_and_reads_its_log(generated, models, server, expansion, designs):
    def register():
        with generated.Client(server, httpx_args={"trust_env": False}) as nobody:
            player = route("players.create_player")(client=nobody, body=models.NewPlayer(secrets.token_hex(8)))
        return generated.AuthenticatedClient(
            server, player.token, timeout=PATIENCE + 10, httpx_args={"trust_env": False}
        )

    def answer(prompt):
        option = rng.choice([option for option in prompt.options if getattr(option, "card", None)] or prompt.options)
        pick = rng.sample(option.pick.from_, option.pick.min_) if option.pick else []
        return models.NewMove(prompt.id, option.id, pick)

    rng, kinds, read = random.Random(0), set(), route("games.get_game")
    with register() as ada, register() as bob:
        seats = [models.MySeat(models.MySeatKind.ME), models.OpenSeat(models.OpenSeatKind.OPEN)]
        options = models.NewOptions.from_dict({"expansion": expansion, "takeovers": bool(expansion)})
        game = route("lobby.create_game")(client=ada, body=models.NewGame(seats, options=options, seed="02" * 32))
        game = route("lobby.join_game")(game.id, client=bob)
        while game.status is not models.GameStatus.FINISHED:
            if not (waiting := [seat.seat for seat in game.seats if seat.waiting]):
                game = read(game.id, client=ada, after=game.seq, wait=PATIENCE)
                continue
            player = (ada, bob)[waiting[0]]
            prompt = (game if game.you.seat == waiting[0] else read(game.id, client=player)).you.prompt
            kinds.add(prompt.kind)
            game = route("games.send_move")(game.id, client=player, body=answer(prompt))
            check_typed([prompt, game])
        entries = route("logs.list_events")(game.id, client=bob).items
        replay = route("replays.get_replay")(game.id, client=bob, include=models.GetReplayInclude.PROMPTS)
        cards = route("catalogue.list_cards")(
            client=bob, new_worlds=True, expansion=models.ListCardsExpansion(expansion or "none")
        ).items
        goals = route("catalogue.list_goals")(client=bob).items
        problem = route("lobby.cancel_game")(game.id, client=bob)

    check_typed([entries, replay, cards, goals, problem])
    assert kinds >= {"setup", "action", "explore", "develop", "settle", "consume"}
    assert isinstance(game.result.reason, models.EndReason)
    assert expansion or game.result.reason is models.EndReason.TABLEAU
    assert [entry.seq for entry in entries] == [entry.seq for entry in replay.entries] == [*range(1, game.seq + 1)]
    assert (entries[-1].events[-1].scores, replay.result, replay.seed) == (game.result.scores, game.result, "02" * 32)
    assert (len(cards), problem.status, problem.code) == (designs, 403, "not_creator")


def test_it_reads_a_tournament_and_its_history(generated, models, server, backstage):
    scene = TournamentScene(server, backstage, "private", "finished")
    with generated.AuthenticatedClient(server, scene.owner.token, httpx_args={"trust_env": False}) as organiser:
        award = models.NewAward(scene.game_id, [scene.guest.name])
        tournament = route("rulings.award_game")(scene.id, client=organiser, body=award)
        history = route("tournaments.get_tournament_history")(scene.id, client=organiser).items
        listed = route("tournaments.list_tournaments")(client=organiser, organiser=scene.owner.id).items
        standings = route("tournaments.get_standings_csv")(scene.id, client=organiser)
        hook = route("hooks.create_hook")(
            client=organiser, body=models.NewHook("http://a.invalid/", tournament=scene.id)
        )

    check_typed([tournament, history, listed, hook])
    assert tournament.rounds[0].tables[0].outcome is models.TableOutcome.AWARDED
    assert [winner.player for winner in listed[0].winners] == [scene.guest.name]
    assert (history[-1].type_, hook.events[0]) == (models.HistoryType.AWARDED, models.NoticeType.PAIRINGS)
    assert scene.guest.name in standings.splitlines()[1]


def test_it_reads_the_answers_of_a_later_server(models, ada, duel):
    prompt = duel["you"]["prompt"] | {"kind": "invasion"}
    seats = [seat | {"actions": ["settle", "repair"], "bot": "expert"} for seat in duel["seats"]]
    later = {"phase": "invasion", "waves": 3, "seats": seats, "you": duel["you"] | {"prompt": prompt}}
    game = models.Game.from_dict(duel | later)
    assert (game.phase, game["waves"], game.seats[0].actions) == ("invasion", 3, [models.Action.SETTLE, "repair"])
    assert game.you.prompt.options[0].pick.zone is models.PickZone.HAND

    first = ada.entries(duel)[0]
    entry = first | {"type": "paused", "by": "referee", "events": [{"type": "goal_met", "text": "A goal.", "vp": 5}]}
    known, unknown = models.EntryList.from_dict({"items": [first, entry], "next": None}).items
    assert (type(known), type(unknown)) == (models.CreatedEntry, models.UnknownEntry)
    assert (unknown.type_, unknown.by, unknown.events[0].text) == ("paused", "referee", "A goal.")

    novel = [{"type": "prestige", "phase": "search", "text": "Gain prestige."}]
    card = models.Card.from_dict(
        ada.get("/v1/cards")["items"][0] | {"kind": "xeno", "powers": novel, "end_bonus": novel}
    )
    assert (card.kind, card.powers[0].text, card.end_bonus[0].type_) == ("xeno", "Gain prestige.", "prestige")
