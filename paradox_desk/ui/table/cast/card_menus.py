"""The menus of a card at the Table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.desk.acting.asking import Asking
from paradox_desk.desk.acting.cool import earning
from paradox_desk.desk.play.facts import change_fact
from paradox_desk.desk.play.seating import give_sheet, set_party
from paradox_desk.rules.events import FactChange
from paradox_desk.rules.paradigm.fight.grappling import Restrain
from paradox_desk.rules.paradigm.fight.servants import servants_of
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.play.scenes import GiveRole, Leave
from paradox_desk.rules.table.machine import Move
from paradox_desk.rules.table.state import Game, Role
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.advancement.award_dialog import AwardDialog
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.sheets.deed_dialog import DeedDialog
from paradox_desk.ui.table.parts.fact_dialog import FactDialog
from paradox_desk.ui.table.parts.imbue_dialog import ImbueDialog
from paradox_desk.ui.table.parts.servant_dialog import ServantDialog

_ROLES = {
    Game.PARADOX: {
        Role.AGENT: "Is an Agent",
        Role.FOCUS: "Holds the Focus",
        Role.VOICE: "Is a Voice",
        Role.OPPONENT: "Is the Narrator's",
    },
    Game.PARADIGM: {Role.AGENT: "Is an Ally", Role.OPPONENT: "Is an Opponent"},
}


def card_menu(host: Host, id: str, parent: QWidget) -> QMenu:
    """Nothing in it is greyed out, so that choosing what cannot be done can say why."""
    menu, play = PopupMenu(parent.window()), host.play

    def offer(text: str, move: Move) -> None:
        _add(menu, text, partial(host.make, move))

    if id in play.agents:
        offer("Award 1 Cool for Spirited Play", AwardCool(id))
        for each in earning(play, id):
            offer(f"{each.name} ({each.cost})", each.fill(Asking({})))
        menu.addSeparator()
    if actor := play.actors.get(id):
        if not actor.state.morality.fate:
            _add(
                menu, "Record a Deed…", lambda: DeedDialog(host.session.desk, actor, parent).open()
            )
        tied, gagged = actor.state.tied, actor.state.gagged
        _add(menu, "Hands Tied", partial(host.make, Restrain(id, not tied, gagged)), ticked=tied)
        _add(menu, "Gagged", partial(host.make, Restrain(id, tied, not gagged)), ticked=gagged)
        if servants_of(actor):
            _add(menu, "Hurt a Servant…", lambda: ServantDialog(host, actor, parent).open())
    held = host.tabletop.character(id)
    if held and held.entry.kind is Kind.ITEM and play.table.game is Game.PARADIGM:
        _add(menu, "Imbue with an FX…", lambda: ImbueDialog(host, play.ref(id), parent).open())
    menu.addSeparator()
    _add(menu, "Write a Fact…", lambda: FactDialog(host, play.ref(id), parent).open())
    if play.table.scene.role_of(id) is not Role.OPPONENT and id in {*play.agents, *play.actors}:
        _add(menu, "Give an Award…", partial(award, host, parent, id))
    _add(menu, "Show to Players", partial(host.session.show_requested.emit, id))
    _add(menu, "Open in a Tab", partial(host.session.open_requested.emit, id))
    menu.addSeparator()
    if role := play.table.scene.role_of(id):
        _add_sides(menu, host, id, role)
    offer("Leave the Scene" if role else "Take It Out of the Scene", Leave(id))
    return menu


def _add_sides(menu: QMenu, host: Host, id: str, role: Role) -> None:
    play, members = host.play, host.tabletop.party

    def change(how: Callable[[], object]) -> None:
        with host.refusals():
            how()

    if id in play.agents or id in play.actors:
        roles = _ROLES[Game.PARADOX if id in play.agents else Game.PARADIGM]
        for each, name in roles.items():
            ticked = each is (role if role in roles else Role.AGENT)
            _add(menu, name, partial(host.make, GiveRole(id, each)), ticked=ticked)
        menu.addSeparator()
    elif host.session.reader.build(id) is None:
        _add(
            menu, "Give an Ordinary Sheet", partial(change, partial(give_sheet, host.tabletop, id))
        )
    others = [each for each in members if each != id]
    toggle = partial(set_party, host.tabletop, others if id in members else [*others, id])
    _add(menu, "In the Party", partial(change, toggle), ticked=id in members)


def award(host: Host, parent: QWidget, *ids: str) -> None:
    with host.refusals():
        AwardDialog(host.session, parent.window(), ids).open()


def fact_menu(host: Host, id: str, fact: Fact, parent: QWidget) -> QMenu:
    def change(how: FactChange) -> None:
        with host.refusals():
            change_fact(host.tabletop, id, fact, how)

    menu = PopupMenu(parent.window())
    if fact.contested:
        _add(menu, "Settle It as True", partial(change, FactChange.SETTLED))
    else:
        _add(menu, "Contest It", partial(change, FactChange.CONTESTED))
    _add(menu, "Strike It Out", partial(change, FactChange.STRUCK))
    return menu


def _add(menu: QMenu, text: str, then: Callable[[], object], *, ticked: bool | None = None) -> None:
    action = menu.addAction(caption(text))
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: then())
