"""Work out what a Develop or Settle that has yet to come would offer a seat. This uses only what the seat knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from engine.game import flow
from engine.game.actions import ALL_ACTION_PHASES, SEARCH, STRENGTHENED, action_sets, plain
from engine.game.events import PhaseStarted
from engine.game.means import serves_as
from engine.game.prompts import Option
from engine.game.state import Seat, State
from engine.game.ways import helping_powers
from engine.pauses import pause
from engine.refusal import Refusal
from engine.table.plans import PLANNED_PHASES, Obstacle, Plan, is_to_come, known_cards, obstacle_to

_PASSES = [Plan(phase, repeat) for phase in PLANNED_PHASES for repeat in (False, True)]  # in the round's order
_UNKNOWN_GOOD = ""


@dataclass(frozen=True, slots=True)
class Prospect:
    """A prospect is a phase as the seat would find it, after its chosen actions and its plans for earlier phases."""

    phase: str
    repeat: bool
    hand: Sequence[str]
    options: Sequence[Option]
    draws_first: bool  # whether a new card is sure to come to hand before it

    @property
    def step(self) -> tuple[str, bool]:
        return self.phase, self.repeat

    def obstacle_to(self, plan: Plan, known: Sequence[str]) -> Obstacle | None:
        found = obstacle_to(plan, self.options, self.hand, known)
        return found or (Obstacle("new_card") if self.draws_first and not plan.regardless else None)


def prospects(state: State, number: int, plans: Sequence[Plan]) -> list[Prospect]:
    """Return a prospect for each phase that the seat can still plan, in order."""
    seat, found = state.seats[number], []
    actions = tuple(seat.sealed.actions if seat.sealed else ()) or seat.actions
    called = Counter(state.phases) | Counter(ALL_ACTION_PHASES[action] for action in actions)
    imagined = _imagine(state, number, actions)
    me, draws = imagined.seats[number], _has_yet_to_explore(state, seat, actions, called)
    if seat.sealed and seat.sealed.card and state.phase in PLANNED_PHASES:
        sealed = Plan(state.phase, state.repeat, seat.sealed.card, seat.sealed.use, seat.sealed.pick)
        draws = _draws_after(imagined, me, sealed)
        _place(imagined, me, sealed)
    for step in _steps_to_come(state, number):
        gain = me.empire.gain("before_develop")
        draws_now = draws or (step.phase == "develop" and not _is_now(state, step) and gain.cards > gain.discard)
        prospect = Prospect(step.phase, step.repeat, sorted(me.hand), _options(imagined, me, step), draws_now)
        found.append(prospect)
        is_sure = called[step.phase] > step.repeat
        draws = draws_now if is_sure else draws
        for plan in plans:
            if plan.step == step.step and plan.card and not prospect.obstacle_to(plan, me.hand):
                draws = draws or (is_sure and _draws_after(imagined, me, plan))
                _place(imagined, me, plan)
    return found


def check_playable(state: State, number: int, plan: Plan, others: Sequence[Plan]) -> None:
    """Refuse a placement that no choice of actions and no earlier placement of the seat's would make legal."""
    if plan.card is None or not is_to_come(state, number, plan):
        return
    expected = next(prospect for prospect in prospects(state, number, others) if prospect.step == plan.step)
    if not (obstacle := obstacle_to(plan, expected.options, expected.hand, expected.hand)):
        return
    hand = [plan.card, *plan.pay]
    for actions in _possible_actions(state, state.seats[number]):
        for placements in _possible_placements(state, number, plan, others):
            pause()
            imagined = _imagine(state, number, actions)
            me = imagined.seats[number]
            for earlier in placements:
                _place(imagined, me, earlier)
            me.hand = hand
            if not obstacle_to(plan, _options(imagined, me, plan), hand, hand):
                return
    if obstacle.cost is not None:
        raise Refusal("invalid_plan", f"{plan.card!r} takes a `pay` of {obstacle.cost}, not {len(plan.pay)}.")
    raise Refusal("invalid_plan", f"You cannot place {plan.card!r} this round with that `use` and `pay`.")


