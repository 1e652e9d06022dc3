"""Dispel: it ends the magic on its subject, in force or waiting, that is no stronger than it is."""

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic
from paradox_desk.rules.paradigm.basics.things import disenchant, end_waiting, is_on, magic_on
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.waiting import Waiting


class Dispel(Behaviour):
    says = "end magic of *up to {measure}* on {whom}"
    needs_figure = at_once = helps_its_caster = True
    can_last = False

    def play(self, landing: Landing) -> None:
        for subject in landing.subjects:
            self.play_on(subject, landing)

    def play_on(self, thing: Ref, landing: Landing) -> None:
        play, most = landing.play, landing.effect.amount * landing.pick.level

        def ends(magic: Magic) -> bool:
            return magic.levels <= most and magic.sheet != landing.held.ref.id

        def is_weak(waiting: Waiting) -> bool:
            levels = (pick.level for pick in waiting.held.fx.effects)
            return waiting.on.id == thing.id and max(levels, default=0) <= most

        if not any((*map(ends, magic_on(play, thing.id)), *map(is_weak, play.table.waiting))):
            landing.fail(thing, "It finds no magic that it can end")
            return
        landing.tell(thing, self.summary(landing.effect, landing.pick))
        if thing.id in play.actors:
            end_magic(play, thing.id, ends)
        disenchant(play, lambda magic: is_on(magic, thing.id) and ends(magic))
        end_waiting(play, is_weak)


BEHAVIOUR = Dispel()
