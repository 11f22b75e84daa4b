import ast
import re

from playwright.sync_api import expect

from api.problems import CODES
from tests.browser.locales import SCRIPTS, words
from tests.browser.losing import excuse_failed_requests
from tests.browser.playing import PHONE, press
from tests.support.processes import ROOT

# The classes of `Refusal` that bring their own code.
OWN_CODES = {"InvalidSetup": "invalid_setup", "InvalidReplay": "invalid_replay"}


def refusals():
    """Yield the key of the words for each refusal in the server's source, and the facts that it carries."""
    for file in (file for package in ("api", "service", "engine") for file in (ROOT / package).rglob("*.py")):
        source = file.read_text("utf-8")
        for call in ast.walk(ast.parse(source if "raise " in source else "")):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ("Refusal", "IllegalMove", *OWN_CODES):
                code = OWN_CODES.get(call.func.id) or getattr(call.args[0], "value", None)
                facts = {keyword.arg: keyword.value for keyword in call.keywords}
                if code in CODES:
                    yield f"error.{code}.{facts['reason'].value}" if "reason" in facts else f"error.{code}", set(facts)


def test_every_error_has_words_that_need_only_what_it_carries():
    known, found = words("ja"), list(refusals())
    scripts = "".join(file.read_text("utf-8") for file in SCRIPTS.rglob("*.js"))
    codes = {*CODES, *re.findall(r'\{ code: "(\w+)"', scripts)}
    assert {"unreachable", "name_taken"} <= codes
    assert ("error.invalid_name.length", {"reason", "limit"}) in found
    assert {f"error.{code}" for code in codes} | {key for key, _ in found} <= known.keys()
    assert [key for key, facts in found if not known[key] <= facts | {"wait", "seq"}] == []


def test_errors_are_in_japanese_and_in_sight_on_a_phone(server, ada, visit, errors):
    def expect_error(text):
        alert = page.get_by_role("alert").filter(has_text=text)
        expect(alert).to_be_in_viewport(ratio=0.99)
        assert not re.search(r"[a-z]{4}|[{}]", alert.inner_text())

    page = visit(server, None, "ja", **PHONE)
    name = page.get_by_label("あなたの名前")
    for typed, text in (
        ("", "「あなたの名前」を"),
        ("x" * 33, "1〜32文字"),
        ("a\u200bb", "U+200B"),
        (ada.name, "すでに"),
    ):
        name.fill(typed)
        name.press("Enter")
        expect_error(text)
        expect(page.locator(".field:has([name=nickname]) + .problem")).to_contain_text(text)

    name.fill(f"{ada.name}2")
    page.locator("button[value=custom]").click()
    dialog = page.get_by_role("dialog")
    create, seat = dialog.locator("button.primary"), dialog.locator("fieldset").nth(1)
    seat.get_by_role("combobox").select_option("invite")
    for guest, text in (
        ("名無し", "「名無し」というプレイヤーはいません"),
        (f"{ada.name}2", "1つだけ"),
        ("x" * 201, "長すぎます"),
    ):
        seat.get_by_role("textbox").fill(guest)
        create.click()
        expect_error(text)

    page.goto(f"{server}/#/account")
    page.get_by_label("WebhookのURL").fill(f"{server}/unused")
    for box in page.locator(".checks input").all():
        box.uncheck()
    press(page, "Webhookを追加")
    expect_error("1つ以上")
    excuse_failed_requests(errors)


def test_a_wait_is_rounded_up_and_a_later_servers_error_has_words(server, visit):
    page = visit(f"{server}/#/sign-in")
    messages = page.evaluate("""async () => {
        const { Problem } = await import("/static/js/lib/problems.js");
        const later = [{ code: "new_code", detail: "x_y" }, { code: "chat_full", reason: "new_reason" }];
        return [new Problem({ code: "rate_limited" }, 3601), ...later.map((facts) => new Problem(facts))].map(
            ({ message }) => message);
    }""")
    assert messages == [
        "You have done this too often. Try again in 2 hours.",
        "The server refused this. Reload the page and try again.",
        "This game's chat is full.",
    ]
