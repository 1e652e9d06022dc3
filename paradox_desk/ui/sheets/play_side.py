"""The side of a play sheet: its figures, what is in force and, in a player's own file, the log."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from paradox_desk.desk.acting.venues import keeper_of
from paradox_desk.desk.play.figures import figures_of
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.text import readable
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import label, show_text
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.standing.figure_row import FigureRow


class _Bearer(QWidget):
    """Whom or what some magic is on, and its rows."""

    def __init__(self) -> None:
        # Paradigm's rules load only for an Actor.
        from paradox_desk.ui.standing.magic_list import MagicList

        super().__init__()
        self.heading, self.magic = label(role="muted"), MagicList()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.heading)
        column.addWidget(self.magic)


class PlaySide(QObject):
    def __init__(self, binding: Binding, form: Form, *, is_own: bool) -> None:
        super().__init__(form.root)
        self._binding, self._form, self._host = binding, form, host_of(binding.session)
        self._figures = FigureRow()
        self._is_own = is_own
        self._figures.bind(self._host, "body")
        self._figures.changed.connect(self._make)
        form(QVBoxLayout, "figures").addWidget(self._figures)
        self._bearers = Pool(form(QWidget, "in_force"), self._make_bearer, gap=6)
        self._host.refused.connect(self._refused)
        binding.settled.connect(self._refresh)
        if is_own:
            self._add_log()

    def choose(self) -> None:
        """Make this character the one who acts in the dice panel."""
        self._host.picks.choose(self._binding.id)

    def _refresh(self) -> None:
        id = self._binding.id
        if not self._host.tabletop.character(id):
            return  # A spare sheet, which is nobody's yet.
        play = keeper_of(self._host.tabletop, id).play
        if id not in play.agents and id not in play.actors:
            return  # It has lost its sheet, and this view is about to close.
        figures = figures_of(play, id, self._host.tabletop)
        self._figures.show_figures(figures, readable(play.ref(id).name))
        self._form(QLabel, "refused").hide()
        self._show_magic(play, id)

    def _add_log(self) -> None:
        from paradox_desk.ui.log.panel import LogPanel

        log = LogPanel(self._form.root)
        log.bind(self._host, "jot on a sheet")
        log.jot.leave_out_secrecy()
        self._form(QVBoxLayout, "log").addWidget(log)

    def _show_magic(self, play: Play, id: str) -> None:
        """At a player's own desk, also what they keep up on others."""
        borne = []
        if id in play.actors:
            from paradox_desk.desk.play.magic_in_force import in_force_on
            from paradox_desk.rules.paradigm.basics.things import THE_SCENE

            others = (*play.table.scene.present.values(), THE_SCENE) if self._is_own else ()
            for ref in dict.fromkeys((play.ref(id), *others)):
                if lines := in_force_on(play, ref.id):
                    borne.append((readable(ref.name), lines))
        for row, (name, lines) in self._bearers.fill(borne):
            row.heading.setText(f"On {name}")
            row.magic.show_magic(lines, name, editable=self._binding.session.editable)

    def _make_bearer(self, _: int) -> _Bearer:
        bearer = _Bearer()
        bearer.magic.ended.connect(self._make)
        return bearer

    def _make(self, move: Move) -> None:
        with self._host.refusals():
            keeper_of(self._host.tabletop, self._binding.id).make(move)

    def _refused(self, why: str) -> None:
        show_text(self._form(QLabel, "refused"), why)
