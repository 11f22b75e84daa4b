"""Seeded games, narrated for each of their readers."""

from copy import deepcopy

import pytest

from engine.cards.goals import GOALS
from engine.game.events import EVENT_TYPES
from engine.game.secrecy import entry_seen_by
from engine.proof.reading import InvalidReplay
from engine.proof.transcribing import transcribe
from engine.table.table import _EFFECTS
from engine.text.log import BOOKKEEPING, narrated
from engine.text.words import ENGLISH
from service.languages import LANGUAGES, words_for
from tests.support.tables import replay_of
from tests.text.entries import CARDS, OUTSIDE_PLAY, narrator
from tests.text.games import CARD_NAME, NAMES, check_text, played

# The events whose cards only their own seat may learn.
SECRET = ("drew", "kept", "discarded", "sealed", "moved", "handed")


@pytest.fixture(scope="module")
def logs():
    """Return each game's number of seats, its cards and its entries."""
    games = [(len(game.table.occupants), game.table.state.cards, game.entries) for game in played()]
    return [*games, (2, CARDS, [entry for entry, *_ in OUTSIDE_PLAY])]


def readings(logs, language):
    """Yield every entry as each seat, a spectator and a reader of the finished game get it."""
    for seats, cards, entries in logs:
        teller = narrator(language, NAMES[:seats], cards)
        for entry in entries:
            for seen in (entry, *(entry_seen_by(entry, seat) for seat in (*range(seats), None))):
                yield narrated(seen, teller)


def lines(told):
    return [told["text"], *(event["text"] for event in told["events"])]


def test_the_logs_hold_every_type(logs):
    entries = [entry for *_, log in logs for entry in log]
    assert {entry["type"] for entry in entries} == {"created", *_EFFECTS}
    assert {event["type"] for entry in entries for event in entry["events"]} == set(EVENT_TYPES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_a_finished_sentence_of_its_language(logs, language):
    for line in {line for told in readings(logs, language) for line in lines(told)}:
        assert line.endswith((".", ".)", "。")), line
        check_text(line, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_secret_cards_are_named_to_their_seat_alone(logs, language):
    secrets_checked = 0
    for seats, cards, entries in logs:
        teller = narrator(language, NAMES[:seats], cards)
        for entry in entries:
            for reader in (*range(seats), None):
                public, own, hidden = set(), set(), set()
                for event in entry["events"]:
                    if event["type"] in SECRET:
                        (own if event["seat"] == reader else hidden).update(cards_in(event, cards))
                    elif event["type"] == "good_placed":
                        public.add(cards[event["world"]].name)
                        hidden.add(cards[event["card"]].name)
                    elif event["type"] == "tasks_set":
                        attacks = [task for task in event["tasks"][:1] if task["kind"] == "attack"]
                        public.update(*(cards_in(task, cards) for task in attacks))
                    elif event["type"] == "discarded_openly" and event["zone"] != "hand":
                        pass  # These were named as they were turned up, and are now only counted.
                    elif event["type"] != "narrowed":
                        public.update(cards_in(event, cards))
                named = set(CARD_NAME.findall(" ".join(lines(narrated(entry_seen_by(entry, reader), teller)))))
                assert named == public | own
                secrets_checked += len(hidden - named)
    assert secrets_checked > 1000


def cards_in(event, cards):
    values = [item for value in event.values() for item in (value if isinstance(value, list) else [value])]
    return {cards[value].name for value in values if isinstance(value, str) and value in cards}


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_stay_text(logs, language):
    odd = ("{0}", "%s %(player)s", "{player} {move} {", "}{first}\\1", "{owner}", "{giver!r}")
    swap = str.maketrans(dict(zip("①②③④⑤⑥", odd, strict=True)))
    for seats, cards, entries in logs:
        tellers = [narrator(language, names[:seats], cards) for names in ("①②③④⑤⑥", odd)]
        for entry in (*entries, *(entry_seen_by(entry, None) for entry in entries)):
            plain, told = (lines(narrated(entry, teller)) for teller in tellers)
            assert told == [line.translate(swap) for line in plain]


def test_narrating_only_adds_text_to_a_copy(logs):
    seats, _, entries = logs[0]
    for entry in entries:
        before = deepcopy(entry)
        told = narrated(entry, narrator("en", NAMES[:seats]))
        for part in (told, *told["events"]):
            del part["text"]
        assert told == entry == before


def test_a_transcript_leaves_out_bookkeeping():
    for game in played():
        replay = replay_of(game.table)
        teller = narrator("en", [seat["player"] for seat in replay["game"]["seats"]], game.table.state.cards)
        events = [event for entry in game.entries for event in narrated(entry, teller)["events"]]
        text = transcribe(replay, ENGLISH)
        told = {event["text"] for event in events if event["type"] in BOOKKEEPING and event["text"] in text}
        assert all("takes aim" in line for line in told), told


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_transcript_names_the_expansion_and_its_lines_add_up_to_each_score(language):
    for game in played():
        state = game.table.state
        text = transcribe(replay_of(game.table), words_for(language))
        heading, *parts = text.split("\n\n")
        assert (state.options.box.name in heading) == bool(state.options.expansion)
        for seat, score, breakdown in zip(state.seats, state.result.scores, parts[-len(state.seats) :], strict=True):
            assert sum(int(line[:4]) for line in breakdown.splitlines()[1:]) == score
            assert all(GOALS[goal].name in breakdown for goal in seat.goals)
            for line in breakdown.splitlines()[1:]:
                check_text(line[6:], language)


def test_a_replay_that_places_a_world_with_a_card_that_cannot_help_is_refused():
    replay = replay_of(played()[0].table)
    cards = played()[0].table.state.cards
    events = [event for entry in replay["entries"] for event in entry["events"] if event["type"] == "placed"]
    world = next(event for event in events if event["zone"] == "hand" and cards[event["card"]].type == "world")
    world["use"] = ["gem-world"]
    with pytest.raises(InvalidReplay, match="not as a server wrote it"):
        transcribe(replay, ENGLISH)
