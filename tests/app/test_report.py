import json
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from making import document, table, with_sources, workflow
from PySide6.QtWidgets import QApplication

from satsuma.app import pictures
from satsuma.app.window import copying
from satsuma.widgets.kit.grid import Grid

HOSTILE = '"><script>alert(1)</script>\n<img src=x>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words += data


@pytest.fixture(scope="module")
def exported(qt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    (folder / "mine.csv").write_text("<script>,y\n" + "1,a\n2,<b>\n" * 9)
    written = document(
        "f.data t.data", "f.data p.data", "t.model p.models", "p.results m.results",
        f=("file", {"path": "mine.csv", "target": "y"}), gone=("file", {"path": "gone.csv"}),
        t="tree", p="predictions", m="confusion_matrix",
    )  # fmt: skip
    written["nodes"][2]["title"] = written["title"] = HOSTILE
    written["notes"] = [{"kind": "text", "text": HOSTILE, "position": [0, -200]}]
    (folder / "w.workflow").write_text(json.dumps(written))
    command = [sys.executable, "-P", "-c", "from satsuma.app.cli import main; main()", "export"]
    done = subprocess.run(
        [*command, "w.workflow", "--html", "r.html", "--pdf", "r.pdf"], cwd=folder
    )
    assert done.returncode == 1  # for the file that is gone
    return folder


def test_it_stands_alone_and_users_text_stays_text(exported):
    page = Page((exported / "r.html").read_text("utf-8"))
    assert not {"script", "link", "a", "b"} & {tag for tag, _ in page.tags}
    sources = [attributes["src"][:15] for _, attributes in page.tags if "src" in attributes]
    assert sources == ["data:image/png;"] * 3
    assert page.words.count(HOSTILE) >= 5


def test_it_has_settings_scores_and_badges_but_no_folder(exported):
    words = Page((exported / "r.html").read_text("utf-8")).words
    for expected in ("mine.csv", "Greatest depth: off", "1.000", "18 of 18 rows were seen"):
        assert expected in words
    assert exported.name not in words


def test_the_pdf_has_the_pictures(exported):
    assert (exported / "r.pdf").read_bytes().count(b"/Subtype /Image") >= 3


def test_the_window_saves_a_report_and_copies_pictures_and_cells(make_window, tmp_path):
    widgets = with_sources(given=table(a=[-1.5, 2], y=["=1+1", "b"]))
    flow = workflow("d.data t.data", widgets=widgets, d="given", t="data_table")
    driver = make_window(flow, widgets=widgets)
    copying.copy_table(driver.dock("t").findChild(Grid))
    lines = QApplication.clipboard().text().splitlines()
    assert [line.split("\t") for line in lines[:2]] == [["y", "a"], ["'=1+1", "-1.5"]]
    driver.window.commands["copy_picture"].trigger()
    assert QApplication.clipboard().image().width() > 600
    pictures.save_page(pictures.report_page(driver.document, "Mine"), tmp_path / "r.html")
    assert "<h1>Mine</h1>" in (tmp_path / "r.html").read_text("utf-8")


def test_lists_and_shares_read_as_they_do_in_the_panels(tmp_path):
    command = [sys.executable, "-m", "satsuma.app", "export", "too-deep", "--html", "r.html"]
    subprocess.run(command, cwd=tmp_path, check=True)
    words = Page((tmp_path / "r.html").read_text("utf-8")).words
    assert "Values: 1, 2, 3, 4," in words
    assert "Test rows: 30%" in words
