"""The features that add commands to the window, in the order of their menu entries."""

from paradox_desk.ui.advancement.commands import AdvancementCommands
from paradox_desk.ui.drafts.commands import DraftCommands
from paradox_desk.ui.library.commands import LibraryCommands
from paradox_desk.ui.maps.commands import MapCommands
from paradox_desk.ui.print_view.commands import PrintCommands
from paradox_desk.ui.relationships.commands import RelationshipsCommands
from paradox_desk.ui.replace.commands import ReplaceCommands
from paradox_desk.ui.reveal.commands import RevealCommands
from paradox_desk.ui.rulebook.commands import RulebookCommands
from paradox_desk.ui.safety.commands import SafetyCommands
from paradox_desk.ui.screen.commands import ScreenCommands
from paradox_desk.ui.seats.commands import SeatCommands
from paradox_desk.ui.story.commands import StoryCommands
from paradox_desk.ui.table.commands import TableCommands
from paradox_desk.ui.window.file_commands import ExchangeCommands
from paradox_desk.ui.window.tab_commands import TabCommands

FEATURES = (
    TableCommands,
    AdvancementCommands,
    ScreenCommands,
    SeatCommands,
    StoryCommands,
    MapCommands,
    RelationshipsCommands,
    ExchangeCommands,
    RevealCommands,
    PrintCommands,
    RulebookCommands,
    LibraryCommands,
    DraftCommands,
    SafetyCommands,
    TabCommands,
    ReplaceCommands,
)
