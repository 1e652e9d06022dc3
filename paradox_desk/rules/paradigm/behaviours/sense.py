"""Sense: a test against distance + WILL − RuleBender + Misknowing, all the subject's."""

from dataclasses import replace

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.effects import Landing
from paradox_desk.rules.paradigm.basics.hitting import distance_line
from paradox_desk.rules.paradigm.basics.questions import Enquiry
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Sense(Enquiry):
    seeks = True
    can_last = works_on_things = False

    def questions(self, level: int) -> int:
        return level - 1

    def play(self, landing: Landing) -> None:
        if self.questions(landing.pick.level):
            super().play(landing)
            return
        for subject in landing.subjects:
            landing.tell(subject, landing.summary)

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        lines = [distance_line(metres, rulebook), subject.line(TraitBehaviour.WILL, rulebook)]
        rulebender = subject.line(TraitBehaviour.RULEBENDER, rulebook)
        if rulebender.amount:
            lines.append(replace(rulebender, amount=-rulebender.amount))
        if levels := [magic.levels for magic in subject.under(EffectBehaviour.MISKNOWING)]:
            lines.append(Line("Misknowing", sum(levels), "sensing", subject.ref.id))
        return lines


BEHAVIOUR = Sense()
