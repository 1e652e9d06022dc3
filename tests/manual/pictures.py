"""Makes every picture in docs/pictures from the sample: python -m tests.manual.pictures"""

import io
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from paradox_desk.assets import DOCS
from tests.manual import of_paper, of_the_window
from tests.publish.site.browser import MISSING

COLOURS = 256


def save(name, picture):
    """A palette makes a screen a third of the size, and leaves its words sharp."""
    few = picture.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
    few.save(written := io.BytesIO(), "PNG", optimize=True)
    (DOCS / "pictures" / f"{name}.png").write_bytes(written.getvalue())
    print(f"{name}.png, {written.tell() // 1000} KB")


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as folder:
        os.environ["PARADOX_DESK_HOME"] = folder
        for name, picture in of_the_window.pictures():
            save(name, picture)
        for name, picture in of_paper.pictures(Path(folder)):
            save(name, picture)
        if MISSING:
            sys.exit(f"site.png was not made again. {MISSING}")
        save("site", of_paper.site(Path(folder)))


if __name__ == "__main__":
    main()
