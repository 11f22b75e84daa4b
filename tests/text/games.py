"""Seeded games that between them put every kind of prompt and log every type of event."""

import random
import re
from dataclasses import dataclass
from functools import cache

from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GOALS
from engine.game import flow
from engine.game.options import Options
from tests.support.tables import as_stored, new_table, steps, waiting_seats

NAMES = ("Ada", "Bob", "Cy", "Di", "Ed", "Flo")
CATALOGUES = [
    Options(revised_cards=revised, new_worlds=True, expansion=expansion).cards
    for expansion in (None, *EXPANSIONS)
    for revised in (False, True)
]
DESIGNS = {card: cards for cards in CATALOGUES for card in cards.values()}  # each with a catalogue that has it

WAR = Options(expansion="brink-of-war", takeovers=True)
# Random play seldom places the cards that ask further questions, so some seats are given them at the start:
# in the tableau, or after a bar, in the hand.
_ATTACKER = "imperium-seat interstellar-casus-belli drop-ships mercenary-fleet improved-logistics"
_DEFENDER = "rebel-troops rebel-fuel-refinery pan-galactic-security-council alien-booby-trap rebel-miners"
_BOOSTED = "new-military-tactics alien-booby-trap rebel-fuel-refinery imperium-cloaking-technology lifeforms-inc"
_BUILDER = "terraforming-engineers golden-age-of-terraforming galactic-scavengers alien-oort-cloud-refinery"
_ODD = "gambling-world psi-crystal-world retrofit-and-salvage-inc pan-galactic-hologrid"
GAMES = [
    (2, Options(advanced=True, new_worlds=True), 1, ()),
    (3, Options(first_game=True), 2, ()),
    (4, Options(new_worlds=True), 3, ()),
    (4, Options(), 4, ()),
    (5, Options(expansion="gathering-storm"), 5, ()),
    (3, Options(expansion="rebel-vs-imperium", takeovers=True), 6, ()),
    (2, Options(advanced=True, expansion="brink-of-war"), 37, (_ODD, _BUILDER)),
    (6, WAR, 38, (_ATTACKER, _DEFENDER, _BUILDER, _ODD)),
    (3, WAR, 24, (_ATTACKER, _DEFENDER)),
    (2, WAR, 27, (f"{_BOOSTED} imperium-invasion-fleet terraforming-engineers colony-ship improved-logistics",)),
    (
        3,
        Options(expansion="alien-artifacts"),
        46,
        ("tranship-point comet-zone drop-ships replicant-robots | ore-rich-world",),
    ),
    (3, Options(expansion="xeno-invasion"), 12, ()),
]


@dataclass
class Played:
    table: object
    entries: list
    prompts: list


def from_deck(state, wanted):
    cards = [card for card in wanted.split() if card in state.deck.cards]
    state.deck.take(cards)
    return cards


def play(seats, options, seed, gifts):
    table, prompts = new_table(seats, options, seed), {}
    state = table.state
    for seat, gift in zip(state.seats, gifts, strict=False):
        tableau, _, hand = gift.partition("|")
        seat.set_tableau((*seat.tableau, *from_deck(state, tableau)))
        seat.hand += from_deck(state, hand)
    for _ in steps(table, random.Random(seed)):
        for seat in waiting_seats(table):
            prompts[seat, state.seats[seat].prompts] = flow.prompt_for(state, seat)
    return Played(table, as_stored(table.unsaved), list(prompts.values()))


@cache
def played():
    return [play(*game) for game in GAMES]


def any_of(names):
    """Longest first, since one name can lie inside another."""
    return re.compile("|".join(sorted(map(re.escape, set(names)), key=len, reverse=True)))


CARD_NAME = any_of(card.name for card in DESIGNS)
_ENGLISH_NAME = any_of([*(thing.name for thing in (*DESIGNS, *GOALS.values())), *NAMES, "UTC"])


def check_text(text, language):
    """No value is missing from it, and in Japanese only names stay English."""
    assert text
    assert not re.search(r"[{}_\n]|None|False|  ", text), text
    if language == "ja":
        assert not re.search("[A-Za-z]", _ENGLISH_NAME.sub("", text)), text
