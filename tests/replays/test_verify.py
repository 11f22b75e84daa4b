import json
import random
from contextlib import suppress
from hashlib import sha256

import pytest

from engine.cards.catalogue import catalogue
from engine.game import flow
from engine.game.options import Options
from engine.proof.reading import parse_replay
from engine.proof.transcribing import transcribe
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table import forks, lobby, resigning, turns
from engine.table.replay import replay, with_prompts
from engine.table.table import Occupant, table_at
from engine.text.words import ENGLISH
from tests.replays.mutating import mutated
from tests.support.tables import (
    NOW,
    VARIANTS,
    as_stored,
    eventful_table,
    finished_table,
    forked_table,
    new_table,
    random_move,
    replay_of,
    variant_name,
)

CARDS = list(catalogue(revised_cards=True, new_worlds=False))
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=variant_name)


def failure(document):
    with pytest.raises(Refusal) as refused:
        verify(document)
    return refused.value


@every_variant
def test_a_true_replay_verifies_and_gives_its_own_log_again(variant):
    document = replay_of(finished_table(*variant))
    assert as_stored(verify(document).table.unsaved) == document["entries"]


def test_lobbies_clocks_and_leavers_verify():
    document = replay_of(eventful_table())
    assert {entry["type"] for entry in document["entries"]} >= {"joined", "left", "clock_extended", "resigned"}
    assert verify(document).table.state.result.reason == "abandoned"
    cancelled = new_table()
    lobby.call_off(cancelled, "idle", NOW)
    assert verify(replay_of(cancelled)).table.status == "cancelled"


@pytest.mark.parametrize("reshuffles", [(False, False), (False, True), (True, False), (True, True)])
def test_forks_and_forks_of_forks_verify(reshuffles):
    table = finished_table(3)
    for generation, reshuffle in enumerate(reshuffles, 1):
        table = forked_table(table, 40 * generation, reshuffle, generation)
        assert as_stored(verify(replay_of(table)).table.unsaved) == as_stored(table.unsaved)


def test_a_replay_with_prompts_verifies():
    table = finished_table()
    assert verify(replay_of(table, with_prompts(table.unsaved, ENGLISH))).table.seq == table.seq


def other_card(card, rng):
    return rng.choice([other for other in CARDS if other != card])


def change_a_move(entries, rng):
    """Change a random move, to another that was legal if there was one, and return its `seq`."""
    entry = rng.choice([entry for entry in entries if entry["type"] == "move"])
    prompt = flow.prompt_for(table_at(entries, entry["seq"] - 1).state, entry["seat"])
    others = (turns.move_json(random_move(prompt, rng)) for _ in range(20))
    entry["move"] = next((move for move in others if move != entry["move"]), entry["move"] | {"option": "other"})
    return entry["seq"]


def change_a_draw(entries, rng):
    draws = [
        (entry, e) for entry in entries for e in entry["events"] if e["type"] in ("drew", "good_placed", "turned_up")
    ]
    entry, event = rng.choice(draws)
    if "cards" in event:
        place = rng.randrange(len(event["cards"]))
        event["cards"][place] = other_card(event["cards"][place], rng)
    else:
        event["card"] = other_card(event["card"], rng)
    return entry["seq"]


def change_a_score(entries, rng):
    entry, event = rng.choice(
        [(entry, e) for entry in entries for e in entry["events"] if e["type"] in ("chips_gained", "game_ended")]
    )
    if "vp" in event:
        event["vp"] += 1
    else:
        event["scores"][rng.randrange(len(event["scores"]))] += rng.choice((-1, 1))
    return entry["seq"]


@every_variant
def test_changing_any_one_move_draw_or_score_fails_at_that_entry(variant):
    rng, true = random.Random(variant_name(variant)), replay_of(finished_table(*variant, seed=7))
    for change in [change_a_move, change_a_draw, change_a_score] * 3:
        document = as_stored(true)
        seq = change(document["entries"], rng)
        error = failure(document)
        assert (error.code, error.facts["seq"]) == ("invalid_replay", seq)
        assert str(error).startswith(f"Entry {seq}: ")


def test_a_move_changed_with_its_own_events_fails_at_the_first_entry_that_depends_on_it():
    document = replay_of(finished_table())
    entries = document["entries"]
    reveal = next(entry for entry in entries if any(event["type"] == "actions_revealed" for event in entry["events"]))
    move = entries[reveal["seq"] - 2]
    other = "produce" if move["move"]["option"] != "produce" else "trade"
    move["move"]["option"], move["events"][0]["actions"] = other, [other]
    assert failure(document).facts["seq"] == reveal["seq"]


