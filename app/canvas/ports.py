"""How ports look: each kind of channel has its own colour and its own shape."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from satsuma.core import Learner, Model, Preprocessor, Results
from satsuma.core.graph.linking import fits
from satsuma.core.graph.widget import Input, Output, Port, Widget
from satsuma.widgets.kit.theme import DARK, theme

_DIAMOND = ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0))
_SQUARE = ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9))
_TRIANGLE = ((-0.9, -1.15), (1.25, 0), (-0.9, 1.15))
_HEXAGON = ((-1.2, 0), (-0.55, -0.8), (0.55, -0.8), (1.2, 0), (0.55, 0.8), (-0.55, 0.8))
_LOOKS: dict[type, tuple[str, str, tuple[tuple[float, float], ...]]] = {
    Learner: ("#7c4dcc", "#b39bf5", _DIAMOND),
    Model: ("#12885f", "#4cc99a", _SQUARE),
    Results: ("#c77700", "#f0ac5a", _TRIANGLE),
    Preprocessor: ("#b83280", "#f08cc3", _HEXAGON),
    object: ("#4a7db5", "#74a8e0", ()),
}


class NodePort(NamedTuple):
    node: str
    port: Port

    @property
    def is_output(self) -> bool:
        return isinstance(self.port, Output)

    def suits(self, widget: Widget) -> bool:
        """Whether it could be linked to a new node of that widget."""
        port = self.port
        if isinstance(port, Output):
            return any(fits(port, input) for input in widget.inputs)
        return isinstance(port, Input) and any(fits(output, port) for output in widget.outputs)


def _look(channel: type) -> tuple[str, str, tuple[tuple[float, float], ...]]:
    return next(look for base, look in _LOOKS.items() if issubclass(channel, base))


def port_colour(channel: type) -> QColor:
    light, dark, _ = _look(channel)
    return QColor(dark if theme() is DARK else light)


def port_shape(channel: type, centre: QPointF, radius: float) -> QPainterPath:
    path, corners = QPainterPath(), _look(channel)[2]
    if corners:
        path.addPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in corners]))
        path.closeSubpath()
    else:
        path.addEllipse(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius))
    return path
