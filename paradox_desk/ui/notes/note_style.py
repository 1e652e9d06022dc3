"""How a note looks on screen, in the theme's colours."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from paradox_desk.printing.type.fonts import TITLE_FAMILY
from paradox_desk.ui.kit.theme import colour, icon, scaled

_HIGHLIGHTER = QColor("#f5c518")
_TONES = {
    "plain": ("accent", "note"),
    "good": ("good", "check"),
    "warning": ("warning", "warning"),
    "bad": ("bad", "warning"),
    "quiet": ("muted", "note"),
    "secret": ("secret", "secret"),
}
_ICONS = _TONES | {
    "folded": ("muted", "right"),
    "unfolded": ("muted", "down"),
    "dice": ("accent", "dice"),
    "ticked": ("accent", "ticked"),
    "unticked": ("muted", "unticked"),
}


def note_icon(name: str, ratio: float) -> QImage:
    part, drawing = _ICONS[name]
    return icon(drawing, part).pixmap(QSize(scaled(16), scaled(16)), ratio).toImage()


def style_sheet() -> str:
    tones = "".join(
        f"""td.box-{tone} {{ border-left: 3px solid {_ink(part)}; padding: 8px 12px 8px 10px;
                             background-color: {_fill(part)}; }}
            p.{tone}, a.{tone} {{ color: {_ink(part)}; }}"""
        for tone, (part, _) in _TONES.items()
    )
    return f"""
        p {{ margin: 0 0 8px 0; line-height: 115%; }}
        p.figure {{ line-height: 100%; }}
        p.title {{ font-weight: bold; margin-bottom: 6px; line-height: 100%; }}
        p.source {{ font-size: small; margin-bottom: 4px; }}
        p.footnote, p.folded {{ font-size: small; color: {_ink("muted")}; margin-bottom: 4px; }}
        img.icon {{ vertical-align: middle; }}
        ul, ol {{ margin: 0; }} li {{ margin-bottom: 3px; }} li.last {{ margin-bottom: 8px; }}
        li.task, li.done {{ list-style-type: none; text-indent: -{scaled(19)}px; }}
        li.done {{ color: {_ink("muted")}; }}
        h1, h2, h3, h4, h5, h6 {{ font-family: "{TITLE_FAMILY}"; margin: 12px 0 4px 0; }}
        h1 {{ font-size: x-large; }} h2 {{ font-size: large; }}
        h3, h4, h5, h6 {{ font-size: medium; }} h4, h5, h6 {{ color: {_ink("muted")}; }}
        hr {{ background-color: {_ink("line")}; }}
        blockquote {{ margin: 0 0 0 16px; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        code {{ background-color: {_ink("hover")}; }}
        table {{ border-collapse: collapse; margin: 8px 0 10px 0; }}
        td.cell, th.cell {{ border: 1px solid {_ink("line")}; padding: 4px 8px; }}
        td.tight, th.tight {{ padding: 4px; }}
        th.cell {{ background-color: {_ink("field")}; }}
        td.box-quote {{ border-left: 3px solid {_ink("strong_line")}; padding: 2px 0 2px 12px;
                        font-style: italic; }}
        td.box-embed {{ border-left: 2px solid {_ink("accent")}; padding: 2px 0 2px 12px; }}
        td.box-code {{ background-color: {_ink("field")}; padding: 8px 10px; }}
        a {{ text-decoration: none; }}
        {tones}
        span.quiet, span.missing {{ color: {_ink("muted")}; }}
        span.missing, span.web {{ text-decoration: underline; }}
        span.tag {{ color: {_ink("accent")}; background-color: {_ink("accent_wash")}; }}
        span.marked {{ background-color: {_wash(_HIGHLIGHTER, 0.38)}; }}
        span.secret {{ background-color: {_ink("secret_wash")}; color: {_ink("secret")}; }}
        span.entry {{ color: {_ink("accent")}; font-weight: bold; }}
        span.concealed {{ color: {_ink("secret")}; font-weight: bold; }}
        span.stray {{ background-color: {_ink("warning")}; color: {_ink("panel")};
                      font-weight: bold; }}
        a.roll {{ color: {_ink("accent")}; }}
        a.reveal {{ background-color: {_ink("secret")}; color: {_ink("panel")}; font-size: small;
                    font-weight: bold; }}"""


def _ink(part: str) -> str:
    return colour(part).name()


def _fill(part: str) -> str:
    return _ink("secret_wash") if part == "secret" else _wash(colour(part), 0.09)


def _wash(ink: QColor, strength: float) -> str:
    """Opaque, since Qt paints a cell's colour again behind each of its lines."""
    under = colour("panel")
    pairs = ((ink.red(), under.red()), (ink.green(), under.green()), (ink.blue(), under.blue()))
    red, green, blue = (round(top * strength + rest * (1 - strength)) for top, rest in pairs)
    return QColor(red, green, blue).name()
