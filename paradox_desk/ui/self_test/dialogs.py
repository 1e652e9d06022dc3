"""Opening any dialog on the sample campaign, and seeing it through to its end."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from inspect import signature
from pathlib import Path
from typing import Any, get_type_hints

from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.copying import put_in_library
from paradox_desk.desk.play.unrevealed import Secret, unrevealed
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.sections import RulebookSection, section_of
from paradox_desk.desk.sample import SAMPLE
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.step import Step, from_simple
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.play.scenes import BringIn
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rule import Rule, require
from paradox_desk.seats.addresses import THIS_COMPUTER
from paradox_desk.store.log import LogLine
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import ActorPlay, Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.copies.update_dialog import UpdateDialog
from paradox_desk.ui.exchange.import_dialog import ImportDialog, preview
from paradox_desk.ui.guided.designing import DesignerDialog
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.kit.print_settings import PrintSettings
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.library.pack_dialog import PackDialog
from paradox_desk.ui.manual.window import Manual
from paradox_desk.ui.play.host import Host, host_of
from paradox_desk.ui.seats.phones import Phones, phones_of
from paradox_desk.ui.shell.restore_dialog import RestoreDialog
from paradox_desk.ui.shell.workspace import Workspace
from paradox_desk.ui.table.parts.imbue_dialog import ImbueDialog
from paradox_desk.ui.table.parts.servant_dialog import ServantDialog
from paradox_desk.ui.window.main_window import MainWindow

AGENT, ACTOR = "Agent Jagger", "Tamsin Rook"
"""Two of the sample's characters, who are to be in the scene."""