def test_another_seed_fails_the_commitment_or_else_the_deal():
    document = replay_of(finished_table())
    document["entries"][0]["seed"] = "ab" * 32
    assert str(failure(document)).startswith("Entry 1: `commitment`")
    document["entries"][0]["commitment"] = sha256(b"\xab" * 32).hexdigest()
    assert failure(document).facts["seq"] == 2


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        (lambda d: d["result"]["scores"].__setitem__(0, 99), "invalid_replay", "result.scores.0"),
        (lambda d: d["game"]["result"].update(winners=[0, 1]), "invalid_replay", "game.result.winners"),
        (lambda d: d["breakdown"][0]["cards"][0].update(vp=9), "invalid_replay", "breakdown.0.cards.0.vp"),
        (lambda d: d["game"]["seats"][0].update(bot="normal"), "invalid_replay", "game.seats.0.bot"),
        (lambda d: d.update(seed="ab" * 32), "invalid_replay", "`seed`"),
        (lambda d: d.update(commitment="ab" * 32), "invalid_replay", "`commitment`"),
        (lambda d: d.update(seen_by=7), "invalid_replay", "`seen_by`"),
        (lambda d: d["game"].pop("options"), "invalid_replay", "`game.options` is missing"),
        (lambda d: d["entries"].pop(), "invalid_replay", "cut short"),
        (lambda d: d["entries"].pop(10), "invalid_replay", "Entry 11"),
        (lambda d: d["entries"].append(d["entries"][-2]), "invalid_replay", "A game that is finished has no"),
        (lambda d: d["entries"][2].update(seat=True), "invalid_replay", "Entry 3: `seat`"),
        (lambda d: d["entries"][2].update(note="!"), "invalid_replay", '"note" does not belong'),
        (lambda d: d["entries"][0].update(rules=2), "unsupported_replay", "rules 2"),
        (lambda d: d["entries"][0].update(format=3), "unsupported_replay", "format 3"),
    ],
)
def test_an_edit_is_named(change, code, named):
    document = replay_of(finished_table())
    change(document)
    error = failure(document)
    assert error.code == code
    assert named in str(error)


def test_a_move_cannot_be_replaced_more_often_than_a_server_allows():
    document = replay_of(finished_table())
    document["entries"][2:] = [document["entries"][2] | {"seq": seq} for seq in range(3, 20)]
    assert str(failure(document)) == "Entry 14: The move is replaced more than 10 times."


def test_a_replay_that_hides_cards_says_why_it_cannot_be_proven():
    running, finished = new_table(), finished_table()
    assert "not over" in str(failure(replay_of(running)))
    assert "one seat's view" in str(failure(as_stored(replay(finished, finished.unsaved, 0, {}, as_seen=True))))


@pytest.mark.parametrize(
    "save",
    [
        lambda d: b"\xef\xbb\xbf" + json.dumps(d, ensure_ascii=False).encode(),
        lambda d: json.dumps(d, indent="\t").replace("\n", "\r\n").encode() + b"\r\n",
        lambda d: json.dumps(d, sort_keys=True, indent=4).encode(),
        lambda d: json.dumps(d, ensure_ascii=False).encode("utf-16"),
    ],
    ids=["byte-order mark", "CRLF and tabs", "reordered", "UTF-16"],
)
def test_a_replay_as_users_save_it_is_the_same_replay(save):
    document = replay_of(finished_table())
    proven = verify(parse_replay(save(document)))
    assert json.dumps(proven.table.unsaved) == json.dumps(document["entries"])
    assert proven.names == {"player-0": "Ada", "player-1": "ボブ"}


def fuzz(runs, seed):
    """Verify randomly changed files, and return how many were refused.

    Any other error is a fault, and a file that passes must tell the same game.
    """
    rng, refused = random.Random(seed), 0
    eventful = eventful_table()
    fork = lobby.create(
        "fork",
        "player-0",
        forks.fork_setup(
            eventful.unsaved,
            25,
            lobby.Setup([Occupant("player-0"), *[Occupant(bot="easy")] * 3], Options(), bytes(32)),
            reshuffle=True,
        ),
        NOW,
    )
    forks.begin(fork, eventful.unsaved, NOW)
    resigning.resign(fork, 0, NOW)
    fork.record("imported", "player", NOW, game="here", player_id="importer", names={"player-0": "Ada"})
    originals = [replay_of(eventful), replay_of(fork)]
    for _ in range(runs):
        original = rng.choice(originals)
        data = mutated(as_stored(original), rng)
        with suppress(Refusal):
            assert transcribe(parse_replay(data), ENGLISH)
        try:
            table = verify(parse_replay(data)).table
        except Refusal as error:
            refused += bool(str(error).encode())
        else:
            assert transcribe(parse_replay(data), ENGLISH)
            assert as_stored([entry["events"] for entry in table.unsaved]) == [
                entry["events"] for entry in original["entries"]
            ]
    return refused


def test_a_fuzz_run_over_the_reader_is_only_ever_refused():
    assert fuzz(500, seed=0) > 400
