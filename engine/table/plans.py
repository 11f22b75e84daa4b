"""Handle plans, which answer Develop and Settle before the player is asked. A plan is not logged until played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game import flow
from engine.game.narrowing import NARROW
from engine.game.prompts import PASS, IllegalMove, Move, Option, Prompt
from engine.game.state import State
from engine.refusal import Refusal

PLANNED_PHASES = {"develop": "development", "settle": "world"}  # and what each places
_PLACING_STEPS = (*PLANNED_PHASES, "further")


@dataclass(frozen=True, slots=True)
class Plan:
    phase: str
    repeat: bool = False
    card: str | None = None  # none to pass
    use: Sequence[str] = ()
    pay: Sequence[str] = ()
    regardless: bool = False  # of new cards in hand


@dataclass(frozen=True, slots=True)
class Wishes:
    auto_pass: bool = False
    round: int = 0
    plans: Sequence[Plan] = ()
    known: Sequence[str] = ()  # the cards that the player planned with


def known_cards(state: State, number: int) -> list[str]:
    """Return the hand, as the seat's sealed answer to Explore will leave it."""
    seat = state.seats[number]
    if not (seat.sealed and state.phase == "explore"):
        return sorted(seat.hand)
    if (prompt := flow.prompt_for(state, number)) and prompt.kind == "mix":
        return sorted((Counter(seat.hand + seat.explored) - Counter(seat.sealed.pick)).elements())
    return sorted([*seat.hand, *seat.sealed.pick])


def check_plans(state: State, seat: int, round: int, plans: Sequence[Plan]) -> None:
    """Refuse plans that could never be played.

    Costs are not checked, since a bonus or a discount can still change them.
    """
    if state.round == 0:
        raise Refusal("wrong_round", "The game is still being set up, and plans begin with round 1.")
    if round != state.round:
        raise Refusal("wrong_round", f"The game is in round {state.round}, and plans are for that round alone.")
    if len({(plan.phase, plan.repeat) for plan in plans}) < len(plans):
        raise Refusal("invalid_plan", "There are two plans for one phase.")
    known = Counter(known_cards(state, seat))
    for plan in plans:
        if plan.repeat and not state.options.advanced:
            raise Refusal("invalid_plan", "Only the advanced game repeats a phase.")
        if unknown := [
            card for card in (plan.card, *plan.use, *plan.pay) if card is not None and card not in state.cards
        ]:
            raise Refusal("invalid_plan", f"The plan names cards that do not exist: {unknown}.")
        if not is_to_come(state, seat, plan):
            continue
        if plan.card is None:
            if plan.pay or plan.use:
                raise Refusal("invalid_plan", "A plan with no card passes, so it takes no `pay` and no `use`.")
        elif missing := Counter([plan.card, *plan.pay]) - known:
            raise Refusal("invalid_plan", f"The plan needs cards that your hand lacks: {sorted(missing.elements())}.")
        elif state.cards[plan.card].type != PLANNED_PHASES[plan.phase]:
            raise Refusal("invalid_plan", f"{plan.card!r} is not a {PLANNED_PHASES[plan.phase]}.")
        elif absent := [card for card in plan.use if card not in known and card not in state.seats[seat].tableau]:
            raise Refusal("invalid_plan", f"`use` names cards that you do not have: {absent}.")


def is_to_come(state: State, seat: int, plan: Plan) -> bool:
    """Tell whether this round may still ask the seat what the plan answers."""
    if state.phase == "action":
        return True
    if state.phase not in state.phases or state.phases.count(plan.phase) <= plan.repeat:
        return False
    now, then = state.phases.index(state.phase) + state.repeat, state.phases.index(plan.phase) + plan.repeat
    return now < then or (now == then and _step(state) == plan.phase and state.seats[seat].waiting)


def wished_move(state: State, prompt: Prompt, wishes: Wishes) -> tuple[Move, str] | None:
    """Return the move that the player asked for beforehand, with "plan" or "auto_pass" as its source, or None.

    For a `narrow` prompt, the move is the heading that leads to the wished option.
    """
    step, seat = _step(state), state.seats[prompt.seat]
    if step not in _PLACING_STEPS or prompt.kind not in (step, NARROW):
        return None
    new_cards = Counter(seat.hand) - Counter(wishes.known)
    for plan in wishes.plans if wishes.round == state.round else ():
        is_due = (plan.phase, plan.repeat) == (step, state.repeat) and (plan.regardless or not new_cards)
        if is_due and (move := _as_move(prompt, plan)):
            return move, "plan"
    first = prompt.options[0]
    if wishes.auto_pass and len(prompt.options) == 1 and [way.id for way in _ways(first)] == [PASS.id]:
        return Move(prompt.id, first.id), "auto_pass"
    return None


def _step(state: State) -> str | None:
    return state.step or state.phase


def _ways(option: Option) -> Sequence[Option]:
    return option.within or (option,)


def _as_move(prompt: Prompt, plan: Plan) -> Move | None:
    for option in prompt.options:
        for way in _ways(option):
            if way.card == plan.card and sorted(way.use) == sorted(plan.use):
                try:
                    replace(prompt, options=[way]).check(way.id, plan.pay)
                except IllegalMove:
                    return None
                return Move(prompt.id, option.id, () if option.within else tuple(plan.pay))
    return None
