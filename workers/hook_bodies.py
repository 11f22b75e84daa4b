"""Write a notice, which holds public facts only, in the format that a hook asks for."""

import html
import re
from datetime import datetime

import orjson

from engine.table.table import Table
from engine.table.times import stamp
from engine.table.view import Names
from engine.text.narrator import seat_label
from engine.text.notices import notice_text
from service.languages import words_for
from service.notices.announcing import Hook, Notice, deadline_of

SUPPRESS_EMBEDS = 1 << 2


def hook_body(hook: Hook, notice: Notice, table: Table, names: Names, seq: int, timestamp: str) -> bytes:
    """Write a notice as JSON, or as a chat message in the hook's language."""
    name, deadline = names.get(notice.player or ""), deadline_of(table, notice)
    if hook["format"] == "json":
        data = {"game": table.id, "seq": seq, "status": table.status, "seat": notice.seat}
        data |= {"player": name, "player_id": notice.player, "deadline": deadline and stamp(deadline)}
        return orjson.dumps({"type": notice.type, "timestamp": timestamp, "data": data})

    words = words_for(hook["language"])
    escape, format_time = (_for_discord, _discord_time) if hook["format"] == "discord" else (_for_slack, _slack_time)
    who = None if notice.seat is None else escape(_without_mentions(seat_label(notice.seat, name, None, words)))
    when = format_time(deadline) if deadline else None
    line = notice_text(notice.type, who, table.id, when, table.status == "cancelled", words)
    if hook["format"] == "discord":
        return orjson.dumps({"content": line, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
    return orjson.dumps({"text": line, "mrkdwn": False, "parse": "none", "link_names": False, "unfurl_links": False})


def _without_mentions(name: str) -> str:
    # The bodies turn mentions off too, but a relay may drop those fields.
    return name.replace("@", "@\u200b")


def _for_discord(text: str) -> str:
    return re.sub(r"([\\*_~`|<>\[\]()#:-])", r"\\\1", text)


def _for_slack(text: str) -> str:
    return html.escape(text, quote=False)


def _discord_time(time: datetime) -> str:
    """Write a time so that Discord shows it in each reader's own time zone."""
    return f"<t:{int(time.timestamp())}:f>"


def _slack_time(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M} UTC"
