"""Pins and tokens. Each keeps its own height on the map, which is its marker."""

from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.maps.tokens import place_token
from paradox_desk.store.records.entries import Map
from tests.secrecy_run.model import Is
from tests.secrecy_run.world import CAST, NothingToDo

_LEFT, _RIGHT = 0.25, 0.75


def place_pin_or_token(world):
    model, (_, map), kind = world.model, world.live("map"), world.pick(["pin", "token"])
    role, entry = world.live(*(e for e in CAST if e != "map"))
    if kind == "token" and any(e.entry_id == entry.id for e in world.reader.tokens(map.id)):
        raise NothingToDo
    marker, is_left = world.mint.height(), world.chance(0.3)
    if kind == "token":
        place_token(world.desk, map.id, entry.id, _spot(marker, is_left))
        model.scene_of[marker] = model.now.scene
    else:
        maps.pin_entries(world.desk, map.id, [entry.id], _spot(marker, is_left))
    model.about[model.note(marker, kind, map.id, Is.PUBLIC)] = entry.id
    model.now.on_the_left |= {marker} if is_left else set()
    return f"put the {role}'s {kind} at {marker} on the {'left' if is_left else 'right'}"


def change_pin_or_token(world):
    model, (_, map) = world.model, world.live("map")
    pin = world.pick((*world.reader.get(Map, map.id).pins, *world.reader.tokens(map.id)))
    marker, verb = str(pin.at[1]), world.pick(["move"] * 3 + ["toggle"] * 3 + ["remove"])
    if verb == "move":
        model.now.on_the_left ^= {marker}
        maps.move_pin(world.desk, map.id, pin, _spot(marker, marker in model.now.on_the_left))
    elif verb == "toggle":
        verb = "reveal" if pin.secret else "conceal"
        maps.set_pin_secret(world.desk, map.id, pin, not pin.secret)
        model.set([marker], Is.PUBLIC if pin.secret else Is.CONCEALED)
    else:
        maps.remove_pin(world.desk, map.id, pin)
        del model.now.markers[marker]
    return f"{verb} the {model.kind[marker]} at {marker}"


def _spot(marker, is_left):
    return _LEFT if is_left else _RIGHT, float(marker)


ACTIONS = {place_pin_or_token: 6, change_pin_or_token: 8}
