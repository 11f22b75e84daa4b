"""Put events into words. A field that the reader may not see is null, and the line does without it."""

from collections.abc import Iterator
from itertools import groupby

from engine.cards.goals import GOALS
from engine.game.modules.prestige import PRESTIGE_TO_END
from engine.text.cards import is_conquest
from engine.text.expansion_events import Json as Json
from engine.text.expansion_events import expansion_line, step_text
from engine.text.narrator import Narrator, worlds_named


def event_text(event: Json, entry: Json, narrator: Narrator) -> str:
    """Return an event's line.

    `entry` holds the event, and tells a sale from a consumption and a keep from a discard.
    """
    if "seat" not in event:
        return _game_line(event, narrator)
    text, values = _seat_line(event, entry, narrator)
    return text.format(player=narrator.seats[event["seat"]], **values)


def _game_line(event: Json, narrator: Narrator) -> str:
    words = narrator.words
    _ = words.gettext
    match event["type"]:
        case "game_started":
            text = _("The deck has {count} cards, and the pool holds {vp} VP.")
            return text.format(count=event["deck_size"], vp=event["pool"])
        case "round_started":
            return _("Round {round} begins.").format(round=event["round"])
        case "phase_started":
            return _phase_started(event, narrator)
        case "prompted":
            return _("Waiting for {players}.").format(players=narrator.seat_labels(event["seats"]))
        case "actions_revealed":
            chosen = zip(narrator.seats, event["actions"], strict=True)
            return words.sentences(_chose(player, actions, narrator) for player, actions in chosen)
        case "step_started":
            return step_text(event["step"], narrator)
        case "goals_dealt":
            return _("The goals are {goals}.").format(goals=words.listing(GOALS[id].name for id in event["goals"]))
        case "turned_up":
            return _("The top card of the deck is {card}.").format(card=narrator.cards[event["card"]].name)
        case "reshuffled":
            return _("The cards that nobody has seen are shuffled anew.")
        case "shuffled":
            return _("The discards are shuffled into a new deck.")
        case "game_ended":
            return _game_ended(event, narrator)
        case "taken_back":
            return _("A decision is taken back.")
        case "game_cancelled":
            return _("The game is cancelled.")
    raise NotImplementedError(f"no words for the event {event['type']!r}")


def _chose(player: str, actions: list[str], narrator: Narrator) -> str:
    words = narrator.words
    _ = words.gettext
    if not actions:
        return _("{player} will choose last.").format(player=player)
    names = words.listing(words.actions[action] for action in actions)
    return _("{player} chose {actions}.").format(player=player, actions=names)


