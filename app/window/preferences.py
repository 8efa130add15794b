"""What is remembered between launches."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from satsuma.widgets.kit.theme import THEMES

_MOST_RECENT = 8
_MOST_ALLOWED = 200


class Preferences:
    def __init__(self, store: QSettings | None = None) -> None:
        ini, user = QSettings.Format.IniFormat, QSettings.Scope.UserScope
        self._store = store or QSettings(ini, user, "satsuma", "preferences")

    def _set(self, key: str, value: object) -> None:
        self._store.setValue(key, value)
        self._store.sync()

    @property
    def unsaved_folder(self) -> Path:
        return Path(self._store.fileName()).with_name("unsaved")

    @property
    def theme(self) -> str:
        name = str(self._store.value("theme"))
        return name if name in THEMES else "light"

    @theme.setter
    def theme(self, name: str) -> None:
        self._set("theme", name)

    @property
    def cluster(self) -> str:
        return str(self._store.value("cluster", ""))

    @cluster.setter
    def cluster(self, address: str) -> None:
        self._set("cluster", address)

    @property
    def geometry(self) -> QByteArray:
        stored = self._store.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._set("geometry", geometry)

    @property
    def recent(self) -> list[Path]:
        return list(map(Path, self._list("recent")))

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent])
        self._set("recent", [str(one) for one in paths][:_MOST_RECENT])

    @property
    def allowed(self) -> list[str]:
        """The addresses that the user has agreed to fetch."""
        return self._list("allowed")

    def allow(self, address: str) -> None:
        self._set("allowed", list(dict.fromkeys([address, *self.allowed]))[:_MOST_ALLOWED])

    def _list(self, key: str) -> list[str]:
        items = self._store.value(key, [], list)
        return list(map(str, items)) if isinstance(items, list) else []
