"""The cards of all that is in the scene, by side, fitted to the height that there is."""

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from paradox_desk.desk.acting.menu import who_is_due
from paradox_desk.rules.table.state import Game, Role
from paradox_desk.store.records.entries import Clues
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.painting import Stamps, write
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.card_face import ACTS, DUE, TARGET, draw_card, face_of
from paradox_desk.ui.table.cast.cast_card import CastCard

_GAP, _CAPTION = 3, 19


class Cards(QWidget):
    """Every card keeps its figures and its magic. The room left over goes to facts."""

    made = Signal(CastCard)
    chosen = Signal(str)
    """The id on a card that was clicked."""

    def bind(self, host: Host, pane: QScrollArea) -> None:
        self._host, self._pane, self._stamps = host, pane, Stamps(draw_card)
        self._made: list[CastCard] = []
        self.shown: list[CastCard] = []
        self._sides: list[str] = []
        self._captions: list[tuple[int, str]] = []
        self._arranged_for: object = None

    def refresh(self, chosen: str) -> None:
        host = self._host
        marked = self._marks() if host.session.editable else {}
        sides = [(id, side) for side, ids in self._by_side().items() for id in ids]
        while len(self._made) < len(sides):
            self._made.append(card := CastCard(host, self._stamps, self))
            card.clicked.connect(self._clicked)
            self.made.emit(card)
        for card, (id, _) in zip(self._made, sides, strict=False):
            if who := host.tabletop.character(id):
                clues = host.session.reader.get(Clues, id) if who.entry.facts else None
                card.show_face(who, face_of(who, host.tabletop, marked.get(id, ""), clues))
                card.show_as_chosen(id == chosen)
        if len(sides) != len(self.shown):
            for place, card in enumerate(self._made):
                card.setVisible(place < len(sides))
        self.shown, self._sides = self._made[: len(sides)], [side for _, side in sides]
        self.arrange()

    def arrange(self) -> None:
        room, faces = self._pane.viewport().height(), [card.face for card in self.shown]
        wants = [(face.height(0), face.most_lines) for face in faces]
        if (arranged_for := (wants, self._sides, room, self.width())) == self._arranged_for:
            return
        self._arranged_for = arranged_for
        spare = room - len(set(self._sides)) * scaled(_CAPTION)
        spare -= sum(head + _GAP for head, _ in wants)
        lines = [0] * len(faces)
        turns = [(line, place) for place, (_, most) in enumerate(wants) for line in range(most)]
        for line, place in sorted(turns):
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

    def _marks(self) -> dict[str, str]:
        picks = self._host.picks
        due = {who_is_due(self._host.play): DUE}
        return due | dict.fromkeys(picks.aimed, TARGET) | {picks.acting: ACTS}

    def _clicked(self) -> None:
        card, host = self.sender(), self._host
        assert isinstance(card, CastCard)
        id = card.id
        self.chosen.emit(id)
        if host.session.editable and (id in host.play.agents or id in host.play.actors):
            host.picks.choose(id)
