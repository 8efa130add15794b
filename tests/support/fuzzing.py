"""Spoilt inputs for the readers that we wrote. Each must give a result or a clear message.

For a long run: fuzzing.py INPUTS_FOR_EACH [SEED]
"""

import json
import random
import re
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from pathlib import Path

from making import read_bytes

from satsuma.app.orange.converting import read_ows
from satsuma.core import Formula, SatsumaError, load_dataset
from satsuma.core.data.formula.functions import FUNCTIONS
from satsuma.core.graph.file import dump_workflow, parse_workflow
from satsuma.core.graph.layout import arrange
from satsuma.core.graph.places import anchored
from satsuma.core.graph.steps import at_step
from satsuma.widgets import all_widgets
from satsuma.workflows import LESSONS

TESTS = Path(__file__).parents[1]
PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'\\,;?@%{}[]<>&=#-\xff\xc3"),
    *(
        word.encode()
        for word in ("null", "1e999", "-1", "9" * 30, "NaN", "é", "\\ud800", "''", "\ufeff")
    ),
]
VALUES = [
    None,
    True,
    -1,
    0,
    1e308,
    10**30,
    "",
    "\0",
    "a.b",
    "../x",
    "x" * 200,
    [],
    [[]],
    {},
    {"": {}},
]


TAB = b"""name\tsize\twhen\tkind\tw
string\tcontinuous\ttime\ta b\\ c\tc
meta\t\t\tclass\tweight
Ana\t1.5\t2020-01-02\ta\t1
Bo\t?\t2021-03-04 10:00\tb c\t2
"""
ARFF = b"""% about
@relation r
@attribute 'a b' numeric
@attribute d date "yyyy-MM-dd"
@attribute s string
@attribute c {x,'y z'}
@data
1.5,2020-01-02,'it\\'s',x
?,?,"q",'y z'
{0 2, 3 x}
3,2021-01-01,w,x,{2}
"""
OWS = b"""<?xml version='1.0' encoding='utf-8'?><scheme version="2.0" title="t"><nodes>
<node id="0" name="File" qualified_name="Orange.widgets.data.owfile.OWFile" position="(10.0, 2)"/>
<node id="1" name="Tree" qualified_name="Orange.widgets.model.owtree.OWTreeLearner" title="T"/>
<node id="2" name="Data Sampler" qualified_name="Orange.widgets.data.owdatasampler.OWDataSampler"/>
</nodes><links>
<link id="0" source_node_id="0" sink_node_id="1" source_channel="Data" sink_channel="Data"/>
</links><annotations><text id="0" rect="(1, 2, 30, 40)" font-size="16">words</text>
<arrow id="1" start="(1, 2)" end="(3, 4)" fill="#C1272D"/></annotations><node_properties>
<properties node_id="1" format="literal">{'max_depth': 3, 'limit_depth': True}</properties>
<properties node_id="2" format="pickle">gAN9cQBYFAAAAHNhbXBsZVNpemVQZXJjZW50YWdlcQFLMnMu
</properties></node_properties></scheme>"""
TERMS = [
    "bill_length_mm",
    "species",
    "`sex`",
    "year",
    "0",
    "2.5",
    "1e308",
    "'a'",
    "'2020-01-01'",
    "''",
    "pi",
    "missing",
    "true",
]
SIGNS = [*"+-*/%^=<(),[.:", "//", ">=", "!=", "and", "or", "not", "in", "if", "else", "lambda"]


def spoil(content, draw):
    for _ in range(draw.choice([1, 1, 2, 5])):
        at = draw.randrange(len(content) + 1)
        end, other = at + draw.choice([0, 1, 3, 20]), draw.randrange(len(content) + 1)
        piece = draw.choice(
            [draw.choice(PIECES), draw.choice(PIECES), content[other : other + 30], b""]
        )
        content = (
            content[:at]
            + piece * draw.choice([1, 1, 1, 300])
            + content[end:] * (draw.random() > 0.03)
        )
    return content


def places_in(value):
    keys = (
        value.keys()
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def workflow(draw, folder):
    content, widgets = (
        draw.choice([*LESSONS.values(), *TESTS.glob("saved/*.workflow")]).read_bytes(),
        all_widgets(),
    )
    if draw.random() < 0.3:
        content = spoil(content, draw)
    else:
        for holder, key in draw.sample(list(places_in(document := json.loads(content))), 1):
            holder[key] = draw.choice(VALUES)
        content = json.dumps(document).encode()
    flow, view = parse_workflow(content, widgets)
    assert parse_workflow(dump_workflow(flow, view), widgets)[0] == flow
    arrange(anchored(flow, folder, widgets))
    for node in at_step(flow, len(flow.steps), widgets).nodes.values():
        if widget := widgets.get(node.widget):
            widget.usable_settings(node.settings)


def ows(draw, folder):
    samples = sorted(TESTS.parents[1].glob("shared/field/ows/*.ows"))
    content = draw.choice(samples).read_bytes() if samples and draw.random() < 0.5 else OWS
    if draw.random() < 0.5:
        content = spoil(content, draw)
    else:  # inside one value, so that it is still XML
        found = draw.choice(list(re.finditer(rb'(?<==")[^"]+|(?<=>)[^<]{9,}', content)))
        content = content[: found.start()] + spoil(found[0], draw) + content[found.end() :]
    (folder / "a.ows").write_bytes(content)
    parse_workflow(dump_workflow(read_ows(folder / "a.ows", all_widgets())[0]), all_widgets())


def tab(draw, folder):
    read_bytes(spoil(TAB, draw), "a.tab").table.to_frame()


def arff(draw, folder):
    read_bytes(spoil(ARFF, draw), "a.arff").table.to_frame()


def formula(draw, folder):
    def expression(depth):
        if depth == 0 or draw.random() < 0.2:
            return draw.choice(TERMS)
        if draw.random() < 0.5:
            name = draw.choice(list(FUNCTIONS))
            parts = (expression(depth - 1) for _ in range(FUNCTIONS[name].arguments[0]))
            return f"{name}({', '.join(parts)})"
        return f"({expression(depth - 1)} {draw.choice(SIGNS)} {expression(depth - 1)})"

    words = expression(3).encode()
    words = spoil(words, draw) if draw.random() < 0.2 else words
    Formula(formula=words.decode(errors="replace")).apply(
        load_dataset("penguins").take(slice(9))
    ).to_frame()


READERS = (workflow, ows, tab, arff, formula)


def fuzz(reader, inputs, folder, seed=0):
    """How many inputs had each outcome. Any but "read" and "refused" is a fault."""
    outcomes = Counter()
    for number in range(inputs):
        try:
            reader(random.Random(f"{seed} {number}"), folder)
            outcomes["read"] += 1
        except SatsumaError as error:
            outcomes["refused" if str(error).rstrip(")”").endswith((".", "?")) else str(error)] += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in place if "site-packages" not in frame.filename][-1]
            outcomes[f"{type(error).__name__} at {Path(own.filename).name}:{own.lineno}"] += 1
            outcomes[f"such as {number}: {str(error)[:80]}"] = 0
    return outcomes


if __name__ == "__main__":
    warnings.simplefilter("error", RuntimeWarning)
    for one in READERS:
        started = time.monotonic()
        found = fuzz(one, int(sys.argv[1]), Path(tempfile.mkdtemp()), *sys.argv[2:])
        print(
            one.__name__,
            f"{time.monotonic() - started:.0f} s",
            list(found.items())[:14],
            flush=True,
        )
