"""Data files, through the window and the command line."""

import functools
import json
import shutil
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from click.testing import CliRunner
from making import document, texts, workflow

from satsuma.app.cli import main
from satsuma.app.data_files import with_data_inside
from satsuma.core import read_table
from satsuma.core.graph.file import View

CSV = "size;kind\n1,5;a\n2,5;b\n3,5;b\n"


def satsuma(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "my data.CSV").write_text(CSV)
    return tmp_path / "work"


@pytest.fixture
def served(folder):
    """The file's address on a server of the test's own, and the paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/my data.CSV", asked
        server.shutdown()


def test_describe(folder):
    described = json.loads(satsuma("describe", folder / "my data.CSV", "--json").stdout)
    size = {"kind": "numeric", "role": "feature", "min": 1.5, "max": 3.5, "mean": 2.5}
    assert described["rows"] == 3
    assert described["columns"] == [
        {"name": "size", "missing": 0, **size},
        {"name": "kind", "kind": "categorical", "role": "target", "missing": 0, "values": [*"ab"]},
    ]
    assert "target (a guess)" in satsuma("describe", folder / "my data.CSV").stdout
    failed = satsuma("describe", folder / "none.csv")
    assert (failed.exit_code, "no such file" in failed.stderr) == (2, True)


def test_a_moved_folder_works(make_window, folder):
    driver = make_window()
    driver.canvas.add_data([str(folder / "my data.CSV")])
    driver.document.save(folder / "w.workflow", View())
    assert '"path": "my data.CSV"' in (folder / "w.workflow").read_text()
    moved = shutil.move(folder, folder.with_name("moved"))
    assert "3 rows" in satsuma("run", moved / "w.workflow").stdout
    (moved / "other.csv").write_text(CSV + "4;a\n")
    assert "4 rows" in satsuma("run", moved / "w.workflow", "--set", "file.path=other.csv").stdout


def test_a_file_that_changes_goes_and_returns(make_window, folder):
    path = folder / "my data.CSV"
    flow = workflow(
        "f.data s.data", f=("file", {"path": str(path)}), s=("scatter_plot", {"x": "kind"})
    )
    driver = make_window(flow)

    def after(change):
        change()
        driver.document.look_at_files()
        return driver.result("f").caption

    assert after(lambda: path.write_text(CSV + "4;a\n")) == "my data · 4 rows"
    assert after(path.unlink) == "File not found"
    assert driver.dock("f").find_file.isVisible()
    assert after(lambda: path.write_text(CSV)) == "my data · 3 rows"
    assert (driver.result("s").summary["x"], driver.document.is_modified) == ("kind", False)


def test_a_copy_with_the_data_needs_no_file(make_window, folder, tmp_path):
    document = make_window(workflow(f=("file", {"path": str(folder / "my data.CSV")}))).document
    whole = with_data_inside(document.workflow, document.runner.states(), document.widgets)
    document.write(whole, tmp_path / "handed in.workflow", View())
    shutil.rmtree(folder)
    assert "work/" not in (tmp_path / "handed in.workflow").read_text()
    assert "3 rows" in satsuma("run", tmp_path / "handed in.workflow").stdout


def test_an_address_is_fetched_only_once_agreed(make_window, served, tmp_path):
    address, asked = served
    path = tmp_path / "w.workflow"
    path.write_text(json.dumps(document(f=("file", {"path": address}))))
    refused, driver = satsuma("run", path), make_window()
    driver.window.files.open(path)
    assert (refused.exit_code, "--allow-network" in refused.stderr) == (1, True)
    assert (driver.result("f").caption, asked) == ("Asks to fetch", [])
    driver.press(driver.dock("f"), "Fetch")
    assert driver.result("f").summary["rows"] == 3
    assert "3 rows" in satsuma("run", path, "--allow-network").stdout


def test_a_pasted_table_and_a_click_that_settles_its_doubt(make_window):
    driver = make_window()
    driver.clipboard.setText("day\tn\n03/04/2020\t1\n05/06/2020\t2\n")
    driver.keys("Ctrl+V")
    assert "“03/04/2020”" in texts(driver.result("file"))
    driver.press(driver.dock("file"), "Month first: 2020-03-04")
    assert str(driver.result("file").outputs["data"].to_frame()["day"][0].date()) == "2020-03-04"
    assert all(message.level == 0 for message in driver.result("file").messages)


def test_save_data_writes_only_when_asked(folder):
    path = folder / "w.workflow"
    path.write_text(json.dumps(document("d.data s.data", d="datasets", s="save_data")))
    before = set(folder.iterdir())
    assert (satsuma("run", path).exit_code, set(folder.iterdir())) == (0, before)
    satsuma("run", path, "--out", folder)
    assert len(read_table(folder / "s.xlsx")) == 150
