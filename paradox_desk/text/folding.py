"""A name reduced to what people mean by it."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Only its letters and digits, so that "02 🏰 Places" and "places" match."""
    split = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in split if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", plain)).lstrip("0123456789 ") or plain.strip()
