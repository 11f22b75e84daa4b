"""Seeded games, narrated for each of their readers."""

import re
from copy import deepcopy

import pytest

from engine.game.events import EVENT_TYPES
from engine.game.options import Options
from engine.game.secrecy import entry_seen_by
from engine.table.table import _EFFECTS
from engine.text.log import narrated
from service.languages import LANGUAGES
from tests.support.tables import as_stored, finished_table
from tests.text.entries import CARDS, OUTSIDE_PLAY, narrator

NAMES = ("Ada", "Bob", "Cy", "Di")
GAMES = [
    (2, Options(advanced=True, new_worlds=True), 1),
    (3, Options(first_game=True), 2),
    (4, Options(new_worlds=True), 3),
    (4, Options(), 4),
]
# Longest first, since one name can lie inside another.
CARD_NAME = re.compile("|".join(sorted((re.escape(card.name) for card in CARDS.values()), key=len, reverse=True)))


@pytest.fixture(scope="module")
def logs():
    """Each game's number of seats, and its entries."""
    played = [(seats, as_stored(finished_table(seats, options, seed).unsaved)) for seats, options, seed in GAMES]
    return [*played, (2, [entry for entry, *_ in OUTSIDE_PLAY])]


def readings(logs, language, names=NAMES):
    """Every entry as each seat, a spectator and a reader of the finished game get it."""
    for seats, entries in logs:
        teller = narrator(language, names[:seats])
        for entry in entries:
            for seen in (entry, *(entry_seen_by(entry, seat) for seat in (*range(seats), None))):
                yield narrated(seen, teller)


def lines(told):
    return [told["text"], *(event["text"] for event in told["events"])]


def test_the_logs_hold_every_type(logs):
    entries = [entry for _, log in logs for entry in log]
    assert {entry["type"] for entry in entries} == {"created", *_EFFECTS}
    assert {event["type"] for entry in entries for event in entry["events"]} == set(EVENT_TYPES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_a_finished_sentence(logs, language):
    for line in {line for told in readings(logs, language) for line in lines(told)}:
        assert line.endswith((".", ".)", "。")), line
        assert not re.search(r"[{}_\n]|None|  ", line), line


def test_only_names_stay_english_in_japanese(logs):
    for line in {line for told in readings(logs, "ja") for line in lines(told)}:
        assert not re.search("[A-Za-z]", re.sub("|".join([*NAMES, "UTC"]), "", CARD_NAME.sub("", line))), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_secret_cards_are_named_to_their_seat_alone(logs, language):
    secrets_checked = 0
    for seats, entries in logs:
        teller = narrator(language, NAMES[:seats])
        for entry in entries:
            for reader in (*range(seats), None):
                public, own, hidden = set(), set(), set()
                for event in entry["events"]:
                    if event["type"] in ("drew", "kept", "discarded", "sealed"):
                        (own if event["seat"] == reader else hidden).update(cards_in(event))
                    elif event["type"] == "good_placed":
                        public.add(CARDS[event["world"]].name)
                        hidden.add(CARDS[event["card"]].name)
                    else:
                        public.update(cards_in(event))
                named = set(CARD_NAME.findall(" ".join(lines(narrated(entry_seen_by(entry, reader), teller)))))
                assert named == public | own
                secrets_checked += len(hidden - named)
    assert secrets_checked > 1000


def cards_in(event):
    values = [item for value in event.values() for item in (value if isinstance(value, list) else [value])]
    return {CARDS[value].name for value in values if isinstance(value, str) and value in CARDS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_stay_text(logs, language):
    odd = ("{0}", "%s %(player)s", "{player} {move} {", "}{first}\\1")
    swap = str.maketrans(dict(zip("①②③④", odd, strict=True)))
    for plain, told in zip(readings(logs, language, "①②③④"), readings(logs, language, odd), strict=True):
        assert lines(told) == [line.translate(swap) for line in lines(plain)]


def test_narrating_only_adds_text_to_a_copy(logs):
    seats, entries = logs[0]
    for entry in entries:
        before = deepcopy(entry)
        told = narrated(entry, narrator("en", NAMES[:seats]))
        for part in (told, *told["events"]):
            del part["text"]
        assert told == entry == before
