"""Writing a file for each player, or a player's file for the Narrator."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QLabel, QPushButton

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.advancement.recipients import player_characters
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.desk.play.meeting import hand_to_players
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_the_narrator, players, send_to_players
from paradox_desk.store.index.browsing import Listed
from paradox_desk.store.records.entries import ActorBuild, AgentBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable, without_secrets
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.file_dialogs import ask_for_folder, ask_to_save
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.tick_list import TickList
from paradox_desk.ui.shell.workspace import Workspace


class SendDialog(Dialog):
    """As the Narrator it writes a file for each player who is ticked, and otherwise one file."""

    def __init__(self, workspace: Workspace, *, as_narrator: bool) -> None:
        reader = workspace.session.desk.current()
        shown = workspace.tabs.view.dossier if workspace.tabs.view else None
        shown = shown and (shown.owner or shown)
        in_view = [shown.id] if shown and isinstance(shown.build, AgentBuild | ActorBuild) else []
        everyone = list(dict.fromkeys([*player_characters(reader), *in_view]))
        sheets = (AgentBuild.__name__, ActorBuild.__name__)
        rest = (e.id for e in reader.listing([Kind.CHARACTER]) if e.build_type in sheets)
        self._everyone = list(dict.fromkeys([*everyone, *rest]))
        if not (self._everyone if as_narrator else everyone):
            raise Refusal("Open the sheet of the character that you want to send.")
        super().__init__("send_dialog", workspace)
        self._session, self._campaign = workspace.session, workspace.session.desk.campaign
        form = self.form
        self._ticks = form(TickList, "people")
        self._ticks.ticked.connect(self._refresh)
        self._secret: dict[int, Listed] = {}
        if as_narrator:
            self._offer_players(in_view)
        else:
            self._offer_characters(everyone, in_view)

    def _offer_players(self, in_view: Sequence[str]) -> None:
        self._players = players(self._campaign, self._everyone)[0]
        self._say(
            "Send to the Players",
            "Each player gets one file, with their character, its approvals, deeds and awards, "
            "and this table's rulebook. It holds no secret, and nobody else's character.",
            "Pass each file on by mail or chat. The player opens it with File › Import.",
            "Choose a Folder…",
        )
        reader, open_ids = self._session.reader, {id for e in self._players for id in e.ids}
        theirs = set(player_characters(reader) or in_view)
        rows = [
            (": ".join(filter(None, (e.name, e.characters))), not theirs.isdisjoint(e.ids))
            for e in self._players
        ]
        secret = filter(None, (reader.listed(id) for id in self._everyone if id not in open_ids))
        self._secret = dict(enumerate(secret, len(rows)))
        self._ids = [*(e.ids for e in self._players), *((e.id,) for e in self._secret.values())]
        self._offer(rows + [(f"{readable(e.name)} (secret)", False) for e in self._secret.values()])
        self.accept_with("send", self._ask_for_folder, closes=False)

    def _offer_characters(self, ids: Sequence[str], in_view: Sequence[str]) -> None:
        self._characters = list(filter(None, map(self._session.reader.listed, ids)))
        self._say(
            "Send to the Narrator",
            "The file has your character, with its Steps or FX and its notes, including whatever "
            "you have marked as for the Narrator only.",
            "Pass the file on by mail or chat. The Narrator opens it with File › Import.",
            "Save the File…",
        )
        ticked = in_view or ids[:1]
        self._offer([(readable(each.name), each.id in ticked) for each in self._characters])
        self.accept_with("send", self._ask_for_file, closes=False)

    def _say(self, title: str, about: str, next: str, button: str) -> None:
        self.setWindowTitle(title)
        for name, text in (("heading", title), ("about", about), ("next", next), ("held_back", "")):
            show_text(self.form(QLabel, name), text)
        self._plain_order = button

    def _offer(self, rows: Sequence[tuple[str, bool]]) -> None:
        for text, ticked in rows:
            self._ticks.add_row(text, ticked)
        self._refresh()

    def _refresh(self) -> None:
        places, button = self._ticks.ticked_places, self.form(QPushButton, "send")
        names = listed(readable(self._secret[at].name) for at in places if at in self._secret)
        reveals = (
            f"This reveals {names} to all players: the name, picture, folder and sheet, with its "
            "Steps or FX. Secret notes, facts and tags stay secret."
        )
        show_text(self.form(QLabel, "held_back"), reveals if names else "")
        button.setText("Reveal and Send…" if names else self._plain_order)
        button.setEnabled(bool(places))

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, "Choose Where the Players' Files Go", self._write_for_players)

    def _write_for_players(self, folder: Path) -> None:
        ids = [id for place in self._ticks.ticked_places for id in self._ids[place]]
        hand_to_players(self._session.desk, ids)
        everyone = players(self._campaign, ids)[0]
        chosen = [each for each in everyone if not set(ids).isdisjoint(each.ids)]
        files = counted(len(send_to_players(self._campaign, chosen, folder)), "file")
        self._session.said.emit(f"Wrote {files} for the players in “{folder}”.")
        self.accept()

    def _ask_for_file(self) -> None:
        names = listed(
            without_secrets(self._characters[place].name) for place in self._ticks.ticked_places
        )
        name = f"{names[:70]}, for the Narrator, {self._campaign.clock():%Y-%m-%d}.json"
        ask_to_save(self, "Send to the Narrator", "JSON (*.json)", name, self._write_for_narrator)

    def _write_for_narrator(self, path: Path) -> None:
        if path.suffix.lower() != ".json":
            raise Refusal(f"“{path.name}” must end in .json.")
        ids = [self._characters[place].id for place in self._ticks.ticked_places]
        write_document(for_the_narrator(self._campaign, ids), path)
        self._session.said.emit(f"Wrote “{path}” for the Narrator.")
        self.accept()
