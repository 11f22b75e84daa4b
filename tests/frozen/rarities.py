"""Short games of the expansions that between them have every event that a base game lacks."""

from functools import partial

from engine.cards.card import parts_of
from engine.game.events import EVENT_TYPES, core
from engine.game.options import Options
from engine.table import resigning
from tests.support.finding import WAR, attacking, defending, find_table, with_power
from tests.support.tables import NOW

EXPANSION_EVENTS = [name for name, cls in EVENT_TYPES.items() if cls.__module__ != core.__name__]


def _adds_ways(card):
    return with_power("buy", "settle_free", "second", "conquer")(card) or _has_priced_military(card)


def _has_priced_military(card):
    return any(power.when == "military" and power.price for power in parts_of(card))


# The rarest come first, since their games show many of the others. Each has the options, and what each seat likes.
_WHERE = {
    "narrowed": (Options(expansion="brink-of-war"), (_adds_ways, lambda card: False)),
    "takeover_prevented": (WAR, (attacking, lambda card: card.military or with_power("prevent")(card))),
    "goods_paid": (
        Options(expansion="xeno-invasion"),
        [lambda card: bool(card.goods) or _has_priced_military(card)] * 2,
    ),
    "goods_gathered": (
        Options(expansion="alien-artifacts"),
        [lambda card: card.kind == "rare" or with_power("gather")(card)] * 2,
    ),
    "kind_named": (WAR, [lambda card: card.kind == "any"] * 2),
    "replaced": (WAR, [lambda card: card.type == "world" or with_power("upgrade")(card)] * 2),
    "anted": (Options(expansion="rebel-vs-imperium"), [with_power("ante")] * 2),
    "handed": (WAR, [with_power("salvage")] * 2),
}


def rare_tables():
    """Return tables by the rare event that each was found for. A seat resigns as soon as the event has happened."""
    tables, seen = {}, set()
    for event in dict.fromkeys([*_WHERE, *EXPANSION_EVENTS]):
        if event not in seen:
            options, likes = _WHERE.get(event, (WAR, (attacking, defending)))
            tables[event] = table = find_table(
                options, likes, partial(_has_just, event), 350 if event == "narrowed" else 150
            )
            resigning.resign(table, 1, NOW)
            seen |= {event["type"] for entry in table.unsaved for event in entry["events"]}
    return tables


def _has_just(type, table):
    return any(event["type"] == type for entry in table.unsaved[-8:] for event in entry["events"])
