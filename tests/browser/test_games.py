import re

from playwright.sync_api import expect

from tests.browser.playing import ASKED, PHONE, answer, expect_scores, fits_the_screen, game_of, new_name, press, tap
from tests.support.client import ME, OPEN, Client, bot
from tests.support.processes import eventually, serve

SEED = "02" * 32
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_newcomer_is_playing_after_one_click(server, stranger, visit):
    page = visit(server)
    page.get_by_label("Your name").fill(new_name())
    page.get_by_label("Opponent").select_option("normal")
    press(page, "Play a bot")
    expect(page).to_have_title(re.compile("Your turn"))
    assert [seat["bot"] for seat in stranger.read(game_of(page))["seats"]] == [None, "normal"]


def test_a_whole_game_is_played_against_a_bot(server, ada, visit):
    game = ada.create(ME, bot("normal"), seed=SEED)
    page = visit(f"{server}/#/games/{game['id']}", ada)
    while answer(page):
        pass
    game = ada.read(game)
    assert game["result"]["reason"] in ("tableau", "pool")
    expect_scores(page, game)
    expect(page).to_have_title(re.compile("Game over"))
    expect(page.locator(".supply .points")).to_have_text(str(max(game["pool"], 0)))


def test_two_people_play_through_a_private_invitation(server, ada, visit):
    host = visit(server, ada)
    press(host, "New game…")
    for option in ("Advanced game", "New Worlds", "Private"):
        host.get_by_role("checkbox", name=re.compile(f"^{option}")).check()
    press(host, "Create game")
    guest = visit(host.get_by_label("Invitation link").input_value(), locale="ja", **PHONE)
    press(guest, "参加する")
    guest.get_by_label("あなたの名前").fill(name := f"<img src=x>{new_name()}")
    press(guest, "続ける")

    expect(host.locator(".seat h2 bdi")).to_have_text([ada.name, name])
    guest.get_by_label("メッセージ").fill(greeting := "<script>alert(1)</script> &amp; <b>よろしく</b>")
    press(guest, "送信")
    expect(host.locator(".messages p")).to_have_text(f"{name} {greeting}")
    assert host.locator("main :is(img, script), .messages b").count() == 0

    assert [answer(host), answer(guest, tap)] == ["r0-setup-1"] * 2
    answer(host)
    expect(host.locator(".instruction")).to_have_text("Your sealed move: Explore +5 and Produce")
    press(host, "Change move")
    for index in range(2):
        host.locator(".action[data-phase=develop]").nth(index).click()
    press(host, "Confirm")
    expect(host.locator(".instruction")).to_have_text("Your sealed move: Develop and Develop")
    press(host, "Change move")
    answer(guest)
    expect(host.locator("#toast")).to_contain_text("your earlier move stands")
    expect(guest.locator(".seat[data-seat='0'] .tag[data-phase]")).to_have_text(["発展", "発展"])
    assert fits_the_screen(guest)

    press(host, "Resign")
    host.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(guest.locator(".result h2")).to_have_text("あなたの勝利です！")  # noqa: RUF001
    expect_scores(host, ada.read(game_of(host)))


def test_a_game_survives_a_restart_and_a_reload(tmp_path, visit, errors):
    with serve(tmp_path, RFTG_API_PROCESSES=1) as first:
        ada = Client(first.url).register()
        game = ada.play(ada.create(ME, bot(), seed=SEED), until=lambda game: game["round"] == 3)
        page = visit(f"{ada.url}/#/games/{game['id']}", ada)
        page.locator(ASKED).wait_for()
        assert errors == []
    expect(page.locator("#offline")).to_be_visible()
    made_offline = answer(page)
    with serve(tmp_path, port=ada.url.rpartition(":")[2], RFTG_API_PROCESSES=1):
        assert answer(page) != made_offline
        expect(page.locator("#offline")).to_be_hidden()
        asked = page.locator(ASKED).get_attribute("data-prompt")
        # The browser itself logs each request that finds no server.
        assert all("net::ERR_" in error or "status of 503" in error for error in errors)
        errors.clear()
        page.reload()
        expect(page.locator(".dock")).to_have_attribute("data-prompt", asked)
        assert made_offline in [entry["move"]["prompt"] for entry in ada.entries(game) if entry.get("seat") == 0]
        page.goto("about:blank")


def test_a_table_of_four_is_played_by_keyboard_alone(server, ada, visit):
    game = ada.create(ME, bot(), bot(), bot(), seed=SEED, options={"new_worlds": True})
    page = visit(f"{server}/#/games/{game['id']}", ada)

    def tab_to(page, control):
        target = control["key"]
        for _ in range(60):
            if page.evaluate("document.activeElement.dataset.key") == target:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    while not answer(page, tab_to).startswith("r2"):
        pass
    assert ada.read(game)["round"] >= 2
    assert page.evaluate("document.activeElement.closest('.dock') !== null")


def test_a_plan_is_played_and_the_log_marks_what_was_missed(server, ada, bob, visit):
    game = bob.join(ada.create(ME, OPEN, options={"first_game": True}))
    page = visit(f"{server}/#/games/{game['id']}", ada)
    press(page, "Plan ahead")
    press(page, "Place no development")
    expect(page.locator(".planned")).to_contain_text("Planned for Develop")
    press(page, "Close")
    page.locator(".action[data-phase=develop]").click()
    press(page, "Confirm")
    expect(page.get_by_role("button", name="Change move")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_text("Nothing waits for you.")).to_be_visible()

    bob.move(game, {"prompt": game["you"]["prompt"]["id"], "option": "settle"})
    eventually(lambda: any(entry.get("via") == "plan" for entry in ada.entries(game)))
    bob.move(bob.play(game, until=lambda game: game["phase"] == "develop"))
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".last-visit ~ .told").first).to_contain_text(f"{bob.name} chose Settle")

    page.locator(".since button").click()
    page.evaluate(SET_HIDDEN, True)
    bob.act(game, "resign")
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator(".last-visit ~ .told").first).to_contain_text(f"{bob.name} resigns")
