"""Checking that Linux has what Qt needs. Qt itself would abort the process."""

import ctypes
import importlib.util
import os
import shutil
import sys
from pathlib import Path

from satsuma.core import SatsumaError

_INSTALL_LINES = {
    "apt-get": "sudo apt-get install -y libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3"
    " libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1"
    " libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1",
    "dnf": "sudo dnf install -y libglvnd-egl libglvnd-glx glib2 fontconfig dbus-libs"
    " libxkbcommon-x11 libX11-xcb xcb-util-cursor xcb-util-wm xcb-util-image xcb-util-keysyms"
    " xcb-util-renderutil",
    "pacman": "sudo pacman -S --needed libglvnd glib2 fontconfig dbus libxkbcommon-x11 libx11"
    " xcb-util-cursor xcb-util-wm xcb-util-image xcb-util-keysyms xcb-util-renderutil",
}
NO_SCREEN = "There is no screen to open a window on. `satsuma run FILE` needs none."


def install_line() -> str:
    return _INSTALL_LINES[next(filter(shutil.which, _INSTALL_LINES), "apt-get")]


def require_qt(on_screen: bool) -> None:
    package = importlib.util.find_spec("PySide6")
    if sys.platform != "linux" or package is None or package.origin is None:
        return
    qt = Path(package.origin).parent / "Qt"
    libraries = [qt / "lib" / "libQt6Widgets.so.6"]
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if on_screen and platform in ("", "xcb"):
        on_wayland = bool(os.environ.get("WAYLAND_DISPLAY")) and not platform
        if not (on_wayland or os.environ.get("DISPLAY")):
            raise SatsumaError(NO_SCREEN)
        if not on_wayland:
            libraries.append(qt / "plugins" / "platforms" / "libqxcb.so")
    try:
        for library in filter(Path.exists, libraries):  # a distribution's PySide6 has its own Qt
            ctypes.CDLL(str(library))
    except OSError as error:
        raise SatsumaError(
            f"The window needs a system library that is missing ({str(error).partition(':')[0]})."
            f" Install what it needs with:\n\n    {install_line()}\n"
        ) from error
