"""The light and the dark look."""

from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

import qtawesome
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

_FOLDER = Path(__file__).parent
TEXT_PIXELS = 13


@dataclass(frozen=True)
class Theme:
    canvas: str
    chrome: str
    surface: str
    hover: str
    line: str
    strong_line: str
    ink: str
    muted: str
    faint: str
    accent: str
    wash: str
    warning: str
    warning_wash: str
    error: str
    error_wash: str


LIGHT = Theme(
    canvas="#f3f2ef",
    chrome="#faf9f7",
    surface="#ffffff",
    hover="#efeeea",
    line="#e4e2dd",
    strong_line="#cdcac3",
    ink="#1f2328",
    muted="#5c626b",
    faint="#979ba2",
    accent="#d9570b",
    wash="#fde8d7",
    warning="#b77400",
    warning_wash="#fdf1d2",
    error="#c62f2f",
    error_wash="#fde4e2",
)
DARK = Theme(
    canvas="#16181c",
    chrome="#1e2126",
    surface="#262a30",
    hover="#32373f",
    line="#343941",
    strong_line="#4b515b",
    ink="#eceef1",
    muted="#aab0ba",
    faint="#757c87",
    accent="#f47b2c",
    wash="#4d3423",
    warning="#e8b040",
    warning_wash="#453a1c",
    error="#ff8078",
    error_wash="#4d2828",
)
THEMES = {"light": LIGHT, "dark": DARK}

_current = LIGHT
_type_scale = 1.0


def theme() -> Theme:
    return _current


def theme_name() -> str:
    return next(name for name, one in THEMES.items() if one is _current)


def set_type_scale(scale: float) -> None:
    """For the panels that are built from now on."""
    global _type_scale
    _type_scale = scale
    apply_theme(theme_name())


def px(length: float) -> int:
    """A length that must grow with the type."""
    return round(length * _type_scale)


def apply_theme(name: str) -> None:
    """Restyle the application. What has been drawn in the old colours must be built again."""
    global _current
    _current = THEMES[name]
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setFont(font())
    role = QPalette.ColorRole
    palette = QPalette(QColor(_current.surface), QColor(_current.chrome))
    for colour, roles in (
        (_current.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (_current.surface, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (_current.accent, (role.Highlight, role.Link, role.Accent)),
        (_current.faint, (role.PlaceholderText,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(_current.faint))
    application.setPalette(palette)
    sheet = Template((_FOLDER / "style.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(_current), folder=_FOLDER.as_posix()))


def font(pixels: float = TEXT_PIXELS, bold: bool = False) -> QFont:
    return fixed_font(pixels * _type_scale, bold)


def fixed_font(pixels: float = TEXT_PIXELS, bold: bool = False) -> QFont:
    """For drawings that zoom on their own."""
    made = QFont(QApplication.font())
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def icon(name: str, colour: str | None = None) -> QIcon:
    """An icon from Material Design Icons 6."""
    colours = {"color": colour or _current.muted, "color_disabled": _current.strong_line}
    try:
        made: QIcon = qtawesome.icon(f"mdi6.{name}", **colours)
    except Exception:  # all that it raises for a name that an add-on has misspelt
        made = qtawesome.icon("mdi6.puzzle", **colours)
    return made
