"""Times as a person would say them."""

from datetime import datetime


def when(at: datetime, now: datetime) -> str:
    if at.tzinfo:
        at = at.astimezone(now.tzinfo)
    day = {0: "Today", 1: "Yesterday"}.get((now.date() - at.date()).days)
    return f"{day or f'{at:%a} {at.day} {at:%b %Y}'}, {at:%H:%M}"
