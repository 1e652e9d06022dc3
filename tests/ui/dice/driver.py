"""Works the dice panel by clicks: choose who, the action and the answers, and roll."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from paradox_desk.desk.play import seating
from paradox_desk.rules.play.scenes import GiveRole
from paradox_desk.rules.table.state import Role
from paradox_desk.ui.play.host import host_of


def tabletop(person):
    return host_of(person.workspace.session).tabletop


def seat(person, *names, against=()):
    """Put characters into the scene, and give their ids."""
    table, ids = tabletop(person), {}
    for name in (*names, *against):
        seating.add_by_name(table, name)
        ids[name] = person.desk.current().follow(name, "").id
        role = Role.OPPONENT if name in against else Role.AGENT
        if table.play.table.scene.role_of(ids[name]) is not role:
            table.make(GiveRole(ids[name], role))
    person.settle()
    return list(ids.values())


def listed(person):
    """The actions that are not folded away, each with its cost and chance."""
    lists = person.dice.list.own, person.dice.list.folded
    return {tile.name: tile.figure for tiles in lists for tile in tiles.tiles}


def pick(person, action, who=None):
    """Click an action, after opening its group if it is folded away."""
    person.settle()
    dice = person.dice
    if who:
        person.choose("Who acts", who, dice)
    if action not in listed(person):
        groups = [each.group for each in dice.choosing.actions if each.name == action]
        assert groups, f"{action!r} is not on offer."
        person.click(f"Group: {groups[0]}", dice)
    for tiles in (dice.list.own, dice.list.folded):
        for row, tile in enumerate(tiles.tiles):
            if tile.name == action:
                at = tiles.visualItemRect(tiles.item(row)).center()
                person.qtbot.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=at)
                person.settle()
                return


def answer(person, need, value=None):
    """With no value, tick it."""
    if value is None:
        person.click(need, person.dice)
    elif person.all(QComboBox, need, person.dice):
        person.choose(need, value, person.dice)
    elif person.all(QLineEdit, need, person.dice):
        person.fill(need, value, person.dice)
    else:
        person.click(f"{need}: {value}", person.dice)


def roll(person, dice=""):
    """Press the button, whatever it says. It fails if that is refused."""
    if dice:
        person.fill("Real dice", dice, person.dice)
    assert person.dice.button.isEnabled(), person.dice.why_not.text()
    person.click(person.dice.button.text(), person.dice, nth=-1)
    assert not person.dice.real_dice.text(), person.dice.why_not.text()


def act(person, who, action, dice="", **answers):
    """An answer's keyword is its need's label, such as `At`."""
    pick(person, action, who)
    for need, value in answers.items():
        answer(person, need, value)
    roll(person, dice)


def says(person):
    """What Roll would do."""
    person.settle()
    return person.dice.button.accessibleName()
