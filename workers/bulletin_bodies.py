"""Write a tournament's notice in the format that a hook asks for. No notice holds a private tournament's key."""

from typing import NamedTuple

import orjson

from engine.table.view import Json, Names
from engine.text import tournaments as text
from engine.text.notices import result_text
from service.languages import words_for
from service.notices.announcing import Hook
from service.notices.bulletins import Bulletin
from service.tournaments import view
from service.tournaments.meetings import Meeting
from service.tournaments.tournament import Tournament
from workers.hook_bodies import CHATS, linked, page_of


class Message(NamedTuple):
    body: bytes
    next_line: int | None = None  # where the notice goes on, if it did not all fit


class Writer(NamedTuple):
    """A notice, with all that is needed to write it."""

    bulletin: Bulletin
    current: Tournament  # The operator may have taken the organiser's words down since.
    names: Names
    public_url: str | None

    @property
    def reason(self) -> str | None:
        """Return the reason of a ruling, in the notice that tells of the ruling itself."""
        own = {"removed": "entrant_out", "awarded": "result", "cancelled": "tournament_over"}
        entry = self.bulletin.entry
        return entry["reason"] if own.get(entry["type"]) == self.bulletin.type and not self.current.taken_down else None

    @property
    def way_out(self) -> str:
        return "removed" if self.bulletin.entry["type"] == "removed" else "withdrawn"

    def who(self, entrant: str) -> Json:
        return view.who(self.bulletin.tournament, entrant, self.names)

    def url(self, kind: str, id: str | None) -> str | None:
        return page_of(self.public_url, kind, id) if self.public_url and id else None

    def message(self, hook: Hook, first_line: int) -> Message:
        """Write the whole notice for a program, or as much as one message of chat holds from a line on."""
        if hook["format"] == "json":
            notice = {"type": self.bulletin.type, "timestamp": self.bulletin.entry["at"], "data": _data(self)}
            return Message(orjson.dumps(notice))
        chat, lines = CHATS[hook["format"]], _Lines(self, hook)
        content = lines.heading(is_continued=first_line > 0)
        for number, line in enumerate(lines.all()[first_line:], first_line):
            longer = f"{content}\n{line}"
            if number > first_line and len(longer.encode("utf-16-le")) // 2 > chat.longest:
                return Message(chat.body(content), number)
            content = longer
        return Message(chat.body(content))


def _data(writer: Writer) -> Json:
    bulletin, names = writer.bulletin, writer.names
    type, tournament = bulletin.type, bulletin.tournament
    out = writer.who(bulletin.entry["entrant"]) | {"status": writer.way_out} if type == "entrant_out" else None
    return {
        "tournament": tournament.id,
        "name": writer.current.terms.name,
        "url": writer.url("tournaments", tournament.id),
        "seq": bulletin.entry["seq"],
        "status": tournament.status,
        "round": bulletin.round,
        "total_rounds": tournament.total_rounds,
        "tables": [
            view.table_json(tournament, meeting, names) | {"url": writer.url("games", meeting.game)}
            for meeting in bulletin.meetings
        ],
        "byes": [writer.who(entrant) for entrant in bulletin.byes],
        "entrant": out,
        "standings": view.standings_json(tournament, names) if type == "standings" else [],
        "winners": [writer.who(entrant) for entrant in tournament.winners],
        "reason": writer.reason,
    }


class _Lines:
    """A notice as lines of chat. Any one of them fits in a message with the heading."""

    def __init__(self, writer: Writer, hook: Hook) -> None:
        self.writer, self.bulletin, self.tournament = writer, writer.bulletin, writer.bulletin.tournament
        self.escape, self.words = CHATS[hook["format"]].escape, words_for(hook["language"])

    def heading(self, *, is_continued: bool) -> str:
        name = self.escape(self.writer.current.terms.name)
        line = text.heading(self.bulletin.type, name, self.bulletin.round, self.tournament.status, self.words)
        if is_continued:
            return text.continued(line, self.words)
        return linked(line, self.writer.url("tournaments", self.tournament.id))

    def all(self) -> list[str]:
        bulletin, words = self.bulletin, self.words
        lines = [self._table(meeting) for meeting in bulletin.meetings]
        lines += [text.bye_text(self._label(entrant), words) for entrant in bulletin.byes]
        if bulletin.type == "entrant_out":
            lines.append(text.out_text(self._label(bulletin.entry["entrant"]), self.writer.way_out, words))
        elif bulletin.type == "standings":
            rows = view.standings_json(self.tournament, {})
            lines += [text.standing_text(self._label(row["entrant"]), row, words) for row in rows]
        elif bulletin.type == "tournament_over" and self.tournament.status == "finished":
            lines += text.winners_lines([*map(self._label, self.tournament.winners)], words)
        if reason := self.writer.reason:
            lines.append(text.reason_text(self.escape(reason), words))
        return lines

    def _label(self, entrant: str) -> str:
        who = self.writer.who(entrant)
        return text.entrant_label(self.escape(who["player"] or ""), who["bot"], who["bot_account"], self.words)

    def _table(self, meeting: Meeting) -> str:
        seats = [*map(self._label, meeting.entrants)]
        is_result = self.bulletin.type == "result"
        sentences = self._outcome(meeting, seats) if is_result else [text.pairing_text(seats, self.words)]
        return linked(text.table_text(meeting.number, sentences, self.words), self.writer.url("games", meeting.game))

    def _outcome(self, meeting: Meeting, seats: list[str]) -> list[str]:
        assert meeting.outcome
        words, places = self.words, meeting.places
        if meeting.vp:
            winners = [seat for seat, place in enumerate(places) if place == 1]
            result = {"winners": winners, "scores": meeting.vp, "ranks": [place or len(seats) + 1 for place in places]}
            unplaced = [seat for seat, place in enumerate(places) if place is None]
            removed = [seat for seat in unplaced if meeting.entrants[seat] in meeting.removed]
            sentences = [result_text(result, seats, [seat for seat in unplaced if seat not in removed], words)]
            sentences += [text.out_text(seats[seat], "removed", words) for seat in removed]
        else:
            decision = text.unplayed_text(meeting.outcome, [*map(self._label, meeting.winners)], words)
            sentences = [text.pairing_text(seats, words), decision]
        advancing = meeting.advancing(self.tournament.seeds)
        if self.tournament.terms.format == "knockout" and advancing and len(meeting.winners) > 1:
            sentences.append(text.better_seed_text(self._label(advancing), words))
        return sentences