class Opener:
    """It supplies a dialog's arguments by their types, so a new dialog seldom needs a line here."""

    def __init__(self, window: MainWindow, workspace: Workspace, folder: Path) -> None:
        self._window, self._workspace, self._folder = window, workspace, folder
        self._session = session = workspace.session
        self._host = host_of(session)
        rule = session.rulebook.paradox.duty_advantage
        self._values: dict[object, Callable[[], object]] = {
            QWidget: lambda: workspace,
            Workspace: lambda: workspace,
            Session: lambda: session,
            Desk: lambda: session.desk,
            Phones: self._phones,
            Host: lambda: self._host,
            Listed: self._edited_entry,
            Picture: lambda: Picture.at(min((SAMPLE / "portraits").iterdir())),
            Ref: lambda: self._host.play.ref(self._listed(AGENT).id),
            ActorInPlay: lambda: self._host.play.actor(self._listed(ACTOR).id),
            Step: lambda: from_simple(session.rulebook.paradox.simple_steps[0], session.rulebook),
            LogLine: lambda: session.reader.log(1, kinds=[Rolled])[0],
            Secret: lambda: next(unrevealed(session.reader, [self._listed("Lucian Vale").id])),
            Sheet: lambda: Sheet.AGENT,
            RulebookSection: lambda: section_of(session.rulebook, rule.key),
            Rule | None: lambda: rule,
            proposals.Proposal: self._proposal,
            PrintSettings: PrintSettings,
            Revealing: lambda: Revealing(session.reader, [self._listed("Director Halloran").id]),
            str: lambda: "Self-test",
            bool: lambda: True,
        }

    def open(self, kind: type[QDialog]) -> None:
        """Some need more than their arguments, and are opened as the program opens them."""
        if kind is ImportDialog:
            (note := self._folder / "Brought in.md").write_text(f"Met [[{AGENT}]].", "utf-8")
            preview(self._workspace, [note])
        elif kind is RestoreDialog:
            self._session.desk.campaign.start_check().result()  # It makes the first backup.
            self._window.files.restore.trigger()
        elif kind is Manual:
            Manual(self._window).open_for(None)
        elif kind is DesignerDialog:
            actor = dossier(self._session.reader, self._listed(ACTOR).id)
            assert actor
            character = DraftBinding(self._session, actor, self._workspace)
            DesignerDialog(character, 0, self._workspace).open()
        elif kind is ImbueDialog:
            ImbueDialog(self._host, self._item_in_the_scene(), self._workspace).open()
        elif kind is ServantDialog:
            ServantDialog(self._host, self._master(), self._workspace).open()
        elif kind is PackDialog:
            self._shelved_step()
            PackDialog(self._session, self._workspace).open()
        elif kind is UpdateDialog:
            UpdateDialog(self._session, self._shelved_step(), self._workspace).open()
        else:
            types = get_type_hints(kind.__init__)
            wanted = (p for p in signature(kind.__init__).parameters.values() if p.name != "self")
            given = {p.name: self._value(types[p.name]) for p in wanted if p.default is p.empty}
            kind(**given).open()

    def _value(self, wanted: Any) -> Any:
        if wanted in self._values:
            return self._values[wanted]()
        origin = getattr(wanted, "__origin__", None)
        if origin is Callable:
            return lambda *_: None
        if origin and issubclass(dict, origin):
            return {}
        raise Refusal(f"The self-test has no {wanted} to open it with.")

    def _phones(self) -> Phones:
        """Invited to this computer alone, where a page must arrive."""
        phones = phones_of(self._workspace)
        phones.invite(THIS_COMPUTER, 0)
        with closing(HTTPConnection(*phones.hosting.holders.last_address, timeout=20)) as phone:
            phone.request("GET", "/seat.css")
            if b".seat" not in phone.getresponse().read():
                raise Refusal("The phones' server did not answer.")
        return phones

    def _listed(self, name: str) -> Listed:
        return next(each for each in self._session.reader.listing() if each.name == name)

    def _edited_entry(self) -> Listed:
        listed, desk = self._listed(AGENT), self._session.desk
        desk.revise("Add Words", Entry, listed.id, lambda e: replace(e, text=f"{e.text} More."))
        return listed

    def _item_in_the_scene(self) -> Ref:
        item = Ref("Relic", editing.add(self._session.desk, Kind.ITEM, name="Relic"))
        self._host.tabletop.make(BringIn(item))
        return item

    def _master(self) -> ActorInPlay:
        id = self._listed(ACTOR).id
        summon = require(self._session.rulebook.paradigm.effects, "effect.summon").behaviour
        servant = Magic(fx=Ref("Familiar"), sheet=id, summary="", behaviour=summon, amount=10)

        def served(play: ActorPlay) -> ActorPlay:
            return replace(play, state=replace(play.state, magic=(servant,)))

        self._session.desk.revise("Summon", ActorPlay, id, served)
        return self._host.play.actor(id)

    def _shelved_step(self) -> str:
        id = editing.add(self._session.desk, Kind.STEP, self._listed(AGENT).id)
        put_in_library(self._session.desk, id)
        return id

    def _proposal(self) -> proposals.Proposal:
        rules = self._session.rulebook
        price = replace(rules.paradox.awesome_price, value=rules.paradox.awesome_price.value + 1)
        changed = replace(rules, paradox=replace(rules.paradox, awesome_price=price))
        return proposals.of_rulebook(self._session.reader, "Change a Price", changed)


def go_on(dialog: QDialog, folder: Path) -> bool:
    """Fill in what is blank and press the main button. Returns whether there was one to press."""
    if isinstance(dialog, QFileDialog):
        _save_in(folder, dialog)
        return True
    for field in list[QLineEdit](dialog.findChildren(QLineEdit)):
        if field.isVisible() and not (field.text() or field.isReadOnly()):
            field.insert("Self-test")
    shown = (
        each for each in list[QPushButton](dialog.findChildren(QPushButton)) if each.isVisible()
    )
    main = next((each for each in shown if each.property("role") == "primary"), None)
    for choice in (
        list[Choice](dialog.findChildren(Choice)) if main and not main.isEnabled() else ()
    ):
        if choice.count() and choice.currentIndex() < 0:
            choice.activated.emit(0)
    if main is None or not main.isEnabled():
        return False
    main.click()
    return True


def _save_in(folder: Path, dialog: QFileDialog) -> None:
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    assert isinstance(name, QLineEdit)
    name.setText(str(folder / name.text()))
    dialog.accept()
