"""Ids and folders in addresses. A file may have given them any characters, so they go as hex."""

import re

HEX_KEY = "(?:[0-9a-f]{2})*"


def hex_key(text: str) -> str:
    return text.encode(errors="replace").hex()


def text_of_key(key: str) -> str:
    """Empty if it is no key."""
    return bytes.fromhex(key).decode(errors="replace") if re.fullmatch(HEX_KEY, key) else ""
