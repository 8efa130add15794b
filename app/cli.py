"""The satsuma command. Each subcommand imports what it needs, so that `run` never loads Qt."""

from __future__ import annotations

import gc
import io
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from satsuma.app import headless, marking
from satsuma.app.data_files import is_workflow
from satsuma.app.opening import is_from_orange, open_workflow
from satsuma.app.python_export import save_script_of
from satsuma.core import SatsumaError, cluster, load_model, write_table
from satsuma.core.data.readers.options import ReadOptions
from satsuma.core.data.readers.reading import read_place
from satsuma.core.data.readers.source import is_address
from satsuma.core.errors import own_mistake
from satsuma.core.files import save_bytes
from satsuma.core.graph.file import dump_workflow
from satsuma.core.graph.places import anchored, places_of, relative_to
from satsuma.core.showing import printable
from satsuma.core.workers import hide_library_warnings
from satsuma.widgets import all_widgets
from satsuma.widgets.manual import reference
from satsuma.workflows import LESSONS, locate

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from satsuma.app.window.document import Document
    from satsuma.core.graph.runner import NodeState
    from satsuma.core.graph.workflow import Workflow

NODE_FAILED, BAD_CALL = 1, 2

_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)
_AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_NETWORK = click.option(
    "--allow-network", is_flag=True, help="Let the workflow fetch the addresses in it."
)


