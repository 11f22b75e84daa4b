"""Read a seat's view back into the observation that it was made from."""

from collections.abc import Mapping
from typing import Any

from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.empire import Empire
from engine.game.events import Sealed
from engine.game.options import Options
from engine.game.secrecy import Observation, observe
from engine.game.state import Seat, SoFar, State, Takeover

_FACE_DOWN = "?"


def observation_in(view: Mapping[str, Any]) -> Observation:
    """Return what the seat of this view knows, in a game that is being played.

    The rules work the prompt out again, since the view leaves out the options under a heading.
    """
    state = State(Options(**view["options"]), len(view["seats"]), SeededDeck(bytes(SEED_BYTES)))
    state.deck.cards, state.deck.discards = [_FACE_DOWN] * view["deck_size"], [_FACE_DOWN] * view["discard_size"]
    state.pool, state.round, state.repeat = view["pool"], view["round"], view["repeat"]
    state.phases, state.phase, state.step = tuple(view["phases"]), view["phase"], view["step"]
    state.goals = tuple(goal["id"] for goal in view["goals"])
    state.takeovers = tuple(_takeover(takeover) for takeover in view["takeovers"])
    for seat, public in zip(state.seats, view["seats"], strict=True):
        _read_public_facts(seat, public)
        _read_this_phase(state, seat, public["this_phase"])
    _read_secrets(state.seats[view["you"]["seat"]], view["you"])
    return observe(state, view["you"]["seat"])


def _takeover(shown: Mapping[str, Any]) -> Takeover:
    names = ("seat", "owner", "world", "power", "prevented", "defended", "outcome", "attack", "defense")
    return Takeover(use=tuple(shown["use"]), **{name: shown[name] for name in names})


def _read_public_facts(seat: Seat, public: Mapping[str, Any]) -> None:
    seat.set_tableau(tuple(public["tableau"]))
    for world in public["goods"]:
        seat.add_good(world, _FACE_DOWN)
    seat.hand, seat.explored = [_FACE_DOWN] * public["hand_size"], [_FACE_DOWN] * public["explored_size"]
    seat.saved, seat.paid = [_FACE_DOWN] * public["saved_size"], [_FACE_DOWN] * public["paid_size"]
    seat.shown, seat.actions, seat.goals = list(public["shown"]), tuple(public["actions"]), tuple(public["goals"])
    seat.chips, seat.prestige, seat.fresh = public["chips"], public["prestige"], public["fresh_prestige"]
    seat.special_used, seat.waiting, seat.resigned = public["special_used"], public["waiting"], bool(public["left"])
    seat.known_hand = tuple(public["known_hand"])
    seat.sealed = Sealed(seat.number, (), None, (), ()) if public["has_sealed"] else None


def _read_this_phase(state: State, seat: Seat, done: Mapping[str, Any]) -> None:
    seat.used = tuple((power["card"], power["effect"]) for power in done["used"])
    seat.produced = tuple(done["produced"])
    seat.tasks = tuple(
        {"kind": task["kind"], "cards": list(task["cards"]), "count": task["count"]} for task in done["tasks"]
    )
    seat.so_far = SoFar(
        tuple(done["won"]),
        tuple(done["helpers"]),
        done["first"],
        tuple(done["first_use"]),
        done["mustered"],
        done["named_kind"],
        done["category"],
    )
    if done["started_with"] is not None:
        seat.started_with = Empire(state.cards[card] for card in done["started_with"])


def _read_secrets(seat: Seat, you: Mapping[str, Any]) -> None:
    seat.hand, seat.explored, seat.start_worlds = list(you["hand"]), list(you["explored"]), list(you["start_worlds"])
    seat.saved, seat.paid, seat.known_discards = list(you["saved"]), list(you["paid"]), list(you["discards"])
    seat.narrowed = tuple(you["heading"])
    if prompt := you["prompt"] or (you["sealed"] and you["sealed"]["prompt"]):
        seat.prompts = int(prompt["id"].rpartition("-")[2])
