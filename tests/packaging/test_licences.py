import shutil
from importlib.metadata import Distribution
from pathlib import Path

import pytest

on_debian = pytest.mark.skipif(not shutil.which("dpkg-query"), reason="Needs Debian's packages")


@pytest.fixture
def gather(script, tmp_path):
    def gather(libraries, *binaries):
        script("licences").gather(libraries, binaries, tmp_path / "licences")
        return {
            folder.name: "".join(file.read_text("utf-8", "replace") for file in folder.iterdir())
            for folder in (tmp_path / "licences").iterdir()
            if folder.is_dir()
        }

    return gather


def test_python_qt_and_each_library_have_their_licence_and_a_line_in_the_index(
    script, gather, tmp_path
):
    contents = script("contents")
    libraries = contents.libraries(contents.requirements())
    texts = gather(libraries)
    assert texts.keys() == {*libraries, "python", "pyinstaller"}
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["pyside6-essentials"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["python"]
    assert "Permission is hereby granted" in texts["mako"]
    assert all(words in texts["pillow-heif"] for words in ("x265", "GNU GENERAL PUBLIC LICENSE"))
    assert "libjpeg" in texts["pillow"].lower()
    assert "the two games" in (tmp_path / "licences" / "Paradox-Desk.txt").read_text("utf-8")
    index = (tmp_path / "licences" / "README.txt").read_text("utf-8")
    assert f"\nalembic {libraries['alembic'].version}\n" in index


def test_bundle_says_where_its_source_is_and_has_the_notices_of_what_qt_contains(gather, tmp_path):
    gather({})
    index, source, notices = (
        (tmp_path / "licences" / f"{name}.txt").read_text("utf-8")
        for name in ("README", "Source", "Qt-third-party")
    )
    assert "Source.txt" in index
    assert all(f"- {part}" in source for part in ("Paradox Desk", "x265", "libheif", "Qt"))
    assert all(part in notices for part in ("harfbuzz", "freetype", "libpng", "pcre2", "libwebp"))


def test_library_with_no_licence_stops_the_build(gather, tmp_path):
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1\n", "utf-8")
    with pytest.raises(SystemExit, match="bare was installed without its licence"):
        gather({"bare": Distribution.at(tmp_path)})


@on_debian
def test_system_library_brings_its_notice_and_the_licence_that_the_notice_cites(gather):
    glib = next(Path("/usr/lib").glob("*/libglib-2.0.so.0"))
    [text] = (text for name, text in gather({}, glib).items() if name.startswith("libglib"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


@on_debian
def test_system_library_of_unknown_origin_stops_the_build(gather, tmp_path):
    with pytest.raises(SystemExit, match=r"No package owns .*libodd"):
        gather({}, tmp_path / "libodd.so")
