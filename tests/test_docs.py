import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from satsuma.app.headless import run_with_progress
from satsuma.app.system import _INSTALL_LINES
from satsuma.core.graph.file import parse_workflow
from satsuma.widgets import all_widgets
from satsuma.widgets.manual import reference
from satsuma.workflows import LESSONS

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]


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


@pytest.mark.parametrize("name", [name for name in PAGES if "```sh\nsatsuma " in page(name)])
def test_the_commands_in_the_manual_run(name, tmp_path):
    for block in re.findall(r"```sh\n(satsuma .*?)```", page(name), re.DOTALL):
        for line in block.splitlines():
            command = [sys.executable, "-m", "satsuma.app", *shlex.split(line)[1:]]
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, (line, done.stderr)


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page(name)):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_manual_names_every_lesson():
    assert [name for name in LESSONS if f"`{name}`" not in page("docs/teaching.md")] == []
