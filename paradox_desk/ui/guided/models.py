"""The ready-made sheets that a new character may start from."""

from PySide6.QtCore import QObject

from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.library.creation import Creation, is_like
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.kit.messages import offer
from paradox_desk.ui.kit.widgets.choice import Choice, Item


class Models(QObject):
    def __init__(
        self, box: Choice, binding: DraftBinding, creation: Creation, sheet: Sheet
    ) -> None:
        super().__init__(box)
        self._box, self._binding, self._creation = box, binding, creation
        self._chosen, self._untouched = "", binding.dossier
        # The Narrator's secret opponents are not for a player to read.
        reader, players = (
            binding.session.reader,
            binding.session.desk.campaign.read(Audience.PLAYERS),
        )
        shipped = [each for each in catalogue(reader, [Kind.CHARACTER]) if each.is_starter]
        self._models = {
            each.held.id: each
            for each in (*catalogue(players, [Kind.CHARACTER]), *shipped)
            if bool(each.held.agent) == (sheet is Sheet.AGENT)
        }
        others = (Item(id, f"The sheet of {each.name}") for id, each in self._models.items())
        box.set_items([Item("", "Nothing: a blank sheet"), *others])
        box.set_value("")
        box.chosen.connect(self._choose)

    def _choose(self, id: str) -> None:
        self._box.set_value(self._chosen)
        if is_like(self._binding.dossier, self._untouched):
            self._start_from(id)
        elif id != self._chosen:
            text = "This replaces all that you have chosen, but the name."
            offer(self._box.window(), text, "Replace", lambda: self._start_from(id))

    def _start_from(self, id: str) -> None:
        self._chosen, model = id, self._models.get(id)
        self._box.set_value(id)
        held = model.held if model else None
        self._untouched = self._creation.modelled_on(self._binding.dossier, held)
        self._binding.set(self._untouched)
