"""Adding the app to the desktop's menu and tying .workflow files to it, for this user alone."""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from satsuma.core import SatsumaError
from satsuma.core.files import save_bytes
from satsuma.core.graph.file import SUFFIX

ICON = Path(__file__).with_name("satsuma.svg")
_TYPE = "application/x-satsuma-workflow"
_ABOUT = "Learn machine learning by wiring widgets"
_KIND = "Satsuma workflow"
_CLASSES = r"Software\Classes"


class Entry(NamedTuple):
    files: dict[Path, Callable[[], bytes]]
    register: Callable[[bool], None]
    """Tells the system that the files have come (True) or gone."""


def set_up(wanted: bool) -> list[Path]:
    """Returns the files that it wrote, or removed."""
    entry = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, _on_linux)()
    for path, content in entry.files.items():
        if wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_bytes(path, content())
        else:
            path.unlink(missing_ok=True)
    entry.register(wanted)
    return list(entry.files)


def _command() -> list[str]:
    """-P keeps the folder that it starts in, which may hold anyone's files, off Python's path."""
    return [sys.executable, "-P", "-m", "satsuma.app"]


def _run_if_present(program: str, *arguments: str | Path) -> None:
    if found := shutil.which(program):
        subprocess.run([found, *arguments], capture_output=True, check=False)


def _on_linux() -> Entry:
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    icon = share / "icons/hicolor/scalable/apps/satsuma.svg"
    launcher = f"""\
[Desktop Entry]
Type=Application
Name=Satsuma
Comment={_ABOUT}
Exec={" ".join(map(_as_argument, _command()))} %f
Icon=satsuma
Categories=Education;ArtificialIntelligence;
MimeType={_TYPE};
StartupWMClass=Satsuma
"""
    file_type = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_TYPE}">
    <comment>{_KIND}</comment>
    <icon name="satsuma"/>
    <glob pattern="*{SUFFIX}"/>
  </mime-type>
</mime-info>
"""

    def register(is_there: bool) -> None:
        _run_if_present("update-mime-database", share / "mime")
        _run_if_present("update-desktop-database", share / "applications")

    files = {
        share / "applications/satsuma.desktop": launcher.encode,
        share / "mime/packages/satsuma.xml": file_type.encode,
        icon: ICON.read_bytes,
    }
    return Entry(dict(files), register)


def _as_argument(word: str) -> str:
    """A desktop entry escapes twice: as a command, and then as a string."""
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'
    return quoted.replace("\\", "\\\\").replace("%", "%%")


def _on_macos() -> Entry:
    contents = Path.home() / "Applications/Satsuma.app/Contents"
    about = {
        "CFBundleName": "Satsuma",
        "CFBundleIdentifier": "satsuma.app",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "satsuma",
        "CFBundleIconFile": "satsuma.icns",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": _KIND,
                "CFBundleTypeExtensions": [SUFFIX[1:]],
                "CFBundleTypeRole": "Editor",
            }
        ],
    }
    launcher = contents / "MacOS/satsuma"

    def register(is_there: bool) -> None:
        if is_there:
            launcher.chmod(0o755)
        for folder in (
            () if is_there else (launcher.parent, contents / "Resources", contents, contents.parent)
        ):
            with suppress(OSError):
                folder.rmdir()

    files: dict[Path, Callable[[], bytes]] = {
        contents / "Info.plist": lambda: plistlib.dumps(about),
        launcher: f'#!/bin/sh\nexec {shlex.join(_command())} "$@"\n'.encode,
        contents / "Resources/satsuma.icns": lambda: _icon_as("ICNS", 512),
    }
    return Entry(files, register)


def _on_windows() -> Entry:
    roaming = Path(os.environ["APPDATA"])
    program = Path(sysconfig.get_path("scripts")) / "satsuma-window.exe"
    icon, shortcut = (
        roaming / "satsuma/satsuma.ico",
        roaming / "Microsoft/Windows/Start Menu/Programs/Satsuma.lnk",
    )
    keys = {
        SUFFIX: "Satsuma.Workflow",
        "Satsuma.Workflow": _KIND,
        r"Satsuma.Workflow\DefaultIcon": str(icon),
        r"Satsuma.Workflow\shell\open\command": f'"{program}" "%1"',
    }

    def register(is_there: bool) -> None:
        from PySide6.QtCore import QFile, QSettings

        registry = QSettings(rf"HKEY_CURRENT_USER\{_CLASSES}", QSettings.Format.NativeFormat)
        shortcut.unlink(missing_ok=True)
        for key, value in keys.items():
            if is_there:
                registry.setValue(rf"{key}\Default", value)
            else:
                registry.remove(key)
        if is_there and not QFile.link(str(program), str(shortcut)):
            raise SatsumaError(f"Cannot make the shortcut {shortcut}.")

    return Entry({icon: lambda: _icon_as("ICO", 256)}, register)


def _icon_as(kind: str, pixels: int) -> bytes:
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader

    reader, buffer = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(pixels, pixels))
    reader.read().save(buffer, kind)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
