"""What a click on a card does: it chooses who acts, and the next one what they aim at."""

from collections.abc import Collection

from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradox.offers import responder
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.stepping import Aim
from paradox_desk.rules.rulebook.paradox import PartBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.state import Game
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.play.picks import Picks
from paradox_desk.ui.table.cast.card_face import ACTS, TARGET


def click_card(host: Host, id: str, *, adding: bool = False) -> None:
    """With `adding`, it is aimed at as well as those that already are."""
    play, picks = host.play, host.picks
    step, acting = play.table.sequence.unsettled, who_acts(play, picks)
    if not (host.session.editable and _able(play)):
        host.notes_requested.emit(id)
    elif step and step.result:
        _go_on(host, step, id)
    elif step:
        if id != acting:
            many = PartBehaviour.GROUP in step.attempt.step.behaviours
            aimed = _toggled(tuple(each.id for each in step.subjects), id, adding=adding or many)
            host.make(Aim(aimed, step.condition, step.hinder))
    elif id == acting and not play.table.fight:
        picks.choose(id, picks.aimed, is_aiming=not picks.is_aiming)
    elif (picks.is_aiming or play.table.fight) and not adding:
        picks.choose(acting, [id])
    elif adding or id not in _able(play):
        picks.choose(acting, _toggled(picks.aimed, id, adding=adding))
    else:
        picks.choose(id, is_aiming=True)


def _go_on(host: Host, step: StepInProgress, id: str) -> None:
    """Choosing who acts next declines to answer. Undo brings the choice back, with the roll."""
    answering = responder(step)
    if step.answer or id not in _able(host.play) or (answering and answering.id == id):
        host.refused.emit("Finish the step first: let it stand, or answer it with a Sidestep.")
        return
    with host.refusals():
        group = object()
        while host.play.table.sequence.unsettled:
            host.tabletop.make(Accept(), group=group)
        host.picks.choose(id, is_aiming=True)


def who_acts(play: Play, picks: Picks) -> str:
    if step := play.table.sequence.unsettled:
        return step.attempt.who.id
    is_fighting = play.table.fight and play.table.game is Game.PARADIGM
    if due := next_to_act(play) if is_fighting else None:
        return due.ref.id
    return picks.acting if picks.acting in _able(play) else next(iter(_able(play)), "")


def marks(play: Play, picks: Picks) -> dict[str, str]:
    """By id, for the cards."""
    step = play.table.sequence.unsettled
    aimed = [each.id for each in step.subjects] if step else picks.aimed
    return dict.fromkeys(aimed, TARGET) | {who_acts(play, picks): ACTS}


def hint(play: Play, picks: Picks) -> str:
    """What the next click on a card will do."""
    step = play.table.sequence.unsettled
    if not _able(play) or (step and step.answer):
        return ""
    if step and step.result:
        return "Click who acts next to let it stand."
    if step or play.table.fight or picks.is_aiming:
        return "Click a card to aim at it."
    return "Click a card to act, then another to aim."


def _able(play: Play) -> Collection[str]:
    return play.agents if play.table.game is Game.PARADOX else play.actors


def _toggled(aimed: tuple[str, ...], id: str, *, adding: bool) -> tuple[str, ...]:
    if id in aimed:
        return tuple(each for each in aimed if each != id)
    return (*aimed, id) if adding else (id,)
