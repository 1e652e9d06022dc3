"""Brings a JSON file of version 2 up to date, as migration 0003 does a campaign."""

from typing import Any


def reshaped(raw: dict[str, Any]) -> dict[str, Any]:
    return raw | {"version": 3}
