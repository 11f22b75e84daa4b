"""Write a notice, which holds no secret of the game, in the format that a hook asks for."""

import html
import re
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

import orjson

from engine.table.table import Table
from engine.table.times import stamp
from engine.table.view import Json, Names, result_json
from engine.text.narrator import seat_label
from engine.text.notices import game_text, notice_text, result_text
from engine.text.words import Words
from service.languages import words_for
from service.notices.announcing import PUSH, Hook
from service.notices.news import Notice, deadline_of

SUPPRESS_EMBEDS = 1 << 2
GAME_NAME = "Race for the Galaxy"


class Chat(NamedTuple):
    """How to write to a chat service."""

    escape: Callable[[str], str]
    format_time: Callable[[datetime], str]
    text_field: str
    other_fields: Json
    longest: int  # of a message's text, in UTF-16 units

    def body(self, text: str) -> bytes:
        return orjson.dumps({self.text_field: text, **self.other_fields})


class Told(NamedTuple):
    """A notice, with all that is needed to write it."""

    notice: Notice
    table: Table
    names: Names
    public_url: str | None

    @property
    def title(self) -> str | None:
        return self.table.created.get("title")

    @property
    def page(self) -> str:
        """Return the game's page, as a path if the server's address is unknown. It has no key of a private link."""
        return page_of(self.public_url, "games", self.table.id)

    @property
    def others(self) -> list[int]:
        """Return the seats of the opponents, or every seat for a notice to nobody. Open seats are left out."""
        seats = enumerate(self.table.occupants)
        return [seat for seat, who in seats if seat != self.notice.seat and (who.meant_for or who.bot or who.name)]

    def name(self, seat: int) -> str | None:
        who = self.table.occupants[seat]
        return self.names.get(who.meant_for or "", who.name)

    def bot(self, seat: int) -> str | None:
        """Return the level of the seat's bot. A seat that a bot took over still goes by its player."""
        who = self.table.occupants[seat]
        return None if who.left else who.bot


def hook_body(hook: Hook, told: Told, seq: int, timestamp: str) -> bytes:
    """Write a notice as JSON for a program, or as a message for a person in the hook's language."""
    if hook["format"] == "json":
        return orjson.dumps({"type": told.notice.type, "timestamp": timestamp, "data": _data(told, seq)})
    words = words_for(hook["language"])
    if hook["format"] == PUSH:
        line = _line(told, str, _utc_time, words)
        return orjson.dumps({"title": told.title or GAME_NAME, "body": line, "url": told.page, "tag": told.table.id})
    chat = CHATS[hook["format"]]
    return chat.body(linked(_line(told, chat.escape, chat.format_time, words), told.public_url and told.page))


def page_of(public_url: str | None, kind: str, id: str) -> str:
    return f"{(public_url or '').rstrip('/')}/#/{kind}/{id}"


def linked(line: str, url: str | None) -> str:
    """Add a link to a line of chat. Both services read an address in angle brackets as one."""
    return f"{line} <{url}>" if url else line


def _data(told: Told, seq: int) -> Json:
    notice, table = told.notice, told.table
    deadline, seats = deadline_of(table, notice), table.occupants
    return {
        "game": table.id,
        "title": told.title,
        "tournament": table.tournament,
        "url": told.page if told.public_url else None,
        "seq": seq,
        "status": table.status,
        "seat": notice.seat,
        "player": told.names.get(notice.player or ""),
        "player_id": notice.player,
        "bot_account": notice.player in table.bot_accounts,
        "deadline": deadline and stamp(deadline),
        "opponents": [
            {
                "seat": seat,
                "player": told.name(seat),
                "player_id": seats[seat].meant_for,
                "bot": told.bot(seat),
                "bot_account": seats[seat].bot_account,
            }
            for seat in told.others
        ],
        "result": result_json(table.state.result),
    }


def _line(told: Told, escape: Callable[[str], str], format_time: Callable[[datetime], str], words: Words) -> str:
    notice, table = told.notice, told.table
    labels = [
        seat_label(seat, escape(told.name(seat) or ""), told.bot(seat), words, who.bot_account)
        for seat, who in enumerate(table.occupants)
    ]
    player, deadline = None if notice.seat is None else labels[notice.seat], deadline_of(table, notice)
    game = game_text(table.id, escape(told.title or ""), [labels[seat] for seat in told.others], bool(player), words)
    when = format_time(deadline) if deadline else None
    line = notice_text(notice.type, player, game, when, table.status == "cancelled", words)
    if result := result_json(table.state.result):
        leavers = [seat for seat, who in enumerate(table.occupants) if who.left]
        return words.sentences([line, result_text(result, labels, leavers, words)])
    return line


def _inert(text: str) -> str:
    """Break mentions, addresses and emoji codes with a space of no width.

    The bodies turn mentions off too, but a relay may drop those fields.
    """
    return re.sub(r"(@|[.:](?=\S))", "\\1\u200b", text)


def _for_discord(text: str) -> str:
    return re.sub(r"([\\*_~`|<>\[\]()#:.-])", r"\\\1", _inert(text))


def _for_slack(text: str) -> str:
    return html.escape(_inert(text), quote=False)


def _discord_time(time: datetime) -> str:
    """Write a time so that Discord shows it in each reader's own time zone."""
    return f"<t:{int(time.timestamp())}:f>"


def _utc_time(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M} UTC"


_PLAIN_DISCORD = {"allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
_PLAIN_SLACK = {"mrkdwn": False, "parse": "none", "link_names": False, "unfurl_links": False}
CHATS = {
    "discord": Chat(_for_discord, _discord_time, "content", _PLAIN_DISCORD, 2000),
    "slack": Chat(_for_slack, _utc_time, "text", _PLAIN_SLACK, 4000),
}
