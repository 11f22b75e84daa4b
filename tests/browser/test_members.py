"""A server for members alone, and what its operator does."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from cli.main import rftg
from tests.browser.accessibility import expect_accessible
from tests.browser.losing import excuse_failed_requests
from tests.browser.playing import LAPTOP, new_name, press
from tests.support.processes import Rftg, redis_server


@pytest.fixture(scope="module")
def club_redis():
    with redis_server() as redis:
        yield redis.url


@pytest.fixture(scope="module")
def server(club_redis):
    """Run an API for members. No test here needs a worker."""
    with Rftg("api", "--port", 0, REDIS_URL=club_redis, RFTG_MEMBERS_ONLY="true", RFTG_API_PROCESSES=1) as club:
        yield club.url


@pytest.fixture
def admin(club_redis, monkeypatch):
    monkeypatch.setattr("cli.startup.start_logging", lambda level: None)

    def run(*arguments):
        result = CliRunner().invoke(rftg, ["admin", *arguments], env={"REDIS_URL": club_redis})
        assert result.exit_code == 0, result.output
        return result.output

    return run


def test_a_stranger_registers_and_is_at_the_replay_that_they_came_for(server, ada, duel, visit, errors):
    ada.act(duel, "resign")
    page = visit(f"{server}/#/sign-in", **LAPTOP)
    for place, route in (("", "leaderboard"), (f"players/{ada.id}", "careers"), (f"replays/{duel['id']}", duel["id"])):
        with page.expect_request(re.compile(f"/v1/.*{route}")):
            page.goto(f"{server}/#/{place}")
        expect(page.get_by_role("heading", name="For members only")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
    expect_accessible(page)
    page.get_by_label("Your name").fill(new_name())
    press(page, "Register")
    press(page, "Download")
    with page.expect_download() as download:
        page.get_by_role("dialog").locator(".primary").click()
    assert json.loads(download.value.path().read_text("utf-8")) == ada.replay(duel)
    excuse_failed_requests(errors)


def test_the_operators_link_leads_back_to_a_game_that_the_operator_then_ends(
    server, ada, bob, duel, admin, visit, errors
):
    for text in ("hello", "an insult", "sorry"):
        bob.post(f"/v1/games/{duel['id']}/chat", {"text": text})
    admin("remove-message", duel["id"], "2")
    page = visit(f"{server}/#/games/{duel['id']}", **LAPTOP)
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    expect(page.get_by_text("ask whoever runs this server")).to_be_visible()
    page.goto(admin("sign-in-link", ada.name, "--url", server).splitlines()[0])
    press(page, f"Continue as {ada.name}")
    expect(page.locator(".messages span")).to_have_text(["hello", "sorry"])
    excuse_failed_requests(errors)

    admin("end-game", duel["id"])
    expect(page.locator(".result")).to_contain_text("The server's operator ended it.")
    page.get_by_role("link", name="Lobby").click()
    expect(page.locator("[data-shelf=cancellations]")).to_contain_text("The server's operator ended it.")
