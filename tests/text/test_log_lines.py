# ruff: noqa: RUF001
"""Hand-built entries, and the exact lines that they get."""

from typing import get_args

import pytest

from engine.game.options import Options
from engine.game.secrecy import entry_seen_by
from engine.game.state import Outcome
from engine.text.log import narrated
from engine.text.narrator import seat_label
from service.languages import words_for
from tests.text.entries import OUTSIDE_PLAY, ended, entry, event, move, narrator


def lines(entry):
    return [narrated(entry, narrator(language))["text"] for language in ("en", "ja")]


@pytest.mark.parametrize(("entry", "english", "japanese"), OUTSIDE_PLAY)
def test_lobby_clock_and_resignation_lines(entry, english, japanese):
    for reader in (0, 1, None):
        assert lines(entry_seen_by(entry, reader)) == [english, japanese]


def test_a_sealed_move_is_told_only_to_its_seat():
    sealed = move(event("sealed", seat=0, actions=[], card="gem-world", use=[], pick=["comet-zone", "space-port"]))
    assert lines(entry_seen_by(sealed, 0)) == [
        "Ada secretly chooses Gem World, giving up Comet Zone and Space Port.",
        "AdaがGem Worldを選び、Comet ZoneとSpace Portを捨てることにしました（非公開）。",
    ]
    assert lines(entry_seen_by(sealed, 1)) == ["Ada makes a secret choice.", "Adaが選択を済ませました（非公開）。"]


def test_a_planned_pass_looks_like_any_move_to_others():
    passed = move(event("sealed", seat=0, actions=[], card=None, use=[], pick=[]), via="plan")
    assert lines(entry_seen_by(passed, 0))[0] == "Ada secretly chooses to place nothing. (Planned ahead.)"
    assert lines(entry_seen_by(passed, None))[0] == "Ada makes a secret choice."


@pytest.mark.parametrize("option", ["keep", "discard"])
def test_a_sealed_pick_says_what_it_is_for(option):
    picked = move(event("sealed", seat=0, actions=[], card=None, use=[], pick=["gem-world"]), option=option)
    assert lines(picked)[0] == f"Ada secretly chooses to {option} Gem World."


def test_a_sale_names_the_cards_for_the_seller_and_counts_them_for_others():
    sale = move(
        event("answered", seat=0),
        event("power_used", seat=0, card=None, effect="sell"),
        event("goods_spent", seat=0, worlds=["gem-world"]),
        event("drew", seat=0, zone="hand", count=1, cards=["comet-zone"]),
        event("shuffled"),
        event("drew", seat=0, zone="hand", count=1, cards=["space-port"]),
    )
    assert lines(entry_seen_by(sale, 0))[0] == "Ada trades the good on Gem World for Comet Zone and Space Port."
    assert lines(entry_seen_by(sale, 1)) == [
        "Ada trades the good on Gem World for 2 cards.",
        "Adaが交易でGem Worldの製品を売却し、カード2枚を得ました。",
    ]
    assert [event["text"] for event in narrated(entry_seen_by(sale, 1), narrator("en"))["events"]] == [
        "Ada answers.",
        "Ada uses the Trade bonus.",
        "Ada sells the good on Gem World.",
        "Ada draws 1 card.",
        "The discards are shuffled into a new deck.",
        "Ada draws 1 card.",
    ]


def test_a_move_by_the_clock_says_so():
    assert lines(move(event("answered", seat=0), by="timeout")) == [
        "Ada does nothing more. (Time ran out, so a bot chose.)",
        "［時間切れのためボットが代行］Adaはこれ以上何もしないことにしました。",
    ]


