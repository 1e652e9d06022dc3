"""Generated input for parsers: mostly their own marks, in any order, among any characters."""

from hypothesis import strategies as st

ODD = [
    "\0",
    "\r\n",
    "\n",
    "\t",
    " ",
    "\xa0",
    "\ufeff",
    "\u202e",
    "İ",
    "ß",
    "時",
    "🎲",
    "²",
    "٣",
    "\\",
]


def jumbles(*marks, most=20):
    own = st.sampled_from(marks)
    pieces = st.one_of(own, own, own, st.sampled_from(ODD), st.text(max_size=3))
    return st.lists(pieces, max_size=most).map("".join)


@st.composite
def spoiled(draw, sound, pieces):
    """A sound text or file with a few stretches cut out or written over."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.randoms(use_true_random=True)).randrange(len(sound) + 1)
        end = start + draw(st.sampled_from([0, 1, 5, 60, len(sound)]))
        sound = sound[:start] + draw(pieces) + sound[end:]
    return sound
