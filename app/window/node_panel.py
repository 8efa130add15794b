"""A node's panel with its heading and messages, kept in step with the document."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from satsuma.app.window.code_view import CodeView
from satsuma.app.window.copying import offer_for
from satsuma.app.window.document import Document
from satsuma.app.window.tabbing import move_focus, tab_stops
from satsuma.core.graph import edits
from satsuma.core.graph.request import Status
from satsuma.core.graph.result import Level, Message, Result
from satsuma.widgets.kit.dialogs import warn
from satsuma.widgets.kit.palette import category_colour
from satsuma.widgets.kit.panel import Panel, make_panel
from satsuma.widgets.kit.plain import ShortLabel, label, restyle, tool_button, tooltip
from satsuma.widgets.kit.theme import font, icon, px

_MOST_MESSAGES = 4
_LONGEST_MESSAGE = 700


class NodePanel(QFrame):
    def __init__(self, document: Document, node: str, corner: QWidget | None = None) -> None:
        super().__init__()
        self.setObjectName("surface")
        self.document, self.node, self.widget = document, node, document.widget_of(node)
        self._stored: dict[str, Any] | None = None
        self._result: Result | None = None
        self.title, self.caption = (
            label(face=font(16, bold=True)),
            ShortLabel(font(14)),
        )
        self.title.setMaximumWidth(px(260))
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedHeight(2)
        self.messages = label(wrap=True)
        self.messages.setMargin(7)
        self.messages.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._details, self._mend = (
            QPushButton("Copy details"),
            QPushButton("Reset the invalid settings"),
        )
        self._details.clicked.connect(self._copy_details)
        self._mend.clicked.connect(self._reset_invalid)
        self.code: CodeView | None = None
        self.panel: Panel[Any, Any] | None = None
        with self._guarded():
            self.panel = make_panel(self.widget) if self.widget else None
        self._arrange(corner)
        self._mend.hide()
        if self.panel:
            self.panel.edited.connect(self._edit)
            self.panel.allowed.connect(document.allow)
            self.panel.refused.connect(lambda why: warn(self, why))
            self.panel.folder = lambda: document.folder
        document.changed.connect(self._show_settings)
        document.states_changed.connect(self._on_states)
        self._show_settings()
        self._show_state()

    def _arrange(self, corner: QWidget | None) -> None:
        heading = QHBoxLayout()
        heading.setSpacing(6)
        if self.widget:
            picture = QLabel()
            picture.setPixmap(
                icon(self.widget.icon, category_colour(self.widget.category)).pixmap(22, 22)
            )
            self.title.setToolTip(tooltip(self.widget.description))
            heading.addWidget(picture)
        heading.addWidget(self.title)
        heading.addWidget(self.caption, 1)
        if self.widget and corner:
            code = tool_button("Show as Python", "code-tags", self._toggle_code)
            code.setCheckable(True)
            heading.addWidget(code)
        if corner:
            heading.addWidget(corner)
        body = QScrollArea(widgetResizable=True)
        body.setObjectName("surface")
        body.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        body.setWidget(self.panel or QWidget())
        (self.panel or body).setAutoFillBackground(False)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addLayout(heading)
        column.addWidget(self._progress)
        column.addWidget(body, 1)
        column.addWidget(self.messages)
        for button in (self._details, self._mend):
            column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)

    def focus_first(self) -> None:
        """The first control, from the top, that the Tab key would stop at."""
        stops = tab_stops(self.panel or self) or tab_stops(self)
        for part in stops[:1]:
            part.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """In reading order, whatever the order in which the controls were made."""
        return move_focus(self, forward) or super().focusNextPrevChild(forward)

    def _toggle_code(self) -> None:
        if self.code:
            self.code.setVisible(self.code.isHidden())
        else:
            self.code = CodeView(self.document, self.node)
            self._column.addWidget(self.code)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A fault in one panel must not take the window with it."""
        try:
            yield
        except Exception as error:
            self.mark_fault(error)

    def mark_fault(self, error: BaseException) -> None:
        words = f"Satsuma could not draw this ({type(error).__name__}: {error})."
        details = "".join(traceback.format_exception(error))
        self.document.mark_fault(self.node, Message(words, Level.ERROR, details))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        stage, proposal = self.panel and self.panel.stage, self.document.folder / f"{self.node}.png"
        offer_for(self, stage, proposal, event.globalPos())

    def window_size(self) -> QSize:
        return QSize(820, 580) if self.panel and self.panel.has_stage else QSize(400, 540)

    @property
    def is_drawing(self) -> bool:
        return bool(self.panel and self.panel.is_drawing)

    def _edit(self, changes: dict[str, Any], gesture: object) -> None:
        if self.node in self.document.workflow.nodes:
            self.document.set_settings(self.node, changes, gesture)

    def _show_settings(self) -> None:
        node = self.document.workflow.nodes.get(self.node)
        if node is None:
            return
        self.title.setText(self.document.title_of(self.node))
        if self.widget and self.panel and node.settings is not self._stored:
            self._stored = node.settings
            settings, invalid = self.widget.usable_settings(node.settings)
            with self._guarded():
                self.panel.show_settings(settings)
            self._mend.setVisible(bool(invalid))

    def _on_states(self, nodes: set[str]) -> None:
        if self.node in nodes:
            self._show_state()

    def _show_state(self) -> None:
        status, result, progress, activity = self.document.state_of(self.node)
        self.caption.setText(
            "Paused"
            if status is Status.PAUSED
            else "Working…"
            if status.is_stale
            else result.caption
        )
        self._progress.setRange(0, 0 if status is Status.RUNNING and not progress else 100)
        self._progress.setValue(round((progress or 0) * 100))
        if self.panel and result is not self._result:
            self._result = result
            with self._guarded():
                self.panel.show_result(result)
        own = self.document.messages_of(self.node)
        messages = [Message(activity, Level.INFO)] if activity else own
        if self.panel and self.panel.shows_messages and not activity:
            messages = [message for message in messages if message not in result.messages]
        lines = [message.text[:_LONGEST_MESSAGE] for message in messages]
        if len(lines) > _MOST_MESSAGES + 1:
            lines[_MOST_MESSAGES:] = [f"Point here for {len(lines) - _MOST_MESSAGES} more."]
        self.messages.setText("\n".join(lines))
        self.messages.setToolTip(tooltip(*(message.text for message in messages)))
        self.messages.setVisible(bool(messages))
        restyle(
            self.messages, "role", max((m.level for m in messages), default=Level.INFO).name.lower()
        )
        self._details.setVisible(any(message.details for message in own))

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(
            "\n".join(m.details for m in self.document.messages_of(self.node))
        )

    def _reset_invalid(self) -> None:
        if self.panel:
            valid = self.panel.settings.model_dump(mode="json")
            self.document.edit(
                "Reset settings", lambda w: edits.replace_settings(w, self.node, valid)
            )
