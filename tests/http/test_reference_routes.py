"""The routes that describe the game and the API."""

import json
import re

import pytest
from openapi_spec_validator import validate

from api.problems import CODES
from bots.levels import BOTS
from engine.cards.expansions import EXPANSIONS
from engine.table.lobby import BOT_LEVELS
from tests.support.client import ME, bot
from tests.support.contract import SPEC, check_shape
from tests.support.processes import ROOT


def cards(client, **options):
    return {card["id"]: card for card in client.get("/v1/cards", **options)["items"]}


def test_cards_follow_the_options(stranger, duel):
    usual, original = cards(stranger), cards(stranger, revised_cards="false")
    assert (len(usual), sum(card["copies"] for card in usual.values())) == (95, 114)
    assert len(cards(stranger, new_worlds="true")) == 101
    assert sum(usual[id] != original[id] for id in usual) == 5
    assert cards(stranger, **duel["options"]) == usual


def test_a_card_has_structured_powers_with_their_text(stranger):
    card = cards(stranger)["gem-world"]
    assert (card["cost"], card["vp"], card["kind"], card["goods"]) == (2, 1, "novelty", "production")
    text = "When this world produces, draw 1 card."
    (power,) = card["powers"]
    parts = power.pop("parts")
    assert power == {"type": "draw_if_produced", "phase": "produce", "cards": 1, "prestige": 0, "text": text}
    assert (parts["when"], parts["gain"]["cards"], parts["this_world"], parts["price"]) == (
        "good_placed",
        1,
        True,
        None,
    )


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_an_expansions_cards_are_those_of_its_deck(ada, expansion):
    game = ada.act(ada.create(ME, bot(), options={"expansion": expansion}), "resign")
    started = ada.replay(game)["entries"][1]["events"][0]
    assert {id: card["copies"] for id, card in cards(ada, **game["options"]).items()} == started["deck"]


@pytest.mark.parametrize("null", ["none", "None", "null", ""])
def test_a_base_games_options_can_be_sent_back_however_a_library_writes_null(stranger, duel, null):
    assert cards(stranger, **duel["options"] | {"expansion": null}) == cards(stranger)


def test_goals_are_listed_by_expansion_in_the_readers_language(stranger):
    def goals(language="en", **query):
        return stranger.send("GET", "/v1/goals", params=query, headers={"Accept-Language": language}).json()["items"]

    assert [len(goals(expansion=expansion)) for expansion in ("none", *EXPANSIONS)] == [0, 10, 15, 20, 0, 0]
    assert {(goal["type"], goal["vp"]) for goal in goals()} == {("first", 3), ("most", 5)}
    assert len(goals()) == 20
    assert all(english["text"] != japanese["text"] for english, japanese in zip(goals(), goals("ja"), strict=True))


def test_the_probes(stranger):
    assert stranger.get("/healthz") == stranger.get("/readyz") == {"status": "ok"}


def test_the_served_spec_is_the_one_in_the_repository_and_is_valid(stranger):
    assert stranger.session.get(f"{stranger.url}/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    validate(SPEC)


def test_the_specs_examples_fit_their_schemas():
    bodies = [op["requestBody"] for path in SPEC["paths"].values() for op in path.values() if "requestBody" in op]
    for body in bodies:
        content = body["content"]["application/json"]
        assert "examples" in content or content["schema"]["$ref"].endswith("/Replay")
        for example in content.get("examples", {}).values():
            check_shape(content["schema"]["$ref"].rpartition("/")[2], example["value"])


def test_the_specs_examples_name_no_real_host():
    """Whoever tries an example hook makes the server call it."""
    examples = json.dumps([SPEC["paths"], SPEC["components"]])
    hosts = set(re.findall(r'"https?://([^/"]+)', examples))
    assert hosts
    assert [host for host in hosts if not host.endswith(".invalid")] == []


def test_the_interactive_docs_load_nothing_from_elsewhere(stranger):
    page = stranger.session.get(f"{stranger.url}/docs", allow_redirects=False)
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert "/openapi.yaml" in page.text
    assert any(asset.endswith(".js") for asset in assets)
    for asset in assets:
        assert re.match(r"/\w", asset)
        assert stranger.session.get(stranger.url + asset).status_code == 200


def test_the_manual_lists_every_error_code():
    manual = (ROOT / "docs/errors.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d{3}) \| `(\w+)` \|", manual, re.MULTILINE)
    assert {code: int(status) for status, code in rows} == {code: status for code, (status, _) in CODES.items()}


def test_every_level_that_the_api_takes_has_a_bot():
    assert set(BOT_LEVELS) == set(BOTS)
