"""Handle plans, which answer Develop and Settle before the player is asked. A plan is not logged until played."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.game import flow
from engine.game.narrowing import NARROW
from engine.game.prompts import PASS, Move, Option, Prompt
from engine.game.state import State
from engine.refusal import Refusal

PLANNED_PHASES = {"develop": "development", "settle": "world"}  # and what each places
_PLACING_STEPS = (*PLANNED_PHASES, "further")
OBSTACLES = ("not_called", "new_card", "missing_card", "other_cost", "not_placeable")


@dataclass(frozen=True, slots=True)
class Plan:
    phase: str
    repeat: bool = False
    card: str | None = None  # none to pass
    use: Sequence[str] = ()
    pay: Sequence[str] = ()
    regardless: bool = False  # of new cards in hand

    @property
    def step(self) -> tuple[str, bool]:
        return self.phase, self.repeat


@dataclass(frozen=True, slots=True)
class Obstacle:
    """An obstacle is what keeps a plan from being played."""

    reason: str  # one of `OBSTACLES`
    cards: Sequence[str] = ()  # those that are new, or missing
    cost: int | None = None  # the number of hand cards that the plan's way takes instead


@dataclass(frozen=True, slots=True)
class Wishes:
    auto_pass: bool = False
    round: int = 0
    plans: Sequence[Plan] = ()
    known: Sequence[str] = ()  # the cards that the player planned with
    # It is told of each plan whose phase has come, with the obstacle if the plan was skipped.
    on_due: Callable[[Plan, Obstacle | None], object] = lambda plan, obstacle: None


def known_cards(state: State, number: int) -> list[str]:
    """Return the hand, as the seat's sealed answer to Explore will leave it."""
    seat = state.seats[number]
    if not (seat.sealed and state.phase == "explore"):
        return sorted(seat.hand)
    if (prompt := flow.prompt_for(state, number)) and prompt.kind == "mix":
        return sorted((Counter(seat.hand + seat.explored) - Counter(seat.sealed.pick)).elements())
    return sorted([*seat.hand, *seat.sealed.pick])


def check_plans(state: State, seat: int, round: int, plans: Sequence[Plan], kept: Sequence[Plan] = ()) -> None:
    """Refuse plans that make no sense, or need cards that the seat lacks. `foresight.py` checks their costs.

    Those `kept` from before may have lost their cards since, and must not stand in the way of the others.
    """
    if state.round == 0:
        raise Refusal("wrong_round", "The game is still being set up, and plans begin with round 1.")
    if round != state.round:
        raise Refusal("wrong_round", f"The game is in round {state.round}, and plans are for that round alone.")
    if len({plan.step for plan in plans}) < len(plans):
        raise Refusal("invalid_plan", "There are two plans for one phase.")
    known = Counter(known_cards(state, seat))
    for plan in plans:
        if plan.repeat and not state.options.advanced:
            raise Refusal("invalid_plan", "Only the advanced game repeats a phase.")
        if unknown := [
            card for card in (plan.card, *plan.use, *plan.pay) if card is not None and card not in state.cards
        ]:
            raise Refusal("invalid_plan", f"The plan names cards that do not exist: {unknown}.")
        if plan in kept or not is_to_come(state, seat, plan):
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


def is_sealed(state: State, seat: int, plan: Plan) -> bool:
    """Tell whether the plan is the seat's sealed move."""
    sealed = state.seats[seat].sealed
    if sealed is None or plan.step != (_step(state), state.repeat):
        return False
    return (sealed.card, sorted(sealed.use), sorted(sealed.pick)) == (plan.card, sorted(plan.use), sorted(plan.pay))


def wished_move(state: State, prompt: Prompt, wishes: Wishes) -> tuple[Move, str] | None:
    """Return the move that the player asked for beforehand, with "plan" or "auto_pass" as its source, or None.

    For a `narrow` prompt, the move is the heading that leads to the wished option.
    """
    step = _step(state)
    if step not in _PLACING_STEPS or prompt.kind not in (step, NARROW):
        return None
    plan, obstacle = due_plan(state, prompt, wishes)
    if plan and not obstacle:
        option = next(option for option in prompt.options if _way_of(plan, [option]))
        return Move(prompt.id, option.id, () if option.within else tuple(plan.pay)), "plan"
    first = prompt.options[0]
    if wishes.auto_pass and len(prompt.options) == 1 and [way.id for way in _ways(first)] == [PASS.id]:
        return Move(prompt.id, first.id), "auto_pass"
    return None


def due_plan(state: State, prompt: Prompt, wishes: Wishes) -> tuple[Plan | None, Obstacle | None]:
    """Return the plan that is meant for this prompt, if there is one, and what keeps it from being played."""
    step = _step(state)
    if wishes.round == state.round and prompt.kind in (step, NARROW):
        for plan in wishes.plans:
            if plan.step == (step, state.repeat):
                return plan, obstacle_to(plan, prompt.options, state.seats[prompt.seat].hand, wishes.known)
    return None, None


def obstacle_to(plan: Plan, options: Sequence[Option], hand: Sequence[str], known: Sequence[str]) -> Obstacle | None:
    """Return what keeps a seat with these options and this hand from playing the plan that it made with `known`."""
    if missing := Counter([plan.card, *plan.pay] if plan.card else ()) - Counter(hand):
        return Obstacle("missing_card", sorted(missing.elements()))
    if not (way := _way_of(plan, options)):
        return Obstacle("not_placeable")
    if (cost := way.pick.min if way.pick else 0) != len(plan.pay):
        return Obstacle("other_cost", cost=cost)
    if not plan.regardless and (new := Counter(hand) - Counter(known)):
        return Obstacle("new_card", sorted(new.elements()))
    return None


def _step(state: State) -> str | None:
    return state.step or state.phase


def _ways(option: Option) -> Sequence[Option]:
    return option.within or (option,)


def _way_of(plan: Plan, options: Sequence[Option]) -> Option | None:
    ways = (way for option in options for way in _ways(option))
    return next((way for way in ways if way.card == plan.card and sorted(way.use) == sorted(plan.use)), None)
