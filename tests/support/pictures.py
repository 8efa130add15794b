"""Makes the project's pictures from the app itself.

`thumbnails` for the gallery, `animation` for the README, or, to look at, `steps FOLDER` and
`panels FOLDER`. QT_SCALE_FACTOR=2 doubles the scale.
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")

from dataclasses import replace
from itertools import product

import pandas as pd
from driving import Driver
from making import with_sources
from PIL import Image

from satsuma.app.application import make_application
from satsuma.core import Table, load_dataset
from satsuma.core.graph import edits
from satsuma.core.graph.file import read_workflow
from satsuma.core.graph.workflow import Node
from satsuma.core.workers import hide_library_warnings
from satsuma.widgets import all_widgets
from satsuma.widgets.kit.theme import THEMES, apply_theme
from satsuma.workflows import LESSONS, THUMBNAIL, thumbnail

# The step, the node, and the part of its panel.
SUBJECTS = {
    "first-tree": (3, "viewer", "area"),
    "what-a-split-is-worth": (3, "viewer", "area"),
    "growing-and-pruning": (2, "boundary", "plot"),
    "how-to-cheat": (1, "viewer", "area"),
    "cross-validation": (2, "score", "plot"),
    "too-deep": (1, "curve", "plot"),
    "more-data": (2, "curve", "plot"),
    "twenty-questions": (2, "trees", "area"),
    "lines-and-margins": (0, "lines", "plot"),
    "choosing-k": (0, "boundary", "plot"),
    "polynomial": (2, "curve", "plot"),
    "accuracy-paradox": (3, "roc", "plot"),
    "student-id": (1, "score", "plot"),
    "features-before-the-split": (3, "luck", "plot"),
    "shifted-test-data": (1, "boundary", "plot"),
    "all-classifiers": (0, "boundary", "plot"),
    "paint-your-own": (1, "boundary", "plot"),
    "tidy-a-table": (3, "bars", "plot"),
    "no-labels": (3, "merges", "plot"),
    "a-model-to-keep": (0, "squares", "area"),
}
SCRATCH = Path(tempfile.mkdtemp())


def picture_of(driver, widget):
    for _ in range(3):  # layouts, and then axes, settle in turn
        driver.settle()
        shot = widget.grab()
    shot.save(str(SCRATCH / "shot.png"))
    return Image.open(SCRATCH / "shot.png").convert("RGB")


def opened(lesson):
    driver = Driver(SCRATCH)
    driver.window.files.open(LESSONS[lesson])
    return driver


def thumbnails(*lessons):
    for theme in THEMES:
        apply_theme(theme)
        for lesson in lessons or LESSONS:
            step, node, part = SUBJECTS[lesson]
            driver = opened(lesson)
            driver.window.teaching.guide.go_to(step)
            panel = driver.dock(node)
            subject = getattr(panel.tiles[-1] if hasattr(panel, "tiles") else panel, part)
            subject.setParent(None)
            subject.setFixedSize(2 * THUMBNAIL[0], 2 * THUMBNAIL[1])
            subject.setStyleSheet(f"background: {THEMES[theme].surface}")
            for side in getattr(subject, "axes", ()):
                subject.getPlotItem().hideAxis(side)
            subject.show()
            picture_of(driver, subject).quantize(128).save(thumbnail(lesson, theme), optimize=True)
            subject.deleteLater()
            driver.close()


def animation():
    driver, frames = opened("too-deep"), []
    driver.window.teaching.guide.go_to(1)
    stage = driver.present()
    for depth in driver.result("curve").summary["values"]:
        driver.document.set_settings("curve", {"marker": depth})
        frames.append(picture_of(driver, stage).quantize(128, dither=Image.Dither.NONE))
    path = Path(__file__).parents[2] / "docs" / "too-deep.gif"
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=600, loop=0)
    driver.close()


def steps(folder, *lessons):
    for theme in THEMES:
        apply_theme(theme)
        for lesson in lessons or LESSONS:
            driver = opened(lesson)
            stage, guide = driver.present(), driver.window.teaching.guide
            for place in range(guide.count):
                guide.go_to(place)
                guide.toggle_answer()
                picture_of(driver, stage).save(Path(folder) / f"{theme}.{lesson}.{place}.png")
            driver.close()


def panels(folder, *themes):
    """Every panel in the dock, on sheets: with real data, with none, and with awkward data."""
    real = read_workflow(Path(__file__).parents[1] / "saved/every-widget.workflow", all_widgets())[
        0
    ]
    frame = load_dataset("penguins").to_frame().iloc[::9]
    frame = frame.rename(
        columns={"bill_length_mm": "Length of the <b>bill</b>, in millimetres, " * 2}
    )
    odd = frame.assign(
        species=frame["species"].astype(str) + " penguin of the Palmer Archipelago",
        bill_depth_mm=frame["bill_depth_mm"] * 1e-9,
        body_mass_g=frame["body_mass_g"] * 1e12,
        flipper_length_mm=float("nan"),
        year=pd.date_range("2020", periods=len(frame), freq="17h"),
    )
    widgets = with_sources(odd=Table.from_frame(odd, "species"))
    cases = {
        "real": real,
        "none": edits.remove(real, edits.Parts(links=[link.key for link in real.links])),
        "awkward": replace(
            real,
            nodes=real.nodes | {"penguins": Node(id="penguins", widget="odd", position=(0, 0))},
        ),
    }
    for theme, (case, flow) in product(themes or THEMES, cases.items()):
        apply_theme(theme)
        driver, shots = Driver(SCRATCH, flow, widgets), []
        for node in {node.widget: key for key, node in flow.nodes.items()}.values():
            driver.dock(node)
            shots.append(picture_of(driver, driver.window.panels))
        for number, start in enumerate(range(0, len(shots), 8)):
            width, height = shots[0].size
            sheet = Image.new("RGB", (4 * (width + 4), 2 * (height + 4)), "grey")
            for place, shot in enumerate(shots[start : start + 8]):
                sheet.paste(shot, (place % 4 * (width + 4), place // 4 * (height + 4)))
            sheet.save(Path(folder) / f"{theme}.{case}.{number}.png")
        driver.close()


if __name__ == "__main__":
    hide_library_warnings()
    make_application("light")
    commands = {one.__name__: one for one in (thumbnails, animation, steps, panels)}
    commands[sys.argv[1]](*sys.argv[2:])
