"""An .ows file as a workflow, with a list of what was not carried over."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from satsuma.app.orange import sources
from satsuma.app.orange.counterparts import COUNTERPARTS, LACKING, PORTS
from satsuma.app.orange.inert import SettingsReader, TooMuchError
from satsuma.app.orange.saved import Saved, Values
from satsuma.app.orange.scheme import MOST_BYTES, corner, notes_of, parse_scheme
from satsuma.core import SatsumaError, text
from satsuma.core.graph import edits
from satsuma.core.graph.file import opening
from satsuma.core.graph.layout import ROW
from satsuma.core.graph.linking import fits
from satsuma.core.graph.places import access_to, anchored, is_remote, place_of
from satsuma.core.graph.widget import Port, Widgets
from satsuma.core.graph.workflow import FARTHEST, LONGEST_NOTE, Link, Node, TextNote, Workflow

# What data of another shape than Orange's own cause, in the code that picks them apart.
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, SyntaxError, ArithmeticError)


def read_ows(path: Path, widgets: Widgets) -> tuple[Workflow, list[str]]:
    """The workflow and the list, which is also a note on its canvas."""
    with opening(path) as file:
        try:
            scheme = parse_scheme(file.read(MOST_BYTES + 1))
            return _Conversion(scheme, widgets).result(path.resolve().parent)
        except SatsumaError:
            raise
        except _MISSHAPEN as error:
            raise SatsumaError("One of its nodes, links or notes is damaged.") from error


def _word(written: str) -> str:
    return re.sub(r"\W+", "_", written.lower()).strip("_")[:60]


class _Conversion:
    def __init__(self, scheme: Element, widgets: Widgets) -> None:
        self.scheme, self.widgets = scheme, widgets
        self.nodes: dict[str, Node] = {}
        self.kinds: dict[str, str] = {}
        self.saved: dict[str, Saved] = {}
        self.ids: dict[str, str] = {}
        """From Orange's to ours, by which the others are keyed."""

    def result(self, folder: Path) -> tuple[Workflow, list[str]]:
        reader = SettingsReader()
        stored = {one.get("node_id"): one for one in self.scheme.findall("node_properties/*")}
        for element in self.scheme.findall("nodes/node"):
            self._add_node(element, stored.get(element.get("id")), reader)
        found = self._without_distances(list(map(self._link, self.scheme.findall("links/link"))))
        links = {link.key: link for link in found}
        about = {key: self.scheme.get(key, "") for key in ("title", "description")}
        workflow = Workflow(self.nodes, tuple(links.values()), tuple(notes_of(self.scheme)), about)
        self._pass_names_down(edits.check_size(workflow))
        nodes = {
            key: node.model_copy(update={"settings": self._settings(key)})
            for key, node in self.nodes.items()
        }
        workflow = anchored(replace(workflow, nodes=nodes), folder, self.widgets)
        for key in nodes:
            place = place_of(workflow, key, self.widgets)
            if place and not is_remote(place) and access_to(place, bool).is_missing:
                name = text.quoted(Path(place).name)
                self.saved[key].remarks.append(f"{name} is not beside the workflow. Find it here.")
        remarks = [
            f"{nodes[key].title}: {' '.join(dict.fromkeys(saved.remarks))}"
            for key, saved in self.saved.items()
            if saved.remarks
        ]
        return _with_list(workflow, list(dict.fromkeys(remarks))), remarks

    @contextmanager
    def _reading(self, saved: Saved) -> Iterator[None]:
        try:
            yield
        except TooMuchError:
            raise
        except _MISSHAPEN:
            saved.lose("its settings, which could not be read")

    def _add_node(self, element: Element, stored: Element | None, reader: SettingsReader) -> None:
        kind = element.attrib["qualified_name"].rpartition(".")[2].removeprefix("OW")
        is_oranges_own = element.attrib["qualified_name"].startswith("Orange.")
        counterpart, saved = COUNTERPARTS.get(kind) if is_oranges_own else None, Saved({})
        widget = counterpart.widget if counterpart else f"orange.{kind}"
        with self._reading(saved):
            if stored is not None:
                saved.values = dict(reader.read(stored.get("format", "literal"), stored.text or ""))
            if counterpart and sources.stock_set(kind, saved):
                widget = "datasets"
        key = f"{_word(widget.removeprefix('orange.')) or 'node'}_{len(self.nodes) + 1}"
        self.ids[element.attrib["id"]], self.kinds[key], self.saved[key] = key, kind, saved
        self.nodes[key] = Node(
            id=key,
            widget=widget,
            title=element.get("title") or element.get("name") or kind,
            position=corner(element.get("position", "0, 0")),
        )

    def _without_distances(self, links: list[Link]) -> list[Link]:
        """Hierarchical Clustering takes the rows themselves. Distances stays if others need it."""
        edits.check_size(Workflow(self.nodes, tuple(links)))
        for key in [key for key, kind in self.kinds.items() if kind == "Distances"]:
            into = [link for link in links if link.target == key]
            out = [link for link in links if link.source == key]
            folded = [link for link in out if self.kinds[link.target] == "HierarchicalClustering"]
            if len(into) == 1 and folded:
                moved = {
                    link.key: link.model_copy(update={"start": into[0].start}) for link in folded
                }
                links = [moved.get(link.key, link) for link in links]
                if folded == out:
                    links.remove(into[0])
                    del self.nodes[key], self.saved[key]
        return links

    def _pass_names_down(self, workflow: Workflow) -> None:
        for source, saved in self.saved.items():
            with self._reading(saved):
                names = sources.our_names(self.kinds[source], saved)
                for key in workflow.downstream([source]) if names else ():
                    self.saved[key].names = {**self.saved[key].names, **names}

    def _settings(self, key: str) -> Values:
        saved, kind, settings = self.saved[key], self.kinds[key], {}
        if (widget := self.widgets.get(self.nodes[key].widget)) is None:
            saved.remarks.insert(0, "Satsuma has no such widget. It keeps its links and settings.")
            return saved.values
        with self._reading(saved):
            stock = sources.stock_set(kind, saved)
            settings = sources.stock(saved, stock) if stock else COUNTERPARTS[kind].settings(saved)
        saved.remarks += filter(None, [COUNTERPARTS[kind].differs])
        usable, invalid = widget.usable_settings(settings)
        saved.lose(f"{text.listed(sorted(invalid))}, out of our range" if invalid else "", invalid)
        return usable.model_dump(mode="json")

    def _link(self, element: Element) -> Link:
        """One that we have no ports for is kept, switched off."""
        source, target = (self.ids[element.attrib[f"{end}_node_id"]] for end in ("source", "sink"))
        sent, taken = (
            _word(element.get(f"{end}_channel_id") or element.attrib[f"{end}_channel"]) or "data"
            for end in ("source", "sink")
        )
        sender, receiver = (self.widgets.get(self.nodes[key].widget) for key in (source, target))
        outputs = _ports_for(sent, sender.outputs) if sender else [sent]
        inputs = _ports_for(taken, receiver.inputs) if receiver else [taken]
        pairs = [(output, input) for output in outputs for input in inputs]
        if sender and receiver:
            fitting = {
                (o.name, i.name) for o in sender.outputs for i in receiver.inputs if fits(o, i)
            }
            pairs = [pair for pair in pairs if pair in fitting]
        which = f"the link from {text.quoted(self.nodes[source].title or source)}"
        self.saved[target].lose(f"{which} ({taken}), which is switched off", not pairs)
        if len(pairs) > 1 and not {sent, taken} <= PORTS.keys():
            self.saved[target].remarks.append(f"Check {which}: its ports are a guess.")
        output, input = pairs[0] if pairs else (next(iter(outputs), sent), taken)
        is_on = bool(pairs) and element.get("enabled") != "false"
        return Link(start=f"{source}.{output}", end=f"{target}.{input}", enabled=is_on)


def _ports_for(channel: str, ports: Sequence[Port]) -> list[str]:
    names = [port.name for port in ports]
    if channel in PORTS:
        return [name for name in PORTS[channel] if name in names]
    return [] if channel in LACKING else names


def _with_list(workflow: Workflow, remarks: list[str]) -> Workflow:
    if not remarks:
        return workflow
    places = [node.position for node in workflow.nodes.values() if node.position]
    places += [note.position for note in workflow.notes if isinstance(note, TextNote)]
    left, bottom = min(x for x, _ in places), max(y for _, y in places)
    note = TextNote(
        text="\n".join(["What differs from Orange", *remarks])[:LONGEST_NOTE],
        position=(left, min(bottom + ROW, FARTHEST)),
        width=1_000,
        color="blue",
    )
    return edits.check_size(replace(workflow, notes=(*workflow.notes, note)))
