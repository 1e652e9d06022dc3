"""The live card of one character in the scene."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QSizePolicy, QToolButton, QWidget

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.scenes import GiveRole
from paradox_desk.rules.play.table import Game, Role
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import plain_links
from paradox_desk.ui.forms import Form
from paradox_desk.ui.kinds import icon_of, look_of
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.plain_text import set_tone, show_text, tip
from paradox_desk.ui.table.card_menus import character_menu, fact_menu
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.theme import icon
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.link_button import LinkButton
from paradox_desk.ui.widgets.pool import Pool

MOST_FACTS, _FACE = 5, 40
_ROLES = {
    Game.PARADOX: [
        Item(Role.AGENT, "Agent"),
        Item(Role.FOCUS, "Focus"),
        Item(Role.VOICE, "Voice"),
        Item(Role.OPPONENT, "Narrator's"),
    ],
    Game.PARADIGM: [Item(Role.AGENT, "Ally"), Item(Role.OPPONENT, "Opponent")],
}


class CastCard(QFrame):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self.id = host, ""
        self._shown: object = None
        self._face: tuple[str, str] | None = None
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._draw_face)
        self._written: object = None
        self._listed: list[Fact] = []
        self.form = form = Form("cast_card", self)
        self._facts = Pool(form(QWidget, "facts"), self._make_fact, gap=0)
        form(LinkButton, "name").clicked.connect(self._open)
        form(QToolButton, "menu").clicked.connect(self._show_menu)
        form(QToolButton, "menu").setVisible(host.session.editable)
        form(Choice, "role").chosen.connect(self._give_role)
        form(Choice, "role").setEnabled(host.session.editable)

    def show_character(self, who: Dossier, role: Role, play: Play) -> None:
        agent, actor, notes = (
            play.agents.get(who.id),
            play.actors.get(who.id),
            in_effect(play, who.id),
        )
        shown = (who.entry, agent, actor, notes, role, play.table.game, play.rulebook)
        if shown == self._shown:
            return
        self._shown, self.id = shown, who.id
        form, name = self.form, who.entry.title
        self.setAccessibleName(f"Card of {name}")
        form(LinkButton, "name").set_text(name)
        form(QToolButton, "menu").setAccessibleName(f"More for {name}")
        roles = _ROLES[Game.PARADIGM if actor else Game.PARADOX if agent else play.table.game]
        form(Choice, "role").setAccessibleName(f"Role of {name}")
        form(Choice, "role").set_items(roles)
        form(Choice, "role").set_value(
            role if role in (each.value for each in roles) else Role.AGENT
        )
        form(Choice, "role").setVisible(
            self._host.session.editable or (actor is None and play.table.game is Game.PARADOX)
        )
        self._show_face(who)
        figures = ""
        if agent:
            tapped = sum(map(bool, agent.state.awesome))
            figures = f"{agent.state.cool} Cool  ·  {len(agent.state.awesome)} Awesome"
            figures += f" ({tapped} tapped)" if tapped else ""
        show_text(form(QLabel, "figures"), figures)
        form(QWidget, "pools").setVisible(actor is not None)
        if actor:
            self._show_pool("qi", actor.qi(play.rulebook), actor.qi_pool(play.rulebook))
            self._show_pool("health", actor.health(play.rulebook), actor.full_health(play.rulebook))
        show_text(form(QLabel, "in_effect"), "\n".join(notes))
        if who.entry.facts != self._written:
            self._written = who.entry.facts
            self._show_facts(who.entry.facts)

    def _show_face(self, who: Dossier) -> None:
        if (face := (who.entry.picture or "", look_of(who))) != self._face:
            self._face = face
            self._draw_face()

    def _draw_face(self) -> None:
        assert self._face
        (id, look), scale = self._face, self.devicePixelRatioF()
        picture = self._host.session.reader.get(Picture, id)
        image = self._loader.face(picture, round(_FACE * scale)) if picture else None
        if image is None or image.isNull():
            face = icon_of(look).pixmap(_FACE - 10)
        else:
            face = QPixmap.fromImage(image)
            face.setDevicePixelRatio(image.width() / _FACE)
        self.form(QLabel, "face").setPixmap(face)

    def _show_pool(self, name: str, left: int, full: int) -> None:
        bar = self.form(QProgressBar, name)
        bar.setRange(0, max(full, 1))
        bar.setValue(left)
        set_tone(bar, "bad" if left * 4 <= full else "")
        self.form(QLabel, f"{name}_left").setText(f"{left} / {full}")

    def _show_facts(self, facts: tuple[Fact, ...]) -> None:
        written = [fact for fact in facts if fact.text.strip()]
        self._listed = written[-MOST_FACTS:]
        for button, fact in self._facts.fill(self._listed):
            text = " ".join(plain_links(fact.text).split())
            button.set_text(f"Contested: {text}" if fact.contested else text)
            button.setToolTip(tip(text))
            button.setIcon(
                icon("secret", "secret")
                if fact.secret
                else icon("warning", "warning")
                if fact.contested
                else icon("note")
            )
        earlier = len(written) - len(self._listed)
        show_text(
            self.form(QLabel, "more_facts"),
            f"and {counted(earlier, 'earlier fact')}" if earlier else "",
        )

    def _make_fact(self, place: int) -> LinkButton:
        button = LinkButton()
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setProperty("place", place)
        button.setProperty("tone", "fact")
        button.clicked.connect(self._show_fact_menu)
        return button

    def _show_fact_menu(self) -> None:
        button = self.sender()
        if isinstance(button, QWidget) and self._host.session.editable:
            menu = fact_menu(self._host, self.id, self._listed[button.property("place")], self)
            menu.popup(button.mapToGlobal(QPoint(0, button.height())))

    def _show_menu(self) -> None:
        button = self.form(QToolButton, "menu")
        character_menu(self._host, self.id, self).popup(
            button.mapToGlobal(QPoint(0, button.height()))
        )

    def _open(self) -> None:
        self._host.session.open_requested.emit(self.id)

    def _give_role(self, role: Role) -> None:
        self._host.make(GiveRole(self.id, role))
