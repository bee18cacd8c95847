# PyInstaller runs this, and gives it the names in capitals, `Analysis` and `workpath`.
import shutil
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

import pygame

from bundling.licences import licence_text
from game import __version__
from game.ui.toolkit.pieces import logo

work = Path(workpath)

assets = work / "assets"
shutil.copytree(ROOT / "assets", assets, ignore=shutil.ignore_patterns("__pycache__", "*.py"))

icon = work / "Cuadrados.png"  # PyInstaller converts it for Windows and macOS
pygame.image.save(logo(512), icon)

# Commands are imported by name, so every module is named here.
modules = [path.relative_to(ROOT).with_suffix("").parts for path in ROOT.glob("game/**/*.py")]
analysis = Analysis(
    [ROOT / "bundling" / "start.py"],
    pathex=[ROOT],
    hiddenimports=[".".join(parts).removesuffix(".__init__") for parts in modules],
    datas=[(assets, "assets")],
    # Our libraries could use these, but never do for us. The last three would bring OpenSSL.
    excludes=["tkinter", "readline", "setuptools", "pkg_resources", "ssl", "_ssl", "_hashlib"],
)
# Every Linux has these, and its graphics drivers may need a newer copy than the builder's.
analysis.binaries = [
    entry for entry in analysis.binaries if entry[0] not in ("libstdc++.so.6", "libgcc_s.so.1")
]

licences = work / "LICENCES.txt"
contents = (*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas)
licences.write_text(licence_text(source for _, source, _ in contents if source), "utf-8")

archive = PYZ(analysis.pure)
has_console = {"Cuadrados": False}
if sys.platform == "win32":  # where a program with no console of its own cannot write to one
    has_console["cuadrados-console"] = True
programs = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
        upx=False,
    )
    for name, console in has_console.items()
]
notices = [(licences.name, str(licences), "DATA")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, notices, name="Cuadrados")

if sys.platform == "darwin":
    BUNDLE(folder, name="Cuadrados.app", icon=str(icon), version=__version__)
shutil.copy(licences, folder.name)  # beside the program, where a player would look
if sys.platform == "linux":  # a program there carries no icon, but a launcher can name one
    shutil.copy(icon, folder.name)