def test_a_resolution_tells_what_was_placed_and_what_comes_next():
    resolved = entry(
        "resolved",
        event("placed", seat=0, zone="hand", card="rebel-miners", use=[]),
        event("placed", seat=1, zone="hand", card="rebel-base", use=["contact-specialist"]),
        event("phase_started", phase="settle", repeat=True),
        event("prompted", seats=[0, 1]),
    )
    assert lines(resolved) == [
        "Ada conquers Rebel Miners. Bob settles Rebel Base, using Contact Specialist. A second Settle phase begins.",
        "AdaがRebel Minersを征服しました。BobがContact Specialistを使ってRebel Baseに移住しました。"
        "2回目の移住フェイズが始まりました。",
    ]


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        (ended("tableau", [1], [2, 1]), "A tableau is complete, so the game ends. Bob wins."),
        (ended("pool", [0, 1], [1, 1]), "The VP chips have run out, so the game ends. Ada and Bob share the win."),
        (ended("prestige", [0], [1, 2]), "A player has 15 prestige, so the game ends. Ada wins."),
        (ended("round_limit", [0], [1, 2]), "That was the last round allowed, so the game ends. Ada wins."),
        (ended("forfeited", [0], [1, 2]), "The game ends by forfeit. Ada wins."),
        (ended("abandoned", [], [1, 1]), "Every player has left, so the game ends. Nobody wins."),
    ],
)
def test_each_ending(ending, expected):
    assert lines(entry("resolved", ending))[0].startswith(f"{expected} Final scores: ")


@pytest.mark.parametrize(
    ("name", "bot", "expected"),
    [
        ("Ada", None, ["Ada", "Ada"]),
        ("Ada", "normal", ["Ada", "Ada"]),
        (None, "normal", ["Normal bot (seat 2)", "中級ボット（2番席）"]),
        (None, None, ["Seat 2", "2番席"]),
    ],
)
def test_a_seats_label(name, bot, expected):
    assert [seat_label(1, name, bot, words_for(language)) for language in ("en", "ja")] == expected


def expansion_lines(entry):
    cards = Options(expansion="brink-of-war").cards
    return [narrated(entry, narrator(language, cards=cards))["text"] for language in ("en", "ja")]


@pytest.mark.parametrize(
    ("told", "english", "japanese"),
    [
        (
            entry(
                "resolved",
                event("actions_revealed", actions=[[], ["prestige-develop"]], phases=["develop"]),
                event("step_started", step="late-action"),
            ),
            "Ada will choose last. Bob chose Strengthened Develop.",
            "Adaは最後に選びます。Bobは強化発展を選びました。",
        ),
        (
            move(
                event("power_used", seat=0, card="imperium-seat", effect="takeover"),
                event("takeover_declared", seat=0, owner=1, world="rebel-base", power="imperium-seat", use=[]),
                event("tasks_set", seat=0, tasks=[]),
            ),
            "Ada attacks Bob's Rebel Base with Imperium Seat.",
            "AdaがImperium SeatでBobのRebel Baseに乗っ取りを宣言しました。",
        ),
        (
            move(
                event("power_used", seat=0, card=None, effect="hand"),
                event("discarded", seat=0, zone="hand", count=2, cards=None),
                event("chips_gained", seat=0, vp=2),
            ),
            "Ada uses Strengthened Trade to discard 2 cards for 2 VP.",
            "Adaが強化交易のパワーでカード2枚を捨て、2勝利ポイントを得ました。",
        ),
        (
            entry("resolved", event("step_started", step="prevent"), event("prompted", seats=[1])),
            "A takeover may be stopped.",
            "乗っ取りを阻止する機会です。",
        ),
    ],
)
def test_an_expansion_line(told, english, japanese):
    assert expansion_lines(told) == [english, japanese]


def test_each_outcome_of_a_takeover_has_its_own_line():
    facts = {"seat": 0, "takeover": 0, "owner": 1, "world": "rebel-base", "attack": 7, "defense": 6}
    outcomes = [event("takeover_resolved", outcome=outcome, **facts) for outcome in get_args(Outcome)]
    assert len({line for one in outcomes for line in expansion_lines(entry("resolved", one))}) == 2 * len(outcomes)
