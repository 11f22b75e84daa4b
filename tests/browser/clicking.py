"""Making a given move by pressing what the page shows."""

from collections import Counter

from engine.game.actions import STRENGTHENED, plain


def press_actions(dock, actions):
    for action, count in Counter(plain(actions)).items():
        tiles = dock.locator(f".action[data-action='{action}']")
        while tiles.and_(dock.locator("[aria-pressed=true]")).count() < count:
            tiles.and_(dock.locator("[aria-pressed=false]")).first.click()
    if STRENGTHENED.keys() & actions:
        for toggle in dock.locator("[data-key=prestige]").all():
            toggle.click()


def press_pick(dock, cards, purpose):
    marked = dock.locator(f"[data-mark={purpose}]")
    now, wanted = Counter(marked.evaluate_all("cards => cards.map((card) => card.dataset.card)")), Counter(cards)
    for card in (now - wanted).elements():
        dock.locator(f"[data-card='{card}'][data-mark={purpose}]").first.click()
    for card in (wanted - now).elements():
        dock.locator(f"[data-card='{card}'][aria-pressed=false]").first.click()


def choose(page, position):
    """Makes the position's move up to its last press, and gives the button for that."""
    option, dock = position.option, page.locator(f".dock[data-prompt='{position.prompt.id}']")
    dock.wait_for()
    if option.id in ("pass", "go-on"):
        return dock.locator("[data-key=pass]")
    press_actions(dock, option.actions)
    card = f".choosable[data-card='{option.card}']"
    if option.card and not dock.locator(f"{card}[aria-pressed=true]").count():
        dock.locator(card).first.click()
    for button in dock.locator(f"[data-key='option-{option.id}']").all():
        button.click()
    if option.pick:
        press_pick(dock, position.move.pick, option.pick.purpose)
    return dock.locator("[data-key=confirm]")
