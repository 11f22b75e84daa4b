"""The catalogue, and the bots."""

from dataclasses import asdict
from functools import cache
from typing import Any

from api.resource import Call, Resource
from api.schemas.cards import BotList, CardList, CardsQuery
from engine.cards.catalogue import catalogue
from engine.table.lobby import BOT_LEVELS
from engine.text.bots import bot_text
from engine.text.cards import bonus_text, power_text
from engine.text.words import Words

resource = Resource("catalogue", "What is printed on each card, and which bots there are.")


@resource.operation("GET", "/v1/cards", "listCards", CardList, query=CardsQuery)
def list_cards(call: Call) -> dict[str, Any]:
    """List the cards.

    One definition for each id, under the options given. A revised card has the id of the one that it replaces.
    """
    return {"items": _cards(call.query["revised_cards"], call.query["new_worlds"], call.words), "next": None}


@resource.operation("GET", "/v1/bots", "listBots", BotList)
def list_bots(call: Call) -> dict[str, Any]:
    """List the levels of bot."""
    return {"items": [{"level": level, "text": bot_text(level, call.words)} for level in BOT_LEVELS], "next": None}


@cache
def _cards(revised_cards: bool, new_worlds: bool, words: Words) -> list[dict[str, Any]]:
    cards = catalogue(revised_cards=revised_cards, new_worlds=new_worlds)
    return [
        asdict(card)
        | {
            "powers": [
                {"type": power.type, "phase": power.phase, "text": power_text(power, words), **asdict(power)}
                for power in card.powers
            ],
            "end_bonus": [
                {"type": line.type, "text": bonus_text(line, cards, words), **asdict(line)} for line in card.end_bonus
            ],
        }
        for card in cards.values()
    ]
