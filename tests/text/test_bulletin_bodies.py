"""A tournament's notices, in each format."""

import json
import re

import pytest

from service.notices.bulletins import bulletins
from service.tournaments import entering, progress, rulings
from service.tournaments.tournament import Tournament
from tests.support.contract import check_shape
from tests.tournaments.helpers import HOST, NOW, award, end, ended, game_of, play_out, remove, started, waiting
from workers.bulletin_bodies import Writer

NAMES = {"p1": "Ada", "p2": "Bob", "p3": "Cy", "p4": "Di"}
SERVER = "https://race.example"


def writers(tournament, after=1, names=NAMES, server=None):
    """Yield the notices of the entries after a `seq`."""
    before = Tournament.from_history(tournament.unsaved[:after])
    for entry in tournament.unsaved[after:]:
        (now := before.copy()).apply(entry)
        yield from (Writer(bulletin, tournament, names, server) for bulletin in bulletins(before, entry, now))
        before = now


def messages(writer, format="slack", language="en"):
    texts, line = [], 0
    while line is not None:
        body, line = writer.message({"format": format, "language": language}, line)
        texts.append(json.loads(body)["text" if format == "slack" else "content"])
    return texts


def said(tournament, after=1, language="en", **how):
    return [text for writer in writers(tournament, after, **how) for text in messages(writer, "slack", language)]


def data(writer):
    notice = json.loads(writer.message({"format": "json"}, 0).body)
    check_shape("TournamentNotice", notice)
    return notice["data"]


def test_a_knockout_from_its_pairings_to_its_winner():
    cup = play_out(started("knockout", 3, visibility="private"))
    first, final = (f"<{SERVER}/#/games/{game}>" for game in cup.games)
    page = f"<{SERVER}/#/tournaments/cup>"
    assert said(cup, server=SERVER) == [
        f"Tournament “Cup”: pairings of round 1. {page}\nTable 2: Bob against Cy. {first}\nAda has a bye.",
        f"Tournament “Cup”: decided in round 1. {page}\n"
        f"Table 2: Bob wins. Final scores: 298 VP for Bob, 297 VP for Cy. {first}",
        f"Tournament “Cup”: standings after round 1. {page}\n"
        "Rank 1: Bob, 1 point\nRank 2: Ada, 1 point\nRank 3: Cy, 0 points (eliminated)",
        f"Tournament “Cup”: pairings of round 2. {page}\nTable 1: Ada against Bob. {final}",
        f"Tournament “Cup”: decided in round 2. {page}\n"
        f"Table 1: Ada wins. Final scores: 299 VP for Ada, 298 VP for Bob. {final}",
        f"Tournament “Cup”: final standings. {page}\n"
        "Rank 1: Ada, 2 points\nRank 2: Bob, 1 point (eliminated)\nRank 3: Cy, 0 points (eliminated)",
        f"Tournament “Cup” is over. {page}\nAda wins the tournament.",
    ]
    assert said(cup, language="ja")[-1] == "大会「Cup」が終了しました。\nAdaの優勝です。"
    assert cup.key not in str([data(writer) for writer in writers(cup, server=SERVER)])


def test_an_award_is_told_and_the_result_that_it_overrides_is_not():
    cup = started("knockout", 3)
    seq = cup.seq
    rulings.award(cup, HOST, game_of(cup, "p2"), ["p2", "p3"], "Agreed", NOW)
    end(cup, p2=1, p3=9)
    assert said(cup, seq) == [
        "Tournament “Cup”: decided in round 1.\nTable 2: Bob against Cy. The organiser awards the game to Bob and Cy. "
        "The tie goes to Bob, as the better seed.\nReason: Agreed"
    ]


def test_a_removal_brings_a_walkover_now_and_in_each_later_round():
    league = started("round_robin", 4)
    seq = league.seq
    remove(league, "p4", "Absent")
    texts = said(play_out(league), seq)
    assert texts[0] == "Tournament “Cup”: an entrant is out.\nThe organiser has removed Di.\nReason: Absent"
    assert sorted(re.findall(r"Walkover for (\w+)\.$", "\n".join(texts), re.MULTILINE)) == ["Ada", "Bob", "Cy"]
    out = data(next(writers(league, seq)))
    assert (out["entrant"]["player"], out["entrant"]["status"], out["reason"]) == ("Di", "removed", "Absent")