def _steps_to_come(state: State, number: int) -> list[Plan]:
    steps = [step for step in _PASSES if state.options.advanced or not step.repeat]
    return [step for step in steps if is_to_come(state, number, step)]


def _is_now(state: State, step: Plan) -> bool:
    return step.step == (state.phase, state.repeat)


def _has_yet_to_explore(state: State, seat: Seat, actions: Sequence[str], called: Counter[str]) -> bool:
    if state.phase == "explore":
        return not seat.sealed
    searches = SEARCH in actions and (state.phase == "action" or seat.waiting)
    return state.phase in ("action", SEARCH) and (searches or "explore" in called)


def _imagine(state: State, number: int, actions: tuple[str, ...]) -> State:
    imagined = state.copy()
    me = imagined.seats[number]
    me.hand, me.actions = known_cards(state, number), actions
    if not me.special_used and STRENGTHENED.keys() & actions:
        me.special_used, me.prestige = True, me.prestige - 1
    return imagined


def _options(imagined: State, me: Seat, step: Plan) -> Sequence[Option]:
    PhaseStarted(step.phase, step.repeat).apply(imagined)
    return flow.PHASES[step.phase].options(imagined, me)


def _draws_after(imagined: State, me: Seat, plan: Plan) -> bool:
    assert plan.card
    gain = me.empire.gain("after_settle" if plan.phase == "settle" else "after_develop", imagined.cards[plan.card])
    bonus = plan.phase == "settle" and plain(me.actions).count("settle") > plan.repeat
    return gain.cards + bonus > gain.discard


def _place(imagined: State, me: Seat, plan: Plan) -> None:
    """Place a card as far as the seat can foresee it. The real placement would draw from the deck, which is secret."""
    assert plan.card
    card = imagined.cards[plan.card]
    me.hand = sorted((Counter(me.hand) - Counter([card.id, *plan.pay])).elements())
    for power in helping_powers(card, plan.use, imagined.cards):
        if price := power.price:
            me.prestige -= price.prestige
            if price.discard_self:
                me.lose(power.source)
            for kind in price.goods:
                if worlds := [world for world in me.goods_held if serves_as(kind, imagined.cards[world])]:
                    me.take_good(worlds[0])
    me.place(card.id)
    me.prestige += bool(card.prestige and imagined.rules.prestige)
    if card.goods == "windfall":
        me.add_good(card.id, _UNKNOWN_GOOD)


def _possible_actions(state: State, seat: Seat) -> list[tuple[str, ...]]:
    """List the sets of actions that the seat may end up with, as far as they bear on placing."""
    if len(seat.actions) == state.rules.actions_a_round:
        return [seat.actions]
    specials = tuple(STRENGTHENED) if seat.prestige and not seat.special_used else ()
    placing = (
        tuple(action for action in actions if ALL_ACTION_PHASES[action] in PLANNED_PHASES)
        for actions in action_sets(state.rules.actions_a_round, (*specials, *STRENGTHENED.keys() & seat.actions))
    )
    return list(dict.fromkeys(placing))


def _possible_placements(state: State, number: int, plan: Plan, others: Sequence[Plan]) -> Iterator[Sequence[Plan]]:
    """Yield what the seat may place before this plan: any of its planned cards, or any one card that it sees."""
    open_steps = [step for step in _PASSES if _is_now(state, step) or step in _steps_to_come(state, number)]
    earlier = open_steps[: [step.step for step in open_steps].index(plan.step)]
    cards = {other.step: other.card for other in others}
    planned = [Plan(*step.step, cards[step.step]) for step in earlier if cards.get(step.step)]
    for size in range(len(planned) + 1):
        yield from combinations(planned, size)
    assert plan.card
    seat = state.seats[number]
    for card in Counter([*seat.hand, *seat.explored]) - Counter([plan.card, *plan.pay]):
        if step := next((step for step in earlier if PLANNED_PHASES[step.phase] == state.cards[card].type), None):
            yield [Plan(*step.step, card)]
