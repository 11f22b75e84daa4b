"""Play a game: start it, answer each waiting seat's prompt, and advance when nobody is waited for.

Every change is emitted as an event, and `State.collect_events` hands them over.
"""

from collections.abc import Sequence

from engine.game import narrowing
from engine.game.empire import Empire
from engine.game.events import (
    Answered,
    GameEnded,
    GameStarted,
    Narrowed,
    PhaseStarted,
    Prompted,
    RoundStarted,
    StepStarted,
)
from engine.game.modules.goals import CheckGoals, DealGoals, goal_points
from engine.game.modules.prestige import PRESTIGE_TO_END, FadePrestige, RewardLeader, Strengthen
from engine.game.modules.search import Search
from engine.game.modules.takeovers import Defend, Prevent
from engine.game.phases.action import Action, LateAction
from engine.game.phases.consume import Consume
from engine.game.phases.develop import Develop
from engine.game.phases.explore import BeforeExplore, Explore
from engine.game.phases.further import Further
from engine.game.phases.hand_limit import HandLimit, over_the_limit
from engine.game.phases.produce import Produce
from engine.game.phases.settle import Settle
from engine.game.phases.setup import Setup
from engine.game.phases.step import FOLLOW_UPS, FollowUps, Step, set_tasks
from engine.game.prompts import MAX_OPTIONS, IllegalMove, Prompt
from engine.game.ruleset import ALL_PHASES
from engine.game.ruleset import POOL_PER_SEAT as POOL_PER_SEAT
from engine.game.ruleset import RULES_VERSION as RULES_VERSION
from engine.game.scoring import score
from engine.game.state import State

FULL_TABLEAU, LAST_ROUND = 12, 60

STEPS: dict[str, Step] = {
    step.name: step
    for step in (
        *(Setup(), Action(), LateAction(), BeforeExplore(), Explore(), Develop(), Settle(), Further(), FollowUps()),
        *(Consume(), Produce(), HandLimit()),
        *(DealGoals(), CheckGoals(), RewardLeader(), Strengthen(), FadePrestige(), Search(), Prevent(), Defend()),
    )
}
# The base game's phases, each with its main step.
PHASES = {phase: STEPS[phase] for phase in ALL_PHASES if phase != "search"}


def start(state: State) -> None:
    state.options.check(len(state.seats))
    deck = {card.id: card.copies for card in state.cards.values()}
    state.emit(GameStarted(state.rules.pool(len(state.seats)), sum(deck.values()), deck))
    begin(state, "setup")


def prompt_for(state: State, number: int) -> Prompt | None:
    """Return the seat's open prompt, or the one that it has sealed an answer to."""
    seat = state.seats[number]
    if state.phase is None or not (seat.waiting or seat.sealed):
        return None
    decision = FOLLOW_UPS[seat.tasks[0]["kind"]] if seat.tasks else STEPS[state.step or state.phase]
    options = decision.options(state, seat)
    kind = decision.other_kinds.get(options[0].id, decision.name)
    # A heading can lose its options, when another seat replaces the world that it was to attack.
    if seat.narrowed and (under := narrowing.under(seat.narrowed, options)):
        options = under
        if len(under) > MAX_OPTIONS:
            kind, options = narrowing.NARROW, narrowing.headings(seat.narrowed, under)
    elif state.rules.narrows and decision.is_wide(state, seat, options):
        kind, options = narrowing.NARROW, narrowing.headings((), options)
    return Prompt(number, state.round, kind, seat.prompts, options)


def hangs_on_hand(state: State, number: int) -> bool:
    """Tell whether the seat's options depend on its hidden cards. If so, passing for it would reveal something."""
    seat = state.seats[number]
    return not seat.tasks and STEPS[state.step or state.phase or ""].hangs_on_hand(state, seat)


