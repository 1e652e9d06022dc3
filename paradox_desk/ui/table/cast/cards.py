"""The cards of all that is in the scene, by side, fitted to the height that there is."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from paradox_desk.rules.table.state import Game, Role
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.painting import write
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.aiming import click_card, marks
from paradox_desk.ui.table.cast.card_face import face_of
from paradox_desk.ui.table.cast.cast_card import CastCard

_GAP, _CAPTION = 3, 19


class Cards(QWidget):
    """Every card keeps its head. The room left over goes to what is in effect, then to facts."""

    made = Signal(CastCard)

    def bind(self, host: Host) -> None:
        self._host = host
        self._made: list[CastCard] = []
        self.shown: list[CastCard] = []
        self._sides: list[str] = []
        self._captions: list[tuple[int, str]] = []
        self._arranged_for: object = None

    def refresh(self) -> None:
        host, play = self._host, self._host.play
        marked = marks(play, host.picks) if host.session.editable else {}
        sides = [(id, side) for side, ids in self._by_side().items() for id in ids]
        while len(self._made) < len(sides):
            self._made.append(card := CastCard(host, self))
            card.clicked.connect(self._clicked)
            self.made.emit(card)
        for card, (id, _) in zip(self._made, sides, strict=False):
            if who := host.tabletop.character(id):
                card.show_face(who, face_of(who, play, marked.get(id, "")))
        if len(sides) != len(self.shown):
            for place, card in enumerate(self._made):
                card.setVisible(place < len(sides))
        self.shown, self._sides = self._made[: len(sides)], [side for _, side in sides]
        self.arrange()

    def arrange(self) -> None:
        pane, faces = self.parentWidget(), [card.face for card in self.shown]
        room = pane.height() if pane else self.height()
        wants = [(face.height(0), len(face.effects), face.most_lines) for face in faces]
        if (arranged_for := (wants, self._sides, room, self.width())) == self._arranged_for:
            return
        self._arranged_for = arranged_for
        spare = room - len(set(self._sides)) * scaled(_CAPTION)
        spare -= sum(head + _GAP for head, _, _ in wants)
        lines = [0] * len(faces)
        turns = [
            (line >= effects, line, place)
            for place, (_, effects, most) in enumerate(wants)
            for line in range(most)
        ]
        for _, line, place in sorted(turns):
            spare -= faces[place].height(line + 1) - faces[place].height(line)
            if spare < 0:
                break
            lines[place] += 1
        top, self._captions = 0, []
        for place, (card, side) in enumerate(zip(self.shown, self._sides, strict=True)):
            if side not in self._sides[:place]:
                self._captions.append((top, side))
                top += scaled(_CAPTION)
            card.lines = lines[place]
            card.setGeometry(0, top, self.width(), card.face.height(card.lines))
            top += card.height() + _GAP
        self.setMinimumHeight(top)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        for top, side in self._captions:
            row = QRect(2, top, self.width(), scaled(_CAPTION))
            if row.intersects(event.rect()):
                with QPainter(self) as painter:
                    write(painter, row, side, "muted", "small", bold=True)

    def _by_side(self) -> dict[str, list[str]]:
        play, is_narrator = self._host.play, self._host.session.editable
        scene, sheets = play.table.scene, {*play.agents, *play.actors}
        ours = [seat.who.id for seat in scene.seats if seat.role is not Role.OPPONENT]
        theirs = [id for id in scene.present if id in sheets and id not in ours]
        is_party = set(ours) <= set(self._host.tabletop.party)
        first = "The party" if is_party else "On the players' side"
        second = "The Narrator's" if play.table.game is Game.PARADOX else "Opponents"
        return {
            first if is_narrator else "In the scene": ours,
            second: theirs,
            "Also here": [id for id in scene.present if id not in ours and id not in theirs],
        }

    def _clicked(self) -> None:
        card, keys = self.sender(), QApplication.keyboardModifiers()
        assert isinstance(card, CastCard)
        adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
        click_card(self._host, card.id, adding=bool(keys & adding))
