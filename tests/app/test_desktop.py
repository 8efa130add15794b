import configparser
import plistlib
import shlex
import subprocess
import sys

from click.testing import CliRunner

from satsuma.app.cli import main

ODD_PYTHON = '/my "é" $HOME/100%/python'


def set_up(monkeypatch, home, platform, *options):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    assert CliRunner().invoke(main, ["desktop", *options]).exit_code == 0


def test_on_linux_it_comes_and_goes(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", ODD_PYTHON)
    set_up(monkeypatch, tmp_path, "linux")
    entries, share = configparser.ConfigParser(), tmp_path / ".local/share"
    entries.read_string(
        (share / "applications/satsuma.desktop").read_text("utf-8").replace(" %f", "")
    )
    entry = entries["Desktop Entry"]
    command = entry["Exec"].replace("\\\\", "\\").replace("\\$", "$")
    assert shlex.split(command) == [ODD_PYTHON, "-P", "-m", "satsuma.app"]
    assert entry["MimeType"].rstrip(";") in (share / "mime/packages/satsuma.xml").read_text()
    set_up(monkeypatch, tmp_path, "linux", "--remove")
    assert list(tmp_path.rglob("*satsuma*")) == []


def test_on_macos_it_is_a_bundle_that_starts_the_app(qt, tmp_path, monkeypatch):
    set_up(monkeypatch, tmp_path, "darwin")
    contents = tmp_path / "Applications/Satsuma.app/Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / about["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    program = contents / "MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([program, "--version"]).startswith(b"satsuma, version")
    set_up(monkeypatch, tmp_path, "darwin", "--remove")
    assert list(tmp_path.rglob("*.app")) == []
