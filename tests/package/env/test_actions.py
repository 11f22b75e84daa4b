"""The actions that the mask allows spell every legal move, and nothing else."""

import random
from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import combinations

import pytest

from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import PASS, Option, Pick, Prompt, Target
from engine.table.view import prompt_json
from engine.text.words import ENGLISH
from tests.properties.games import STEERED, WAR, Scenario
from tests.rules.expansions.positions import ALIEN, GENES, NOVELTY, RARE, wide_settle
from tests.rules.position import BRINK, OORT, Player, Position

SCENARIOS = [
    Scenario(2, Options(advanced=True, new_worlds=True)),
    Scenario(2, Options(expansion="gathering-storm")),
    Scenario(2, Options(advanced=True, expansion="brink-of-war")),
    *STEERED,
]
MOST_TO_PICK_FROM = 5


def draft_of(prompt, options=WAR, seats=3):
    from rftg.env.drafts import Draft

    return Draft(
        {"seats": [{}] * seats, "you": {"seat": prompt.seat, "prompt": prompt_json(prompt, options.cards, ENGLISH)}}
    )


def after(draft, *actions):
    twin = copy(draft)
    for action in actions:
        assert action in twin.legal
        twin.take(action)
    return twin


def spelled_moves(draft, known_actions):
    """Follow every run of actions, and return the moves at their ends."""
    moves, left, met = set(), [draft], set()
    while left:
        draft = left.pop()
        assert len(draft.legal) != 1
        assert {*draft.legal, *draft.chosen} <= known_actions
        if move := draft.move:
            moves.add((move["option"], *move["pick"]))
        for action in draft.legal:
            twin = after(draft, action)
            place = (*sorted(twin.chosen), *twin.legal, *(option["id"] for option, _ in twin.candidates))
            if place not in met:
                met.add(place)
                left.append(twin)
    return moves


def legal_moves(prompt):
    moves = {(option.id,) for option in prompt.options if not option.pick}
    for option in prompt.options:
        if pick := option.pick:
            sizes = range(pick.min, pick.max + 1)
            moves |= {(option.id, *cards) for size in sizes for cards in combinations(sorted(pick.cards), size)}
    return moves


def with_short_picks(prompt):
    """Cut long picks down, since they have thousands of answers that are all spelled alike."""

    def short(pick):
        most = MOST_TO_PICK_FROM
        return pick and replace(pick, cards=pick.cards[:most], min=min(pick.min, most), max=min(pick.max, most))

    return replace(prompt, options=[replace(option, pick=short(option.pick)) for option in prompt.options])


def check(prompt, state):
    from rftg.env.layout import layout_for

    seats = len(state.seats)
    prompt, actions = with_short_picks(prompt), layout_for(seats, state.options).actions.keys()
    assert spelled_moves(draft_of(prompt, state.options, seats), actions) == legal_moves(prompt)


def test_in_games_of_every_expansion():
    rng, kinds = random.Random(1), Counter()
    for scenario in SCENARIOS:
        met = Counter()
        for state, prompt, move in scenario.turns("actions"):
            if not prompt:
                continue
            met[prompt.kind] += 1
            if rng.random() > 2 / met[prompt.kind]:  # so that the rare kinds get their share
                continue
            check(prompt, state)
            draft = draft_of(prompt, state.options, len(state.seats))
            wanted = {"prompt": move.prompt, "option": move.option, "pick": list(move.pick)}
            while draft.legal:
                draft = after(draft, draft.toward(wanted))
            assert draft.move == wanted
        kinds += met
    assert kinds.keys() >= {"further", "takeover", "attack", "prevent", "defend", "search", "found", "mix", "save"}


@pytest.mark.parametrize(
    "position",
    [
        wide_settle,
        lambda: Position("consume", Player("galactic-exchange", goods=f"{NOVELTY} {RARE} {GENES} {ALIEN}"), **BRINK),
    ],
    ids=["settle", "consume"],
)
def test_in_a_prompt_that_is_narrowed(position):
    state = position().state
    assert flow.prompt_for(state, 0).kind == "narrow"
    while (prompt := flow.prompt_for(state, 0)).kind == "narrow":
        check(prompt, state)
        flow.answer(state, prompt, prompt.options[-1].id)
    check(prompt, state)


def test_a_sale_names_its_world_and_then_any_kind():
    sales = [Option(f"{kind}", effect="sell", worlds=(OORT,), kind=kind) for kind in ("rare", "alien")]
    draft = draft_of(Prompt(0, 1, "consume", 1, [Option("gem", effect="sell", worlds=("gem-world",)), *sales]))
    assert draft.legal == ["world:gem-world", f"world:{OORT}"]
    assert after(draft, "world:gem-world").move["option"] == "gem"
    assert after(draft, f"world:{OORT}", "kind:alien").move["option"] == "alien"


def test_done_ends_a_pick_of_variable_size():
    pick = Pick("hand", "discard", 0, 2, ["drop-ships", "drop-ships", "gem-world"])
    power = Option("sell-cards", pick, use=("deficit-spending",), effect="hand", vp_per_pick=1)
    draft = draft_of(Prompt(0, 1, "consume", 1, [PASS, power]))
    assert draft.legal == ["pass", "use:deficit-spending"]
    draft = after(draft, "use:deficit-spending")
    assert draft.legal == ["discard:drop-ships", "discard:gem-world", "done"]
    assert after(draft, "done").move["pick"] == []
    assert after(draft, "discard:gem-world", "done").move["pick"] == ["gem-world"]
    assert after(draft, "discard:drop-ships", "discard:drop-ships").move["pick"] == ["drop-ships"] * 2


def test_options_that_differ_in_no_name_are_told_apart_by_number():
    council = "pan-galactic-security-council"
    options = [
        Option(str(number), effect="prevent", source=council, target=Target(attacker, 1, "gem-world", 5 + number, 2))
        for number, attacker in enumerate((0, 2, 2))
    ]
    draft = after(draft_of(Prompt(1, 1, "prevent", 1, [PASS, *options])), f"use:{council}")
    assert after(draft, "attacker:2").move["option"] == "0"
    assert [after(draft, "attacker:1", f"variant:{number}").move["option"] for number in (0, 1)] == ["1", "2"]
