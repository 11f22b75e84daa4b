"""Finding a scene's secrets in an answer."""

import re

from engine.cards.catalogue import catalogue
from tests.contract.scene import SEED
from tests.support.contract import documents_in

CARDS = catalogue(revised_cards=True, new_worlds=False)
# By id or by name, and the longest first, since one name can hold another.
_SPELLINGS = {spelling: card.id for card in CARDS.values() for spelling in (card.id, card.name)}
_CARD = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))


def leaks(scene, reader, text, media_type):
    """Return the names of the secrets in `text` that `reader` must not have."""
    seated = reader is scene.opponent
    words = {
        "token": scene.owner.token,
        "second token": scene.token["token"],
        "token's label": scene.token["label"],
        "ticket": scene.ticket,
        "hook's secret": scene.hook["secret"],
        "hook's URL": scene.hook["url"],
        "push endpoint": scene.subscription["endpoint"],
        "block": scene.blocked.id,
        "plan": '"regardless"',
    }
    if not seated:
        words |= {"chat": scene.message} | {f"{use} link": key for use, key in scene.keys.items()}
    found = {name for name, word in words.items() if word in text}
    if scene.status == "finished" and (seated or scene.visibility == "public"):
        return found
    if SEED in text:
        found.add("seed")
    # Whatever the reader has not seen: the others' hands, the cards under goods, the discards and the deck.
    seen = {card for seat in scene.game["seats"] for card in seat["tableau"]}
    seen |= scene.seen_by_opponent if seated else set()
    if {_SPELLINGS[spelling] for spelling in _CARD.findall(text)} - seen:
        found.add("cards")
    if media_type and any(map(_is_owners_move, _objects(documents_in(text, media_type)))):
        found.add("sealed move")
    return found


def _is_owners_move(part):
    return part.get("seat") == 0 and (
        part.get("move") or part.get("sealed") or (part.get("type") == "sealed" and part["actions"])
    )


def _objects(value):
    if isinstance(value, dict):
        yield value
        # A message of the event stream holds its entry as a string.
        value = documents_in(value["data"], "application/json") if "data" in value else list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _objects(inner)
