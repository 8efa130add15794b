import re
import subprocess
import sys
from pathlib import Path

from satsuma.app.headless import run_with_progress
from satsuma.app.system import _INSTALL_LINES
from satsuma.core.graph.file import parse_workflow
from satsuma.widgets import all_widgets
from satsuma.widgets.manual import reference

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_python_example_prints_what_it_says():
    script = example("docs/python.md", "python")
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == re.findall(r"  # (.*)", script)


def test_the_example_file_runs():
    flow, _ = parse_workflow(example("docs/workflow-files.md", "json").encode(), all_widgets())
    assert run_with_progress(flow, all_widgets())["stump"].result.summary["nodes"] == 3


def test_the_widgets_page_is_what_their_declarations_say():
    """To bring it up to date, put the output of `satsuma widgets --markdown` at its end."""
    assert page("docs/widgets.md").endswith(reference(all_widgets()))


def test_the_readme_installs_what_the_app_asks_for():
    assert _INSTALL_LINES["apt-get"] in page("README.md").splitlines()
