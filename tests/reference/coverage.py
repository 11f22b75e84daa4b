"""What a recorded expansion game shows, and all that a sample of them should show."""

from engine.cards.card import parts_of
from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GOALS
from engine.cards.powers import FURTHER_STEPS
from engine.game.actions import ALL_ACTION_PHASES
from engine.game.modules.search import CATEGORIES
from tests.reference.records import phases_of, seat_entries

DESIGNS = {card.id: card for expansion in EXPANSIONS.values() for card in expansion.cards}
# The moments of the powers that a record names when they are used, and the name that it gives them after the card.
NAMED = {when: f"/{when}" for when in (*FURTHER_STEPS, "goods", "sell", "draw", "vp", "ante", "hand", "prestige")}
NAMED |= {"takeover": "/takeover", "paid_windfall": "/paid", "paid_production": "/paid"}
HELPING = ("settle_free", "buy", "conquer_peaceful", "develop_discount", "settle_discount", "military")
TURNS = (
    *("early", "start", "for_prestige", "setup save", "save", "stock", "goods", "discard", "kind", "keep"),
    *("prevented", "defense", "succeeded", "takeover discard"),
)


def wanted():
    powers = [power for card in DESIGNS.values() for power in parts_of(card)]
    return {
        *(("placed", id) for id in DESIGNS),
        *(("started on", id) for id, card in DESIGNS.items() if card.start_world),
        *(("held during", power.phase, id) for id, card in DESIGNS.items() for power in card.powers if _is_run(power)),
        *(("used", power.source + NAMED[power.when]) for power in powers if power.when in NAMED),
        *(("used", p.source) for p in powers if p.when in HELPING and (p.price or p.when == "buy")),
        *(("goal", id) for id in GOALS),
        *(("action", action) for action in ALL_ACTION_PHASES),
        *(("search", category) for category in CATEGORIES),
        *(("seats", id, seats) for id, box in EXPANSIONS.items() for seats in (2, box.max_seats)),
        *(("advanced", id) for id in EXPANSIONS),
        *(("turn", turn) for turn in TURNS),
    }


def _is_run(power):
    return power.phase in ("explore", "develop", "settle", "consume", "produce")


def shown_by(game):
    shown = {("seats", game["expansion"], len(game["players"]))}
    if game["advanced"]:
        shown.add(("advanced", game["expansion"]))
    for seat in game["setup"]["seats"]:
        shown |= {("started on", seat["world"]), *([("turn", "setup save")] if "save" in seat else [])}
    for round in game["rounds"]:
        shown |= {("action", action) for actions in round["actions"] for action in actions}
        shown |= {("turn", field) for field in round}
    before = game["setup"]["after"]
    for phase in phases_of(game):
        shown |= {("held during", phase["phase"], id) for seat in before["seats"] for id in seat["tableau"]}
        before = phase.get("after", before)
        shown |= {("goal", id) for seat in before["seats"] for id in seat.get("goals", ())}
        for takeover in phase.get("takeovers", ()):
            shown |= {("turn", "takeover discard" if f == "discard" else f) for f, value in takeover.items() if value}
    for entry in seat_entries(game, "develop", "settle"):
        for move in filter(None, (entry["place"], entry.get("takeover"), *entry.get("steps", ()))):
            shown |= {
                ("placed", move.get("card")),
                ("used", move.get("step")),
                ("used", f"{move.get('power')}/takeover"),
            }
            shown |= {("used", id) for id in move.get("use", ())} | {("turn", field) for field in move}
    for entry in seat_entries(game, "consume"):
        for step in entry["steps"]:
            shown |= {("used", step["use"]), *(("turn", field) for field in ("kind", "keep") if field in step)}
    for entry in seat_entries(game, "search", "explore", "produce"):
        shown |= {
            ("search", entry.get("category")),
            *(("used", f"{paid['use']}/paid") for paid in entry.get("paid", ())),
        }
        if entry.get("for_prestige"):
            shown.add(("turn", "for_prestige"))
    # The base game's Gambling World has the id of the one that replaces it.
    own = {card.id for card in EXPANSIONS[game["expansion"]].cards}
    return {fact for fact in shown if "gambling-world" in own or "gambling-world" not in str(fact)}
