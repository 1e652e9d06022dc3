"""The features that add commands to the window, in the order of their menu entries."""

from importlib import import_module
from importlib.util import find_spec

from paradox_desk.ui.window.commands import Commands


def feature_commands() -> list[type[Commands]]:
    names = ("table", "relationship_map", "exchange", "print_view", "rulebook", "library", "safety")
    packages = (f"paradox_desk.ui.{name}" for name in names)
    found = [import_module(f"{each}.commands") for each in packages if find_spec(each)]
    return [
        kind
        for module in found
        for kind in Commands.__subclasses__()
        if kind.__module__ == module.__name__
    ]