def _phase_started(event: Json, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    match event["phase"]:
        case "setup":
            return _("Start worlds and opening hands are dealt.")
        case "action":
            return _("It is time to choose actions.")
        case "hand-limit":
            return _("Hands over the limit must be cut down.")
    text = _("A second {phase} phase begins.") if event["repeat"] else _("The {phase} phase begins.")
    return text.format(phase=narrator.words.phases[event["phase"]])


def _game_ended(event: Json, narrator: Narrator) -> str:
    words = narrator.words
    _ = words.gettext
    reason = {
        "tableau": _("A tableau is complete, so the game ends."),
        "pool": _("The VP chips have run out, so the game ends."),
        "prestige": _("A player has {count} prestige, so the game ends.").format(count=PRESTIGE_TO_END),
        "round_limit": _("That was the last round allowed, so the game ends."),
        "resigned": _("The game ends by resignation."),
        "forfeited": _("The game ends by forfeit."),
        "claimed": _("Every opponent has left, so the game ends."),
        "abandoned": _("Every player has left, so the game ends."),
    }[event["reason"]]
    if event["reason"] == "abandoned" and set(narrator.course.left.values()) == {"forfeited"}:
        reason = _("Every player has run out of time, so the game ends.")
    winners = event["winners"]
    if len(winners) > 1:
        outcome = _("{players} share the win.").format(players=narrator.seat_labels(winners))
    else:
        outcome = _("{player} wins.").format(player=narrator.seat_labels(winners)) if winners else _("Nobody wins.")
    scores = _(", ").join(
        _("{vp} VP for {player}").format(player=narrator.seats[seat], vp=event["scores"][seat])
        for seat in sorted(range(len(event["ranks"])), key=event["ranks"].__getitem__)
    )
    final = _("Final scores: {scores}.").format(scores=scores)
    return words.sentences([reason, outcome, final, *_ties(event, narrator), *_leavers(event, narrator)])


def _ties(event: Json, narrator: Narrator) -> Iterator[str]:
    """Yield a sentence for each score that several seats have, with what ranked them."""
    _ = narrator.words.gettext
    tied = sorted(narrator.course.tie_break, key=lambda one: event["ranks"][one["seat"]])
    for vp, seats in groupby(tied, lambda one: event["scores"][one["seat"]]):
        totals = _(", ").join(
            _("{count} for {player}").format(player=narrator.seats[one["seat"]], count=one["hand_size"] + one["goods"])
            for one in seats
        )
        yield _("The tie at {vp} VP goes by cards in hand plus goods: {totals}.").format(vp=vp, totals=totals)


def _leavers(event: Json, narrator: Narrator) -> Iterator[str]:
    """Yield a sentence for each seat that is last in spite of its score, unless the game's ending has said why."""
    _ = narrator.words.gettext
    left, scores = narrator.course.left, event["scores"]
    stayed = [score for seat, score in enumerate(scores) if seat not in left]
    for seat in left:
        if stayed and scores[seat] >= min(stayed) and event["reason"] not in ("resigned", "forfeited"):
            yield _("{player} left the game, and so ranks last.").format(player=narrator.seats[seat])


def _seat_line(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json]:
    """Return a template about `{player}` for the event, and the template's other values."""
    words, names = narrator.words, narrator.card_names
    _ = words.gettext
    match event["type"]:
        case "sealed":
            return _sealed(event, entry, narrator)
        case "answered":
            return _("{player} answers."), {}
        case "drew" | "kept" | "discarded":
            cards = narrator.named_or_counted(event["cards"], event["count"])
            return _cards_moved(event, entry, narrator), {"cards": cards}
        case "placed":
            return _placed(event, entry, narrator)
        case "discarded_from_tableau":
            return _("{player} discards {card} from their tableau."), {"card": names([event["card"]])}
        case "good_placed" if event["card"]:
            text = _("{player} gets a good on {world} ({card}, face down).")
            return text, {"world": names([event["world"]]), "card": names([event["card"]])}
        case "good_placed":
            return _("{player} gets a good on {world}."), {"world": names([event["world"]])}
        case "power_used" if event["card"]:
            return _("{player} uses {card}."), {"card": names([event["card"]])}
        case "power_used" if event["effect"] == "sell":
            return _("{player} uses the Trade bonus."), {}
        case "power_used" if event["effect"] == "hand":
            return _("{player} uses {card}."), {"card": words.actions["prestige-trade"]}
        case "power_used":
            return _("{player} chooses where to put windfall goods."), {}
        case "goods_spent":
            if _has(entry, type="power_used", effect="sell"):
                text = _("{player} sells the good on {worlds}.")
            else:
                text = words.ngettext(
                    "{player} consumes the good on {worlds}.",
                    "{player} consumes the goods on {worlds}.",
                    len(event["worlds"]),
                )
            return text, {"worlds": worlds_named(event["worlds"], narrator.cards, words)}
        case "chips_gained":
            return _("{player} gains {vp} VP."), {"vp": event["vp"]}
        case "gambled":
            if event["kept"]:
                text = _("{player} gambles on {guess} and wins {card}.")
            else:
                text = _("{player} gambles on {guess} and misses, so {card} is discarded.")
            return text, {"guess": event["guess"], "card": names([event["card"]])}
        case "resigned":
            return _("{player} is out of the game."), {}
    return expansion_line(event, entry, narrator)


def _sealed(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json]:
    words = narrator.words
    _ = words.gettext
    if event["pick"] is None:
        return _("{player} makes a secret choice."), {}
    values = {field: narrator.card_names(event[field]) for field in ("use", "pick") if event[field]}
    if event["actions"]:
        values["choice"] = words.listing(words.actions[action] for action in event["actions"])
    elif event["card"]:
        values["choice"] = narrator.cards[event["card"]].name
    elif not event["pick"]:
        return _("{player} secretly chooses to place nothing."), {}
    elif entry["move"]["option"] == "keep":
        return _("{player} secretly chooses to keep {pick}."), values
    else:
        return _("{player} secretly chooses to discard {pick}."), values
    if event["use"] and event["pick"]:
        return _("{player} secretly chooses {choice}, using {use} and giving up {pick}."), values
    if event["use"]:
        return _("{player} secretly chooses {choice}, using {use}."), values
    if event["pick"]:
        return _("{player} secretly chooses {choice}, giving up {pick}."), values
    return _("{player} secretly chooses {choice}."), values


def _has(entry: Json, **fields: object) -> bool:
    """Tell whether the entry has an event with these fields."""
    return any(all(event.get(name) == value for name, value in fields.items()) for event in entry["events"])


def _cards_moved(event: Json, entry: Json, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    match event["type"], event.get("zone"):
        case "kept", _ if _has(entry, type="discarded", seat=event["seat"], zone="hand"):
            return _("{player} mixes {cards} into their hand.")
        case "kept", _:
            return _("{player} keeps {cards}.")
        case "drew", "explored":
            return _("{player} explores and looks at {cards}.")
        case "drew", "start_worlds":
            return _("{player} is dealt {cards} as a start world.")
        case "drew", _:
            return _("{player} draws {cards}.")
        case _, "explored":
            return _("{player} discards {cards} from the exploration.")
        case _, "start_worlds":
            return _("{player} discards {cards}, the start world not chosen.")
        case _, "paid":
            return _("{player} discards the rest of the payment: {cards}.")
        case _, "saved":
            return _("What {player} had saved is discarded: {cards}.")
    return _("{player} discards {cards} from their hand.")


def _placed(event: Json, entry: Json, narrator: Narrator) -> tuple[str, Json]:
    _ = narrator.words.gettext
    card, use = narrator.cards[event["card"]], event["use"]
    if event["zone"] == "start_worlds":
        text = _("{player} starts on {card}.")
    elif card.type == "development":
        text = _("{player} develops {card}, using {use}.") if use else _("{player} develops {card}.")
    elif _has(entry, type="power_used", effect="free") or event["zone"] == "shown":
        text = _("{player} settles {card} for free.")
    elif is_conquest(card, use, narrator.cards):
        text = _("{player} conquers {card}, using {use}.") if use else _("{player} conquers {card}.")
    else:
        text = _("{player} settles {card}, using {use}.") if use else _("{player} settles {card}.")
    return text, {"card": card.name, "use": narrator.card_names(use) if use else ""}
