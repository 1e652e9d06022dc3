"""Stages 3 and 4: setting Advantage and rolling, for a Step or a Sidestep."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import percent, signed
from paradox_desk.rules.characters.agent import exploit_gain
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.advantage import LARGEST_CALL, Exploit, SetAdvantage, SplitAdvantage
from paradox_desk.rules.paradox.odds import Odds, best_odds, odds_of_each_way
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Aim, Withdraw
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour, PartBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import Attempt, StepInProgress
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.dice.ways import Ways
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip, set_tone, show_text, tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.itemised import Itemised, terms
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.tiles import Tile, Tiles
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradox.step_chooser import subject_items
from paradox_desk.ui.table.parts.denial_dialog import DenialDialog
from paradox_desk.ui.table.parts.ticks import TickBoxes


class AdvantagePanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("advantage_panel", self)
        self.throw, self._ways = form(RollControls, "throw"), form(Ways, "ways")
        self._subjects, self._aim = form(TickBoxes, "subjects"), form(Choice, "aim")
        self._powers, self._call = form(TickBoxes, "powers"), form(Stepper, "call")
        set_tone(form(QLabel, "repeated"), "warning")
        self._subjects.bind(columns=3)
        self._powers.bind(columns=1)
        self._call.set_range(-LARGEST_CALL, LARGEST_CALL, sign=True)
        self._subjects.edited.connect(self._aimed)
        self._aim.chosen.connect(self._aimed)
        self._powers.edited.connect(self._set_advantage)
        self._call.edited.connect(self._set_advantage)
        self._ways.chosen.connect(self._split)
        form(Tiles, "features").picked.connect(self._exploit)
        form(QPushButton, "withdraw").clicked.connect(self._withdraw)
        form(QPushButton, "deny").clicked.connect(self._deny)
        self.throw.bind(host.roller(RollDice))

    def refresh(self, step: StepInProgress, attempt: Attempt) -> None:
        play, form = self._host.play, self.form
        self._attempt = attempt
        form(QLabel, "sentence").setText(attempt.step.sentence)
        form(QLabel, "sentence").setVisible(step.answer is None)
        repeated = "" if step.answer else offers.repetition(play, attempt)
        show_text(form(QLabel, "repeated"), repeated)
        form(QPushButton, "deny").setVisible(not attempt.step.is_explicit)
        form(QWidget, "aiming").setVisible(step.answer is None)
        if step.answer is None:
            self._show_aim(play, step)
        self._show_sources(play, attempt)
        lines, roll = offers.advantage_of(play, attempt), offers.prepared(play, attempt)
        form(Itemised, "lines").show_terms(terms(lines), play.rulebook)
        form(QLabel, "net").setText(f"Advantage {signed(total(lines))}")
        ways = odds_of_each_way(attempt.step.target, total(lines), play.rulebook)
        # A Sidestep yields no Cool, so all of its Advantage goes on the target.
        self._ways.show_ways(
            [_without_cool(ways[-1])] if step.answer else ways, 0 if step.answer else roll.lower
        )
        self.throw.show_roll(roll)

    def _show_aim(self, play: Play, step: StepInProgress) -> None:
        taken = step.attempt.step
        self._subjects.show_items(
            subject_items(play, but=step.attempt.who.id),
            [each.id for each in step.subjects],
            single=PartBehaviour.GROUP not in taken.behaviours,
        )
        aims = []
        for condition in step.conditions if taken.is_explicit else taken.conditions:
            if condition.behaviour is ConditionBehaviour.HELP:
                aims += [
                    Item((condition.key, False), "Help"),
                    Item((condition.key, True), "Hinder"),
                ]
            elif not taken.is_explicit:
                aims.append(Item((condition.key, False), condition.name, rule_tip(condition)))
        self._aim.set_items(aims)
        chosen = [aim.value for aim in aims if aim.value == (step.condition, step.hinder)]
        self._aim.set_value(next(iter(chosen or [aim.value for aim in aims]), ("", False)))
        self.form(QWidget, "aim_row").setVisible(len(aims) > 1)

    def _show_sources(self, play: Play, attempt: Attempt) -> None:
        agent, rules = play.agent(attempt.who.id).agent, play.rulebook.paradox
        powers = [
            Item(
                power.name, f"{signed(power.advantage)} {power.name}", tip(power.name, power.detail)
            )
            for power in agent.powers
            if power.name.strip()
        ]
        self._powers.show_items(powers, attempt.powers)
        self._call.set_value(attempt.call)
        chance = percent(best_odds(rules.exploit_target.value, 0, play.rulebook).win)
        features = []
        for feature in (each for each in agent.features if each.name.strip()):
            why_not = offers.why_not_exploit(play, attempt.who.id, feature)
            about = rule_tip(rules.exploit_target, feature.name, why_not)
            gain = signed(exploit_gain(feature, play.rulebook))
            features.append(
                Tile(
                    feature.name,
                    feature.name,
                    f"Exploit {chance} for {gain}",
                    about,
                    barred=bool(why_not),
                    rule=rules.exploit_target.key,
                )
            )
        self.form(Tiles, "features").show_tiles(features)
        self.form(Tiles, "features").setVisible(bool(features))

    def _aimed(self) -> None:
        self._host.make(Aim(self._subjects.values, *self._aim.value))

    def _set_advantage(self) -> None:
        self._host.make(SetAdvantage(self._powers.values, self._call.value))

    def _split(self, lower: int) -> None:
        step = self._host.play.table.sequence.step
        if step and step.answer is None:
            self._host.make(SplitAdvantage(lower))

    def _exploit(self, feature: str) -> None:
        self.throw.roll_with(self._host.roller(lambda: Exploit(feature)))

    def _withdraw(self) -> None:
        self._host.make(Withdraw())

    def _deny(self) -> None:
        DenialDialog(self._host, self._attempt.who, self._attempt.step, self).open()


def _without_cool(odds: Odds) -> Odds:
    return Odds(replace(odds.roll, bonus_cool=0), odds.win, Fraction())
