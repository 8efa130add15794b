"""Makes the project's pictures from the app itself.

`thumbnails` for the gallery, `animation` for the README, or `steps FOLDER` to look at every step.
"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")

from driving import Driver
from PIL import Image

from satsuma.app.application import make_application
from satsuma.core.workers import hide_library_warnings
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


def thumbnails():
    for theme in THEMES:
        apply_theme(theme)
        for lesson, (step, node, part) in SUBJECTS.items():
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


if __name__ == "__main__":
    hide_library_warnings()
    make_application("light")
    {"thumbnails": thumbnails, "animation": animation, "steps": steps}[sys.argv[1]](*sys.argv[2:])
