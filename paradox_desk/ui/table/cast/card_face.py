"""What a card at the Table says, and how it is drawn."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QPixmap

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.play.figures import CardFigure, figures_of
from paradox_desk.desk.play.magic_in_force import InForce, in_force_on
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Part
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Role
from paradox_desk.store.records.entries import Clues, Fact
from paradox_desk.text import plain_words, readable
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.theme import colour, font, icon, scaled
from paradox_desk.ui.kit.widgets.painting import write_along
from paradox_desk.ui.standing.magic_list import LINE

ACTS, DUE, TARGET = "Acts", "Due", "Target"
ROW = 22
_HEAD, _SHORT_HEAD, _EDGE = 46, 30, 6
_MOST_FACTS = 4


@dataclass(frozen=True)
class CardLine:
    text: str
    icon_name: str
    ink: str


@dataclass(frozen=True)
class CardFace:
    """`facts` show as far as there is room. The figures and the magic are widgets of their own."""

    name: str
    look: str
    role: str
    figures: tuple[CardFigure, ...]
    magic: tuple[InForce, ...]
    facts: tuple[CardLine, ...]
    is_secret: bool
    is_out: bool
    mark: str

    @property
    def most_lines(self) -> int:
        return min(len(self.facts), _MOST_FACTS)

    @property
    def words(self) -> list[str]:
        """All that it has to say."""
        figures = "  ·  ".join(each.text for each in self.figures)
        secret = "Secret: players cannot see this card" if self.is_secret else ""
        lines = [readable(each.words) for each in self.magic] + [each.text for each in self.facts]
        return [each for each in (self.name, self.role, self.mark, secret, figures, *lines) if each]

    @property
    def head(self) -> int:
        return scaled(_HEAD if self.figures else _SHORT_HEAD)

    def height(self, facts: int) -> int:
        lines = len(self.magic) + facts
        return self.head + (lines * scaled(LINE) + 3 if lines else 0)


def face_of(who: Dossier, tabletop: Tabletop, mark: str, clues: Clues | None) -> CardFace:
    """Clues and clocks are left to the scene's own lists."""
    play = tabletop.play
    actor, role = play.actors.get(who.id), play.table.scene.role_of(who.id)
    listed = {e.words for e in clues.marks if e.is_clue and e.part is Part.FACT} if clues else ()
    facts = (e for e in who.entry.facts if e.text.strip() and not e.boxes and e.text not in listed)
    return CardFace(
        readable(who.entry.title),
        look_of(who),
        role.title() if role and role in (Role.FOCUS, Role.VOICE) else _place(play, who.id),
        figures_of(play, who.id, tabletop),
        in_force_on(play, who.id),
        tuple(map(fact_line, facts)),
        who.entry.secret,
        bool(actor and (actor.state.morality.fate or not actor.health(play.rulebook))),
        mark,
    )


def _place(play: Play, id: str) -> str:
    """Where an Actor comes in the order of a fight."""
    if not play.table.fight:
        return ""
    from paradox_desk.rules.paradigm.basics.turns import turn_order

    order = [each.ref.id for each in turn_order(play)]
    return f"#{order.index(id) + 1}" if id in order else ""


@lru_cache(maxsize=512)
def fact_line(fact: Fact) -> CardLine:
    text = " ".join(plain_words(fact.text).split())
    text = f"{fact.ticked}/{fact.boxes}  {text}" if fact.boxes else text
    text = f"Contested: {text}" if fact.contested else text
    if fact.secret:
        return CardLine(text, "secret", "secret")
    if fact.contested:
        return CardLine(text, "warning", "warning")
    return CardLine(text, "history" if fact.boxes else "note", "muted")


def portrait_side(face: CardFace) -> int:
    return face.head - 2 * scaled(_EDGE)


def draw_card(
    painter: QPainter,
    frame: QRect,
    face: CardFace,
    lines: int,
    portrait: QPixmap | None,
    lit: bool,
    buttons: int,
) -> None:
    """`buttons` is the width that the card's own take from the name's row."""
    ink = {ACTS: "accent", DUE: "warning", TARGET: "bad"}.get(face.mark, "")
    plain = "secret" if face.is_secret else "strong_line" if lit else "line"
    edge = QPen(colour(ink or plain), 2 if ink or lit else 1)
    edge.setStyle(Qt.PenStyle.DashLine if face.is_secret else Qt.PenStyle.SolidLine)
    painter.setPen(edge)
    wash = "secret_wash" if face.is_secret else "accent_wash" if face.mark == ACTS else "panel"
    painter.setBrush(colour(wash))
    inset = edge.widthF() / 2
    painter.drawRoundedRect(QRectF(frame).adjusted(inset, inset, -inset, -inset), 8, 8)

    margin, side = scaled(_EDGE), portrait_side(face)
    square = QRect(margin, margin, side, side)
    painter.setOpacity(0.45 if face.is_out else 1)
    _draw_portrait(painter, square, face, portrait)
    painter.setOpacity(1)
    left = square.right() + scaled(7)
    row = QRect(left, scaled(3 if face.figures else 4), frame.width() - left - buttons, scaled(ROW))
    row.setRight(row.right() - 3)
    shown = face.facts[len(face.facts) - lines :]
    if face.role:
        _write_at_right(painter, row, face.role, "accent")
    if ink:
        _write_at_right(painter, row, face.mark, ink)
    name_ink = "muted" if face.is_out else "secret" if face.is_secret else "text"
    write_along(painter, row, face.name, name_ink, bold=True, struck=face.is_out)
    for place, line in enumerate(shown):
        top = face.head + (len(face.magic) + place) * scaled(LINE) - 2
        badge = QRect(margin + 2, top + scaled(2), scaled(13), scaled(13))
        icon(line.icon_name, line.ink).paint(painter, badge)
        room = QRect(badge.right() + 6, top, frame.width() - badge.right() - 12, scaled(LINE))
        write_along(painter, room, line.text, "text" if line.ink == "muted" else line.ink, "small")


def _draw_portrait(
    painter: QPainter, square: QRect, face: CardFace, portrait: QPixmap | None
) -> None:
    if portrait is None:
        inset = square.width() // 7 if face.figures else 1
        icon_of(face.look).paint(painter, square.adjusted(inset, inset, -inset, -inset))
        return
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(square, portrait)


def rounded(image: QImage) -> QPixmap:
    portrait = QPixmap(image.size())
    portrait.fill(Qt.GlobalColor.transparent)
    with QPainter(portrait) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(image))
        painter.drawRoundedRect(image.rect(), image.width() / 7, image.width() / 7)
    return portrait


def _write_at_right(painter: QPainter, room: QRect, text: str, ink: str) -> None:
    painter.setFont(font("small", bold=ink != "muted"))
    painter.setPen(colour(ink))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, text)
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(text) - 4)