def answer(state: State, prompt: Prompt, option: str, pick: Sequence[str] = ()) -> None:
    """Play an answer, or raise `IllegalMove` and change nothing. Answering again replaces a sealed answer."""
    seat = state.seats[prompt.seat]
    if prompt.number != seat.prompts or not (seat.waiting or seat.sealed):
        raise IllegalMove("unknown_prompt", f"Prompt {prompt.id} is no longer open.")
    chosen, step = prompt.check(option, pick), STEPS[state.step or state.phase or ""]
    if chosen.heading:
        state.emit(Answered(seat.number))
        state.emit(Narrowed(seat.number, chosen.heading))
        state.emit(Prompted((seat.number,)))
    elif seat.tasks:
        task, *later = seat.tasks
        state.emit(Answered(seat.number))
        set_tasks(state, seat, [*FOLLOW_UPS[task["kind"]].act(state, seat, task, chosen, sorted(pick)), *later])
        step.go_on(state, seat)
    else:
        step.answer(state, seat, chosen, sorted(pick))


def can_advance(state: State) -> bool:
    for seat in state.seats:
        if seat.waiting:
            return False
    return state.phase is not None


def advance(state: State) -> None:
    """Resolve the current step, and begin the next phase if that ends this one. Call this only when `can_advance`."""
    if resolve_phase(state):
        begin_next_phase(state)


def resolve_phase(state: State) -> bool:
    """Resolve the step that everyone has answered, and go on within the phase. Tell whether the phase is over."""
    assert state.phase
    step, names = STEPS[state.step or state.phase], state.rules.steps[state.phase]
    step.resolve(state)
    if step.name == names[-1] and not step.repeats:
        return True
    return not _begin_step(state, names[names.index(step.name) + (not step.repeats) :])


def begin_next_phase(state: State) -> None:
    """Begin the next phase or the next round, or end the game."""
    phase, phases = state.phase, state.phases
    if phase not in ("setup", "hand-limit"):
        following = 0 if phase == "action" else phases.index(phase) + 1 + state.repeat
        if following < len(phases):
            begin(state, phases[following], repeat=phases[following] == phase)
            return
        if over_the_limit(state):
            begin(state, "hand-limit")
            return
    if reason := _reason_to_end(state):
        end(state, reason)
    else:
        state.emit(RoundStarted(state.round + 1))
        begin(state, "action")


def begin(state: State, phase: str, *, repeat: bool = False) -> None:
    state.emit(PhaseStarted(phase, repeat))
    _begin_step(state, state.rules.steps[phase])


def _begin_step(state: State, names: Sequence[str]) -> bool:
    """Run these steps until one asks somebody or is the phase's main step. Tell whether there was such a step."""
    for name in names:
        step = STEPS[name]
        seats = step.begin(state)
        if seats or (name == state.phase and not step.repeats):
            if name != (state.step or state.phase):
                state.emit(StepStarted(name))
            if seats:
                state.emit(Prompted([seat.number for seat in seats]))
            return True
    return False


def full_tableau(empire: Empire) -> int:
    """Return the size at which this tableau ends the game."""
    return empire.limit("tableau_limit", FULL_TABLEAU)


def _reason_to_end(state: State) -> str | None:
    for seat in state.seats:
        if len(seat.tableau) >= FULL_TABLEAU and len(seat.tableau) >= full_tableau(seat.empire):
            return "tableau"
    if state.pool <= 0:
        return "pool"
    if state.rules.prestige and any(seat.prestige >= PRESTIGE_TO_END for seat in state.seats):
        return "prestige"
    return "round_limit" if state.round >= LAST_ROUND else None


def end(state: State, reason: str) -> None:
    """Score and rank the seats, and end the game. Seats that resigned share the last place, whatever their scores."""
    scores = [
        score(seat.empire, seat.chips, len(seat.goods_held), seat.prestige) + goals
        for seat, goals in zip(state.seats, goal_points(state), strict=True)
    ]
    standings = [
        () if seat.resigned else (scores[seat.number], len(seat.hand) + len(seat.goods_held)) for seat in state.seats
    ]
    ranks = [1 + sum(other > standing for other in standings) for standing in standings]
    winners = [seat.number for seat in state.seats if ranks[seat.number] == 1 and not seat.resigned]
    state.emit(GameEnded(reason, scores, winners, ranks))
