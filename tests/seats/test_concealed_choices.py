"""A Step that is concealed after a phone has chosen it."""

import pytest

from paradox_desk.desk.entries.editing import Sheet, add, set_approved, set_secret
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.seats.choices import SentForm
from paradox_desk.seats.hosting import Hosting
from paradox_desk.store.records.kinds import Kind


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_phone_stops_naming_a_choice_that_is_concealed(desk, is_refused):
    who = add(desk, Sheet.AGENT, name="Ada")
    step = add(desk, Kind.STEP, owner=who, name="Zeppelin")
    set_approved(desk, step, True)
    seating.set_party(Tabletop(desk, desk.current()), [who])
    hosting = Hosting(desk)
    choices = hosting.choices
    choices.choose(who, SentForm(number=choices.number(who), action=step))
    if is_refused:
        choices.refuse(choices.of(who))
    said = "said no to Zeppelin." if is_refused else "You chose Zeppelin."
    assert said in hosting.state(who, SentForm())["parts"]["act"]
    set_secret(desk, [step], True)
    assert "Zeppelin" not in str(hosting.state(who, SentForm()))
