"""Games, found by trying seeds, that between them put every kind of prompt and log every type of event."""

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
_MANY_WAYS = f"{_BOOSTED} imperium-invasion-fleet terraforming-engineers colony-ship improved-logistics"
# Each game has its seats, its options, its gifts, and the rare things that must happen in it.
# Those are kinds of prompt, types of event and outcomes of takeovers.
GAMES = [
    (2, Options(advanced=True, new_worlds=True), (), ""),
    (3, Options(first_game=True), (), "produce discarded_from_tableau"),
    (4, Options(new_worlds=True), (), ""),
    (4, Options(), (), "gambled turned_up"),
    (5, Options(expansion="gathering-storm"), (), "goal_lost"),
    (3, Options(expansion="rebel-vs-imperium", takeovers=True), (), ""),
    (
        2,
        Options(advanced=True, expansion="brink-of-war"),
        (_ODD, _BUILDER),
        "anted winnings replaced save moved kind_named handed",
    ),
    (6, WAR, (_ATTACKER, _DEFENDER, _BUILDER, _ODD), "takeover attack takeover_declared takeover_resolved taken"),
    (3, WAR, (_ATTACKER, _DEFENDER), "defend defended repelled mustered"),
    (3, WAR, (_ATTACKER, _DEFENDER), "prevent takeover_prevented prevented prestige_spent"),
    (2, WAR, (_MANY_WAYS,), "narrow narrowed"),
    (2, WAR, (_MANY_WAYS,), "spend goods_paid"),
    (3, WAR, (_ATTACKER, _DEFENDER), "discard"),
    (
        3,
        Options(expansion="alien-artifacts"),
        ("tranship-point comet-zone drop-ships replicant-robots | ore-rich-world",),
        "stock goods_gathered",
    ),
    (3, Options(expansion="xeno-invasion"), (), ""),
]
MOST_SEEDS = 300


@dataclass
class Played:
    table: object
    entries: list
    prompts: list

    def happenings(self):
        events = [event for entry in self.entries for event in entry["events"]]
        outcomes = [event["outcome"] for event in events if "outcome" in event]
        return {*(prompt.kind for prompt in self.prompts), *(event["type"] for event in events), *outcomes}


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


def find_game(seats, options, gifts, wanted):
    """Return the game of the first seed in which everything wanted happens."""
    for seed in range(MOST_SEEDS):
        game = play(seats, options, seed, gifts)
        if game.happenings() >= set(wanted.split()):
            return game
    raise AssertionError(f"none of {MOST_SEEDS} games has all of: {wanted}")


@cache
def played():
    return [find_game(*game) for game in GAMES]


def any_of(names):
    """Return a pattern that matches any of the names. The longest come first, since one can lie inside another."""
    return re.compile("|".join(sorted(map(re.escape, set(names)), key=len, reverse=True)))


CARD_NAME = any_of(card.name for card in DESIGNS)
_ENGLISH_NAME = any_of([*(thing.name for thing in (*DESIGNS, *GOALS.values())), *NAMES, "UTC"])


def check_text(text, language):
    """Check that no value is missing from the text, and that in Japanese only names stay English."""
    assert text
    assert not re.search(r"[{}_\n]|None|False|  ", text), text
    if language == "ja":
        assert not re.search("[A-Za-z]", _ENGLISH_NAME.sub("", text)), text
