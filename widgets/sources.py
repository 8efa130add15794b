"""What the widgets that read a file share."""

from pydantic import Field

from satsuma.core import Embedded, text
from satsuma.core.data.readers.source import Source, load, name_of
from satsuma.core.graph.places import Access
from satsuma.core.graph.result import Result
from satsuma.core.jobs import reused
from satsuma.core.settings import Settings
from satsuma.widgets.script import Script


class SourceSettings(Settings):
    path: str | None = Field(
        None, title="File", description="A path, relative to the workflow, or a web address."
    )
    embedded: Embedded | None = Field(
        None, title="Embedded", description="A file inside the workflow, read if there is no path."
    )

    @property
    def name(self) -> str:
        if self.path:
            return name_of(self.path) or self.path
        return self.embedded.name if self.embedded else ""

    def source(self, access: Access) -> Source:
        return _load(self.path, self.embedded, access)

    def in_script(self, lines: Script) -> object:
        return lines.locate(self.path) if self.path else self.embedded

    def asks_to_fetch(self, view: object) -> Result:
        asks = f"The workflow wants to fetch {text.quoted(self.path or '', 200)}."
        how = "To agree, press Fetch in the panel, or run with --allow-network."
        return Result.failure(f"{asks} {how}", view, "Asks to fetch")

    def unreadable(self, why: Exception | str, view: object, access: Access) -> Result:
        is_gone = self.path and access.is_missing
        return Result.failure(why, view, "File not found" if is_gone else "Cannot read it")


@reused
def _load(path: str | None, embedded: Embedded | None, access: Access) -> Source:
    """`access` tells one version of the file from the next."""
    return embedded.source() if embedded and not path else load(path or "")
