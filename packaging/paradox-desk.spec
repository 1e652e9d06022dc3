# What PyInstaller builds, on Linux, Windows or macOS. `python packaging/bootstrap.py bundle` runs it.
# It names no module, file or library of the program: those come from the source and pyproject.toml.

import sys
from pathlib import Path

HERE = Path(SPECPATH)
sys.path[:0] = [str(HERE), str(HERE.parent)]

import contents
import licences
from paradox_desk import __version__

libraries = contents.libraries(contents.requirements())
found = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=[*contents.own_modules(), *contents.compiled_modules(libraries)],
    datas=[*contents.own_files(), *contents.library_files(libraries)],
    excludes=contents.unwanted_modules(libraries),
    hookspath=[str(HERE / "hooks")],
)
# The program never loads Qt's translations, its stand-in for OpenGL on Windows, or AVIF.
files = [each for each in found.datas if not each[0].endswith(".qm")]
unused = ("opengl32sw.dll", "_avif.")
binaries = [each for each in found.binaries if not Path(each[0]).name.startswith(unused)]
sources = [Path(source) for _, source, kind in binaries if kind != "SYMLINK"]
licences.gather(libraries, sources, Path(DISTPATH, "licences"))
code = PYZ(found.pure)


def program(name, *, console):
    icon = str(HERE / "icon.ico") if sys.platform == "win32" else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("paradox-desk", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # There a program either has a console always, or cannot write to one.
    programs.append(program("Paradox Desk", console=False))
folder = COLLECT(*programs, binaries, files, name="paradox-desk")

if sys.platform == "darwin":
    campaign = "paradox-desk.campaign"
    BUNDLE(
        folder,
        name="Paradox Desk.app",
        icon=str(HERE / "icon.icns"),
        bundle_identifier="paradox-desk.app",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "14.0",  # That of PySide6 6.12's wheels.
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Paradox Desk campaign",
                    "CFBundleTypeIconFile": "icon.icns",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign,
                    "UTTypeDescription": "Paradox Desk campaign",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["pdesk"]},
                }
            ],
        },
    )