class _Commands(click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """Anything that is not a command is a file to open."""
        return super().resolve_command(ctx, args if args[0] in self.commands else ["open", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SatsumaError as error:
            cause = str(error)
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else str(error)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception as error:
            cause = own_mistake(error)
        click.echo(f"Error: {cause}", err=True)
        raise click.exceptions.Exit(BAD_CALL)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[FILE] | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=f"FILE is a .workflow or .ows file, a data file, or a lesson: {', '.join(LESSONS)}.",
)
@click.version_option(package_name="satsuma")
@click.pass_context
def main(context: click.Context) -> None:
    """Learn and do machine learning by wiring widgets on a canvas.

    With no command, opens the window.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page has no ≤
    hide_library_warnings()
    if context.invoked_subcommand is None:
        context.invoke(open_window)


@main.command("open", hidden=True)
@click.argument("file", required=False)
def open_window(file: str | None = None) -> None:
    from satsuma.app.system import require_qt

    gc.disable()  # imports leave little garbage, and the window collects on a timer of its own
    data = file if file and not is_workflow(file) else None
    if data and not is_address(data):
        Path(data).stat()  # a mistyped name is an error here, and not a window
    path = None if file is None or data else locate(file)
    content = None if path is None else open_workflow(path, all_widgets())
    require_qt(on_screen=True)
    from satsuma.app.launch import launch

    launch(path, content, data)


@main.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--marks", is_flag=True, help="Print one table of scores and badges, as for many files."
)
@click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="NODE.SETTING=VALUE",
    help="Change a setting for this run. VALUE is JSON, or else plain text.",
)
@_AS_JSON
@click.option(
    "--out",
    type=_FOLDER,
    help="Write each table output here, as NODE.PORT.csv, and each Save Data.",
)
@_NETWORK
@click.option(
    "--cluster", "scheduler", metavar="ADDRESS", help="Send many fits to this Dask scheduler."
)
def run(
    files: tuple[str, ...],
    marks: bool,
    overrides: tuple[str, ...],
    as_json: bool,
    out: Path | None,
    allow_network: bool,
    scheduler: str | None,
) -> None:
    """Run workflows with no display, and print their results."""
    widgets = all_widgets()
    cluster.use_cluster(scheduler)
    if scheduler:
        cluster.connect(scheduler)

    def run_one(file: str) -> tuple[Workflow, headless.States]:
        workflow = open_workflow(locate(file), widgets)[0]
        workflow = headless.with_overrides(workflow, overrides, widgets)
        workflow = anchored(workflow, locate(file).resolve().parent, widgets)
        return workflow, headless.run_with_progress(workflow, widgets, allow_network)

    if marks or len(files) > 1:
        sys.exit(_mark(files, run_one, as_json, out))
    workflow, states = run_one(files[0])
    if out:
        headless.write_tables(states, out)
    click.echo(headless.as_json(states) if as_json else headless.as_text(workflow, states, widgets))
    _exit_if_failed(states)


def _mark(
    files: Sequence[str],
    run_one: Callable[[str], tuple[Workflow, headless.States]],
    as_json: bool,
    out: Path | None,
) -> int:
    """Returns the exit status."""
    marks, status = [], 0
    for file in files:
        try:
            workflow, states = run_one(file)
        except SatsumaError as error:
            marks.append(marking.Mark(file, problem=str(error)))
            status = BAD_CALL
            continue
        marks += marking.marks_of(file, workflow, states, all_widgets())
        if any(state.status == "error" for state in states.values()):
            status = status or NODE_FAILED
    click.echo(marking.as_json(marks) if as_json else marking.as_text(marks))
    if out:
        out.mkdir(parents=True, exist_ok=True)
        write_table(marking.as_table(marks), out / "marks.csv", mark_columns=False)
    return status


@main.command()
@click.argument("file")
@click.option("--out", type=_FOLDER, required=True, help="The folder for the pictures.")
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light")
@click.option("--format", "suffix", type=click.Choice(["png", "svg", "pdf"]), default="png")
@_NETWORK
def render(file: str, out: Path, theme: str, suffix: str, allow_network: bool) -> None:
    """Run a workflow offscreen, and save pictures of the canvas and of every panel."""
    with _run_offscreen(file, theme, allow_network) as document:
        from satsuma.app.pictures import save_pictures

        save_pictures(document, out, suffix)
        _exit_if_failed(document.states)


@main.command()
@click.argument("file")
@click.option("--python", "script", type=_FILE, help="Write a script that prints its numbers.")
@click.option("--html", type=_FILE, help="Write a report that needs no other file.")
@click.option("--pdf", type=_FILE, help="Write the report for printing.")
@_NETWORK
def export(
    file: str, script: Path | None, html: Path | None, pdf: Path | None, allow_network: bool
) -> None:
    """Run a workflow with no display, and write a script or a report of it."""
    if not (script or html or pdf):
        raise click.UsageError(
            "Say what to write: --python OUT.py, --html OUT.html or --pdf OUT.pdf."
        )
    if script and not (html or pdf):
        workflow = open_workflow(locate(file), all_widgets())[0]
        states = headless.run_with_progress(workflow, all_widgets(), allow_network)
        save_script_of(workflow, states, all_widgets(), script)
        _exit_if_failed(states)
        return
    with _run_offscreen(file, "light", allow_network) as document:
        from satsuma.app.pictures import report_page, save_page

        if script:
            save_script_of(document.workflow, document.states, document.widgets, script)
        page = report_page(document, Path(file).stem)
        for path in filter(None, (html, pdf)):
            save_page(page, path, as_pdf=path is pdf)
        _exit_if_failed(document.states)


def _run_offscreen(file: str, theme: str, allow_network: bool) -> AbstractContextManager[Document]:
    from satsuma.app.system import require_qt

    workflow, _ = open_workflow(locate(file), all_widgets())
    require_qt(on_screen=False)
    from satsuma.app.pictures import run_offscreen

    allowed = places_of(workflow, all_widgets()) if allow_network else []
    return run_offscreen(workflow, theme, allowed)


@main.command()
@click.argument("source", metavar="IN.ows", type=click.Path(path_type=Path))
@click.argument("out", metavar="OUT.workflow", type=_FILE)
def convert(source: Path, out: Path) -> None:
    """Import an Orange workflow, and list what could not be carried over."""
    from satsuma.app.orange.converting import read_ows

    if is_from_orange(out):
        raise SatsumaError(f"{out} is a name for Orange’s files. End it in .workflow.")
    workflow, remarks = read_ows(source, all_widgets())
    save_bytes(out, dump_workflow(relative_to(workflow, out.resolve().parent, all_widgets())))
    if remarks:
        click.echo(printable(remarks))


@main.command()
@click.argument("model")
@click.argument("data")
@click.option("--out", type=_FILE, help="Write them here, as .csv, .xlsx, .parquet or .tab.")
def predict(model: str, data: str, out: Path | None) -> None:
    """Print a data file's rows as CSV, with a saved model's predictions."""
    from satsuma.app.predicting import predict_file
    from satsuma.core.data.writers.delimited import write_csv

    table, remarks = predict_file(load_model(model), data)
    if out:
        write_table(table, out, mark_columns=False)
    else:
        write_csv(table, sys.stdout.buffer, mark_columns=False)
    if remarks:
        click.echo(printable(remarks), err=True)


@main.command()
@click.argument("datafile")
@_AS_JSON
def describe(datafile: str, as_json: bool) -> None:
    """Read a data file as the File widget would, and list its columns."""
    click.echo(headless.describe_data(read_place(datafile, ReadOptions()), as_json))


@main.command()
@click.option("--remove", is_flag=True, help="Take it away again.")
def desktop(remove: bool) -> None:
    """Add Satsuma to your desktop's menu, and open .workflow files with it."""
    from satsuma.app.desktop import set_up

    for path in set_up(not remove):
        click.echo(f"{'Removed' if remove else 'Wrote'} {path}")


@main.command("widgets")
@_AS_JSON
@click.option("--markdown", is_flag=True, help="Print each one's page of the manual.")
def list_widgets(as_json: bool, markdown: bool) -> None:
    """List the widgets, with their ports and settings."""
    if markdown:
        click.echo(reference(all_widgets()), nl=False)
        return
    described = headless.describe_widgets(all_widgets())
    if as_json:
        click.echo(json.dumps(described, indent=2))
        return
    for widget_id, widget in described.items():
        inputs = [name + "*" * port["many"] for name, port in widget["inputs"].items()]
        click.echo(f"{widget_id} ({widget['name']}, in {widget['category']})")
        click.echo(f"  {widget['description']}")
        click.echo(f"  ports: {', '.join(inputs) or 'none'} -> {', '.join(widget['outputs'])}")
        click.echo(f"  settings: {', '.join(widget['settings']['properties'])}")


def _exit_if_failed(states: Mapping[str, NodeState]) -> None:
    failed = {node: state for node, state in states.items() if state.status == "error"}
    for node, state in failed.items():
        click.echo(f"{node} failed: {state.result.messages[0].text}", err=True)
    if failed:
        sys.exit(NODE_FAILED)
