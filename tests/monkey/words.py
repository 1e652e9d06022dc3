"""What the monkey types."""

NUMBERS = ("0", "1", "2", "3", "5", "10", "75", "-1", "+4", "−2", "999", "1000000", "1.5", "٣", "²")
DICE = ("1 1", "6 6", "3 4", "1 1 1", "5 6 2", "6 1 1", "3 8 10", "4 4 6 6 5", "4 4 3 4", "0 99")
NAMES = ("Agent Jagger", "Tamsin Rook", "Sister Agnes", "Pavel", "Guard", "Mara", "e", "[[", "[[Pa")
AWKWARD = (
    *(" ", "   padded  ", "&Save && quit", "<b>bold</b>", "<img src=x>", "&amp;", "100%", "%s {0}"),
    *("%%", "%%secret%%", "[[", "[[Pav", "[[Pavel]]", "[[Nobody|alias]]", "![[x#y]]", "]]", "@"),
    *("[x](https://example.com)", "![a|0x0](picture:00)", "# Heading", "#tag", "```", "> [!note]"),
    *("../../up", "a/b/", "/", "C:\\dir\\", "CON", "name.", "*?:|", '"', "'; --", "NEAR(a OR"),
    *("=1+1", "2d6+1", "1/0", "1e999", "nan", "0x0", "3x5in", "9" * 30),
    *(
        "Łucja",
        "İß",
        "e\u0301",
        "שלום Ann",
        "\u202eback",
        "龍",
        "🎲",
        "👩\u200d👩\u200d👧",
        "\u00a0",
    ),
    *("W" * 300, "long words " * 60),
)
PASTED = (
    "Two\nlines\r\n\tand a tab\u2028",
    "Name\tAge\nMara\t41\n",
    "| a | b |\n|---|---|\n| %%c%% | [[Pavel]] |\n\n- [ ] one\n  1. two\n\n---\n",
    "Seen. %%Hidden\n\n## Secrets\nstill%% seen[^1]\n\n[^1]: ==Note==",
    "\x00\x1b\ufffc",
    "\ufeffFrom a file",
)
KEYS = (
    *("Return",) * 5,
    *("Tab", "Down", "Backspace", "Ctrl+Z") * 2,
    *("Shift+Tab", "Up", "Left", "Right", "Home", "End", "PgDown", "PgUp", "Space", "Esc", "Del"),
    *("Shift+Down", "Shift+Left", "Shift+Home", "Shift+Return", "Ctrl+Return", "Ctrl+Backspace"),
    *("Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+Y", "Ctrl+Tab", "Alt+Up", "Alt+Down", "+", "-"),
)


def for_field(name, random):
    """Mostly what such a field is for, so that play gets somewhere."""
    usual = DICE if "dice" in name.lower() else NUMBERS if name == "number" else NAMES
    return random.choice(usual if random.random() < (0.5 if usual is NAMES else 0.9) else AWKWARD)
