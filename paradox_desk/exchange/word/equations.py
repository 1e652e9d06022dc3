"""One of Word's equations, written on one line."""

from xml.etree.ElementTree import Element

from paradox_desk.exchange.word.markup import local

_BEFORE = {"sup": "^", "sub": "_", "lim": "_", "den": "/", "num": "", "deg": ""}


def on_one_line(part: Element) -> str:
    name = local(part.tag)
    if name == "t":
        return part.text or ""
    pieces = [on_one_line(each) for each in part if not each.tag.endswith("Pr")]
    words = "".join(pieces)
    match name:
        case _ if name in _BEFORE and words:
            return _BEFORE[name] + _grouped(words)
        case "rad" if pieces:
            return f"{''.join(pieces[:-1])}√{_grouped(pieces[-1])}"
        case "d":
            inner = _sign(part, "sepChr", "|").join(pieces)
            return _sign(part, "begChr", "(") + inner + _sign(part, "endChr", ")")
        case "nary" if pieces:
            return f"{_sign(part, 'chr', '∫')}{''.join(pieces[:-1])} {pieces[-1]}"
        case "m" | "eqArr":
            return "; ".join(pieces)
        case "mr" | "func":
            return " ".join(pieces)
    return words


def _grouped(words: str) -> str:
    return words if words.isalnum() else f"({words})"


def _sign(part: Element, name: str, usual: str) -> str:
    sign = part.find(f"{{*}}{local(part.tag)}Pr/{{*}}{name}")
    return usual if sign is None else "".join(sign.attrib.values())
