"""What to print, for whom, and how many."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from paradox_desk.desk.purpose import Whom, makers_of
from paradox_desk.printing.setup import MOST_COPIES
from paradox_desk.publish.content.blocks import unstyled
from paradox_desk.publish.content.wording import words
from paradox_desk.publish.deck import Output
from paradox_desk.publish.selection import KINDS, By, Selection, cases, tags_by_entry
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import link_key, readable
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import SlicedJob
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper

_OUTPUTS = {
    Output.CARDS: "Cards",
    Output.SHEETS: "Character sheets",
    Output.BOOKLET: "A booklet",
    Output.HANDOUT: "A handout",
    Output.MAPS: "Maps",
    Output.REFERENCE: "Rules reference",
    Output.BLANK_SHEETS: "Blank character sheets",
    Output.BLANK_CARDS: "Ruled blank cards",
}
_WAYS = {
    By.ENTRIES: "Selected in the outline",
    By.EVERYTHING: "The whole campaign",
    By.CHANGED: "New or changed since printing",
    By.CASE: "A case",
    By.FOLDER: "A folder",
    By.KIND: "By kind",
    By.TAG: "By tag",
    By.CHARACTER: "By character",
    By.SCENE: "By scene",
}
_NAMED = (By.CASE, By.FOLDER, By.KIND, By.TAG, By.CHARACTER, By.SCENE)


class Chooser(QObject):
    changed = Signal()
    """Other cards are wanted."""
    copies_changed = Signal()

    def __init__(self, form: Form, session: Session) -> None:
        super().__init__(form.root)
        self._session, self._ids, self._tags = session, tuple[str, ...](), SlicedJob(self)
        self._output, self._way = form(Choice, "output"), form(Choice, "way")
        self._value, self._audience = form(Choice, "value"), form(Segments, "audience")
        self._copies = form(Stepper, "copies")
        self._output.set_items(Item(*each) for each in _OUTPUTS.items())
        self._output.set_value(Output.CARDS)
        self._way.set_value(By.EVERYTHING)
        audiences = [Item(Audience.PLAYERS, "Players", "Nothing secret is printed.")]
        if session.reader.audience is Audience.NARRATOR:
            audiences.append(
                Item(Audience.NARRATOR, "Narrator", "Secrets are printed, and marked.")
            )
        self._audience.set_items(audiences)
        self._audience.set_value(Audience.PLAYERS)
        self._copies.set_range(1, MOST_COPIES)
        self._copies.set_value(1)
        self._copies.edited.connect(self._copies_edited)
        self._output.chosen.connect(self._output_chosen)
        self._way.chosen.connect(self.refresh)
        for other in (self._value, self._audience):
            other.chosen.connect(self._chosen)

    @property
    def output(self) -> Output:
        return Output(self._output.value)

    @property
    def audience(self) -> Audience:
        return Audience(self._audience.value)

    @property
    def copies(self) -> int:
        return self._copies.value

    @property
    def selection(self) -> Selection:
        way = By(self._way.value)
        if way in _NAMED:
            return Selection(way, (self._value.value,) if self._value.value else ())
        return Selection(way, self._ids if way is By.ENTRIES else ())

    def start_with(self, ids: Sequence[str], output: Output = Output.CARDS) -> None:
        self._ids = tuple(ids)
        self._start(By.ENTRIES if ids else By.EVERYTHING, output)

    def start_with_changed(self) -> None:
        self._start(By.CHANGED)

    def refresh(self) -> None:
        """Offer what the campaign now holds."""
        offered = {By.ENTRIES: bool(self._ids), By.CHANGED: self.output is Output.CARDS}
        offered |= dict.fromkeys((By.CASE, By.SCENE), self._session.serves(Whom.NARRATOR))
        self._way.set_items(Item(*each) for each in _WAYS.items() if offered.get(each[0], True))
        if self._way.currentIndex() < 0:
            self._way.set_value(By.EVERYTHING)
        way = By(self._way.value)
        self._way.setVisible(self.output.is_of_entries)
        self._value.setVisible(self.output.is_of_entries and way in _NAMED)
        self._value.setPlaceholderText(f"No {way} yet")
        self._tags.stop()
        if way is By.KIND:
            self._offer([Item(*e) for e in KINDS.items() if self._session.serves(makers_of(e[0]))])
        elif way is By.TAG:
            self._value.set_items([])
            self._value.setPlaceholderText("Looking for tags…")
            self._tags.start(self._find_tags())
            self._tags.work()
        elif way in (By.CASE, By.FOLDER):
            reader = self._session.reader
            paths = cases(reader) if way is By.CASE else reader.browse.folders()
            self._offer([Item(each, readable(each).replace("/", " › ")) for each in paths])
        elif way in _NAMED:
            listing = self._session.reader.listing([Kind(way)])
            self._offer([Item(each.id, unstyled(words(each.name))) for each in listing])
        self.changed.emit()

    def _start(self, way: By, output: Output = Output.CARDS) -> None:
        """A new job is for players again, so that the last one's choice cannot carry a secret."""
        self._output.set_value(output)
        self._audience.set_value(Audience.PLAYERS)
        self._way.set_value(way)
        self.refresh()

    def _offer(self, items: list[Item]) -> None:
        self._value.set_items(items)
        if self._value.currentIndex() < 0:
            self._value.set_value(items[0].value if items else None)

    def _find_tags(self) -> Iterator[None]:
        found: dict[str, str] = {}
        for _, tags in tags_by_entry(self._session.reader):
            found = {link_key(tag): tag for tag in tags} | found if tags else found
            yield None
        self._value.setPlaceholderText("No tag yet")
        self._offer(
            [Item(*each) for each in sorted(found.items(), key=lambda tag: sort_key(tag[1]))]
        )
        self.changed.emit()

    def _output_chosen(self) -> None:
        """An entry that merely happens to be open is not what a booklet is wanted of."""
        if self.output is Output.BOOKLET and self._way.value == By.ENTRIES and len(self._ids) == 1:
            self._way.set_value(By.EVERYTHING)
        self.refresh()

    def _chosen(self) -> None:
        self.changed.emit()

    def _copies_edited(self) -> None:
        self.copies_changed.emit()
