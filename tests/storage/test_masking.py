"""What people are asked to post holds none of their folders' names, addresses or invites."""

import subprocess
import sys
from pathlib import Path

import pytest

from blockbuddies.app.doctor import wording
from blockbuddies.app.doctor.report import Adapter, Folder, Report
from blockbuddies.storage import error_log

UNATTENDED = """
from panda3d.core import Notify
from blockbuddies import unattended
def command():
    print("http://192.168.7.23:8642/secretword/")
    print("Could not save", "/home/Ana Ruiz/a.json")
    Notify.write_string("Panda3D cannot read /home/Ana Ruiz/b.png")
    return 0
unattended.run(command)
"""


def log_of(home, message):
    try:
        raise RuntimeError(message)
    except RuntimeError as error:
        error_log.write([error])
    [log] = home.glob("logs/*")
    return log.read_text("utf-8")


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("no /home/Ana Ruiz/Taxes (old)/a b.json here", "no <folder>/a b.json here"),
        (r"denied: 'C:\\Users\\O'Brien, Ana\\x.toml'", "denied: '<folder>/x.toml'"),
        (r"cannot make \\nas\Ana\Games: it is full", "cannot make <folder>: it is full"),
        ("from /home/ana.ruiz to /media/Ana's disk", "from <folder> <folder>"),
        ("('203.0.113.9', 47474) or 192.168.7.23.", "('<address>', 47474) or 192.168.x.x."),
        ("[2001:db8::7]:80 on wlx0013ef5a0b1c", "[<address>]:80 on wlx<address>"),
        ("ana:secret@relay.example, ana.example:3478", "<address>, <address>"),
        ('stun = "ana.example" at https://ana.example/topic', 'stun = "<address>" at https://<address>'),
        ("come to 7K2QM-XW9RT@ana.example:47474", "come to <invite>"),
        ("1 / 2 of x[::2] in Mesa 22.3.6 at 12:30:45, 127.0.0.1",) * 2,
    ],
)
def test_an_error_is_masked(home, message, logged):
    assert f"RuntimeError: {logged}\n" in log_of(home, message)


def test_a_log_still_names_the_code_and_the_games_own_files(home):
    log = log_of(home, f"cannot write {home}/replays/a.json")
    assert "$BLOCKBUDDIES_HOME/replays/a.json" in log
    assert 'File "<folder>/test_masking.py", line' in log
    assert str(Path(__file__).parent) not in log


@pytest.mark.parametrize(
    "arguments",
    [
        ["join", "ana12", "ruiz3@anas-pc"],
        ["host", "--direct=anas-pc"],
        ["replay", "Ana Ruiz/../anas-pc/a.json"],
    ],
)
def test_the_arguments_are_masked_wherever_they_come(home, monkeypatch, arguments):
    monkeypatch.setattr(sys, "argv", ["blockbuddies", *arguments])
    log = log_of(home, f"cannot use {arguments[-1].split('=')[-1].split('@')[-1]}").lower()
    assert f"arguments: ['{arguments[0]}'" in log
    assert [word for word in ("ana12", "ruiz", "anas-pc") if word in log] == []


def test_so_is_the_log_of_a_bundle(home):
    subprocess.run([sys.executable, "-c", UNATTENDED], check=True)
    assert (home / "logs" / "latest.log").read_text("utf-8").splitlines()[1:] == [
        "http://<address>",
        "Could not save <folder>/a.json",
        "Panda3D cannot read <folder>/b.png",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is Linux's")
def test_the_doctors_text_is_masked_but_still_leads_to_the_data(monkeypatch):
    monkeypatch.setenv("HOME", "/home/Ana Ruiz")
    for name in ("BLOCKBUDDIES_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    report = Report("1", False, "Linux", "3", "1", adapters=[Adapter("wlan0", "192.168.7.23")])
    report.folders = [Folder("data", "/home/Ana Ruiz/.local/share/blockbuddies", True, 9)]
    text = wording.as_text(report)
    assert "192.168.x.x on wlan0" in text
    assert "data: ~/.local/share/blockbuddies (writable" in text
