"""The catalogue, the goals, and the bots."""

from dataclasses import asdict
from functools import cache
from typing import Any

from api.resource import Call, Resource
from api.schemas.cards import BotList, CardList, CardsQuery, GoalList, GoalsQuery, StartWorldList
from engine.cards.bonuses import Bonus
from engine.cards.card import Card
from engine.cards.catalogue import Catalogue
from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GOALS
from engine.cards.powers import Power
from engine.game.options import Options
from engine.table.lobby import BOT_LEVELS
from engine.text.bots import bot_text
from engine.text.cards import bonus_text, card_notes, counts_others, power_text
from engine.text.goals import goal_text
from engine.text.words import Words

resource = Resource("catalogue", "What is printed on each card and goal, and which bots there are.")


@resource.operation("GET", "/v1/cards", "listCards", CardList, query=CardsQuery, errors=("invalid_setup",))
def list_cards(call: Call) -> dict[str, Any]:
    """List the cards.

    One definition for each id, under the options given. A revised card has the id of the one that it replaces.
    """
    options = Options(**call.query)
    options.check_switches()
    return {"items": _cards(options.revised_cards, options.new_worlds, options.expansion, call.words), "next": None}


@resource.operation("GET", "/v1/start-worlds", "listStartWorlds", StartWorldList)
def list_start_worlds(call: Call) -> dict[str, Any]:
    """List the start worlds of every set, by name."""
    decks = (Options(new_worlds=True, expansion=expansion).cards for expansion in (None, *EXPANSIONS))
    names = {card.name: card.id for deck in decks for card in deck.values() if card.start_world}
    return {"items": [{"id": names[name], "name": name} for name in sorted(names)], "next": None}


@resource.operation("GET", "/v1/goals", "listGoals", GoalList, query=GoalsQuery)
def list_goals(call: Call) -> dict[str, Any]:
    """List the goals.

    A game that has goals deals four `first` goals and two `most` goals.
    """
    goals = Options(**call.query).box.goals if call.query else GOALS.values()
    items = [
        {"id": goal.id, "name": goal.name, "type": goal.type, "vp": goal.vp, "text": goal_text(goal, call.words)}
        for goal in goals
    ]
    return {"items": items, "next": None}


@resource.operation("GET", "/v1/bots", "listBots", BotList)
def list_bots(call: Call) -> dict[str, Any]:
    """List the levels of bot."""
    items = [{"level": level, "expansions": True, "text": bot_text(level, call.words)} for level in BOT_LEVELS]
    return {"items": items, "next": None}


@cache
def _cards(revised_cards: bool, new_worlds: bool, expansion: str | None, words: Words) -> list[dict[str, Any]]:
    cards = Options(revised_cards=revised_cards, new_worlds=new_worlds, expansion=expansion).cards
    return [
        asdict(card)
        | {
            "notes": card_notes(card, words),
            "powers": [_power(power, words) for power in card.powers],
            "end_bonus": [_bonus(card, line, cards, words) for line in card.end_bonus],
        }
        for card in cards.values()
    ]


def _bonus(card: Card, line: Bonus, cards: Catalogue, words: Words) -> dict[str, Any]:
    others = counts_others(card, line, cards)
    return {"type": line.type, "text": bonus_text(line, cards, words, others=others), "others": others, **asdict(line)}


def _power(power: Power, words: Words) -> dict[str, Any]:
    parts = {name: value for name, value in asdict(power.parts()).items() if name != "source"}
    return {"type": power.type, "phase": power.phase, "text": power_text(power, words), **asdict(power), "parts": parts}
