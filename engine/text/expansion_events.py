"""Put the expansions' events into words. Each gives a template about `{player}`, and the template's other values."""

from typing import Any

from engine.cards.goals import GOALS
from engine.text.narrator import Narrator, worlds_named

Json = dict[str, Any]


def step_text(step: str, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    return {
        "late-action": _("One player has an action still to choose."),
        "before-explore": _("Powers that come before exploring may be used."),
        "explore": _("The players explore."),
        "further": _("The worlds are revealed, and the powers that follow them may be used."),
        "prevent": _("A takeover may be stopped."),
        "defend": _("The takeovers are resolved."),
    }.get(step) or _("The phase goes on.")


def expansion_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json]:
    for lines in (_card_line, _goods_line, _award_line, _takeover_line, _progress_line):
        if line := lines(event, entry, narrator):
            return line
    raise NotImplementedError(f"no words for the event {event['type']!r}")


def _card_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json] | None:
    _, names = narrator.words.gettext, narrator.card_names
    match event["type"]:
        case "moved":
            text = {
                "paid": _("{player} pays {cards}."),
                "saved": _("{player} saves {cards}."),
                "hand": _("{player} takes back what they saved: {cards}."),
            }[event["to"]]
            return text, {"cards": narrator.named_or_counted(event["cards"], event["count"])}
        case "handed":
            if event["zone"] == "saved":
                text = _("{player} takes what {giver} had saved: {cards}.")
            else:
                text = _("{player} takes what {giver} discards: {cards}.")
            cards = narrator.named_or_counted(event["cards"], event["count"])
            return text, {"giver": narrator.seats[event["giver"]], "cards": cards}
        case "searched":
            return _("{player} searches for {category}."), {"category": narrator.words.categories[event["category"]]}
        case "anted":
            return _("{player} bets {card}."), {"card": names([event["card"]])}
        case "shown":
            return _("{player} turns up {cards}."), {"cards": names(event["cards"])}
        case "shown_kept":
            return _("{player} keeps {cards}."), {"cards": names([event["card"]])}
        case "discarded_openly" if event["zone"] == "hand":
            return _("{player} loses the bet, and with it {cards}."), {"cards": names(event["cards"])}
        case "discarded_openly":
            cards = narrator.words.cards(len(event["cards"]))
            return _("{player} discards what is left face up: {cards}."), {"cards": cards}
        case "mustered":
            return _("{player} gains military +{count} for this phase."), {"count": event["count"]}
        case "replaced":
            values = {"card": names([event["card"]]), "world": names([event["world"]])}
            return _("{player} replaces {world} with {card}."), values
    return None


def _goods_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json] | None:
    words = narrator.words
    _ = words.gettext
    match event["type"]:
        case "goods_paid":
            text = _("{player} pays for a power with a good from {worlds}.")
        case "goods_gathered":
            text = _("{player} moves goods from {worlds} to {world}.")
        case "kind_named":
            text = _("{player} counts {world} as {kind}.")
        case _:
            return None
    return text, {
        "worlds": "worlds" in event and worlds_named(event["worlds"], narrator.cards, words),
        "world": "world" in event and narrator.cards[event["world"]].name,
        "kind": "kind" in event and words.kinds[event["kind"]],
    }


def _award_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json] | None:
    words = narrator.words
    _ = words.gettext
    match event["type"]:
        case "goal_claimed":
            goal = GOALS[event["goal"]]
            return _("{player} claims the goal {goal}, worth {vp} VP."), {"goal": goal.name, "vp": goal.vp}
        case "goal_lost":
            return _("{player} loses the goal {goal}."), {"goal": GOALS[event["goal"]].name}
        case "prestige_gained":
            return _("{player} gains {prestige}."), {"prestige": words.prestige(event["prestige"])}
        case "prestige_spent":
            return _("{player} spends {prestige}."), {"prestige": words.prestige(event["prestige"])}
        case "prestige_faded":
            return _("{player} no longer has fresh prestige."), {}
        case "led_in_prestige":
            return _("{player} leads in prestige."), {}
        case "special_used":
            return _("{player} has now used their one search or strengthened action."), {}
    return None


def _takeover_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json] | None:
    _ = narrator.words.gettext
    match event["type"]:
        case "takeover_declared" if event["use"]:
            text = _("{player} attacks {owner}'s {world} with {power}, using {use}.")
        case "takeover_declared":
            text = _("{player} attacks {owner}'s {world} with {power}.")
        case "takeover_prevented":
            text = _("{player} stops the takeover of {world}.")
        case "defended" if event["use"]:
            text = _("{player} defends, using {use}.")
        case "defended" if any(other["type"] == "mustered" for other in entry["events"]):
            text = _("{player} defends.")
        case "defended":
            text = _("{player} does not defend.")
        case "takeover_resolved":
            text = {
                "taken": _("{player} takes over {owner}'s {world}, with attack {attack} against defense {defense}."),
                "destroyed": _("{player} destroys {owner}'s {world}, with attack {attack} against defense {defense}."),
                "repelled": _("{owner} keeps {world} from {player}, with defense {defense} against attack {attack}."),
                "prevented": _("{player}'s attack on {owner}'s {world} fails, because it was stopped."),
                "void": _("{player}'s attack on {owner}'s {world} lapses: the world is gone, or their first failed."),
            }[event["outcome"]]
        case _:
            return None
    values = {field: narrator.cards[event[field]].name for field in ("world", "power") if field in event}
    return text, values | {
        "owner": "owner" in event and narrator.seats[event["owner"]],
        "use": event.get("use") and narrator.card_names(event["use"]),
        "attack": event.get("attack"),
        "defense": event.get("defense"),
    }


def _progress_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json] | None:
    _ = narrator.words.gettext
    match event["type"]:
        case "narrowed":
            return _("{player} narrows down a choice."), {}
        case "tasks_set" if world := aimed_at(event):
            return _("{player} takes aim at {world}."), {"world": narrator.cards[world].name}
        case "tasks_set" if event["tasks"]:
            return _("{player} has more to decide."), {}
        case "tasks_set":
            return _("{player} has finished with a power."), {}
    return None


def aimed_at(event: Json) -> str | None:
    """Return the world that the event chooses for an attack, or None.

    Until the attack is declared, only the seat's task shows that choice.
    """
    tasks = event["tasks"] if event["type"] == "tasks_set" else ()
    return tasks[0]["cards"][0] if tasks and tasks[0]["kind"] == "attack" else None