def test_a_result_says_why_the_best_scores_did_not_win():
    cup = started("swiss", 4, table_size=4)
    seq = cup.seq
    entering.leave(cup, "p1", NOW)
    remove(cup, "p2")
    end(cup, left=["p1"], p1=40, p2=30, p3=20, p4=10)
    withdrawal, _, result = said(cup, seq, names={"p2": "Bob", "p3": "Cy", "p4": "Di"})
    assert withdrawal.endswith("\n(deleted account) has withdrawn.")
    assert "Table 1: Cy wins. Final scores: 20 VP for Cy, 10 VP for Di, " in result
    assert result.endswith("(deleted account) left the game, and so ranks last. The organiser has removed Bob.")


def test_a_cancelled_game_and_a_cancelled_tournament():
    cup = started("swiss", 3)
    seq = cup.seq
    progress.record_result(cup, ended(*cup.undecided()), NOW)
    rulings.cancel(cup, HOST, "Rude words", NOW)
    void, over = said(cup, seq)
    assert void.endswith("The game was cancelled, and counts as a draw.")
    assert over == "Tournament “Cup” was cancelled.\nReason: Rude words"
    rulings.take_down(cup, NOW)
    assert said(cup, seq)[1:] == ["Tournament “Tournament cup” was cancelled."]


def test_an_award_after_the_finish_corrects_the_standings_and_the_winner():
    cup = play_out(started("knockout", 3))
    seq = cup.seq
    award(cup, game_of(cup, "p1"), "p1")
    award(cup, game_of(cup, "p1"), "p2")
    told = [writer.bulletin.type for writer in writers(cup, seq)]
    assert told == ["result", "standings", "result", "standings", "tournament_over"]
    assert said(cup, seq)[-1].endswith("Bob wins the tournament.")


@pytest.mark.parametrize(
    ("format", "longest", "letter", "language"), [("discord", 2000, ".", "en"), ("slack", 4000, "&", "ja")]
)
def test_the_largest_field_fits_in_messages_and_nobody_is_left_out(format, longest, letter, language):
    cup = waiting("swiss", 256, table_size=4, rounds=1)
    cup.terms = cup.terms.from_json(cup.terms.json() | {"name": letter * 60})
    entering.start(cup, HOST, {}, "lots", NOW)
    progress.advance(cup, NOW)
    for meeting in cup.undecided()[1:]:
        progress.record_result(cup, ended(meeting, dict.fromkeys(meeting.entrants, 100)), NOW)
    (last,) = cup.undecided()
    rulings.award(cup, HOST, last.game, last.entrants, letter * 200, NOW)
    progress.advance(cup, NOW)
    names = {id: f"{letter * 26}😀N{id[1:]:0>3}N" for id in cup.entrants}
    named = {}
    for writer in writers(cup, names=names, server=SERVER):
        for text in messages(writer, format, language):
            assert len(text.encode("utf-16-le")) <= 2 * longest
            named.setdefault(writer.bulletin.type, []).extend(re.findall(r"N(\d{3})N", text))
    everyone = [f"{number:03}" for number in range(1, 257)]
    assert sorted(named["pairings"]) == sorted(named["standings"]) == sorted(named["tournament_over"]) == everyone
    assert sorted(set(named["result"])) == everyone


@pytest.mark.parametrize(
    ("format", "escaped"), [("discord", "@\u200bhere \\<@\u200b1\\> \\*"), ("slack", "@\u200bhere &lt;@\u200b1&gt; *")]
)
def test_names_and_reasons_stay_text(format, escaped):
    cup, text = started("swiss", 3), "@here <@1> *"
    cup.terms = cup.terms.from_json(cup.terms.json() | {"name": text})
    seq = cup.seq
    remove(cup, "p1", text)
    assert messages(next(writers(cup, seq, {"p1": text})), format)[0].count(escaped) == 3
