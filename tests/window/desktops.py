"""Private virtual desktops, with any monitors, and ways to look at them from outside the game."""

import ctypes
import os
import re
import subprocess
from contextlib import contextmanager

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.window.player import xdotool

# As left, top, width and height. They are small, since pixels are dear.
LAPTOP, TELEVISION = (0, 0, 1024, 600), (1024, 0, 800, 450)


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout


@contextmanager
def virtual_desktop(*monitors, refresh_hz=60, window_manager=True):
    """Programs that are started inside it open there. The first monitor is the primary one."""
    width = max(left + width for left, _, width, _ in monitors)
    height = max(top + height for _, top, _, height in monitors)
    # It lasts until its pipe closes, which this process does at the latest by ending.
    server = f"Xvfb -displayfd 1 -screen 0 {width}x{height}x24 -noreset & exec >&-; read -r _; kill $!"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    xvfb = subprocess.Popen(["sh", "-c", server], text=True, **pipes)
    with xvfb.stdin, xvfb.stdout, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{int(xvfb.stdout.readline())}")
        patch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)  # which leads to the real desktop
        run("xrandr", "--newmode", "mode", width * height * refresh_hz / 1e6, *[width] * 4, *[height] * 4)
        run("xrandr", "--addmode", "screen", "mode")
        run("xrandr", "--output", "screen", "--mode", "mode")
        for index, (left, top, wide, high) in enumerate(monitors):
            name, output = (f"other{index}", "none") if index else ("*primary", "screen")
            run("xrandr", "--setmonitor", name, f"{wide}/{wide // 4}x{high}/{high // 4}+{left}+{top}", output)
        if not window_manager:
            yield xvfb
            return
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        with subprocess.Popen(
            manager, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as openbox:
            try:
                assert "ready\n" in openbox.stdout
                yield xvfb
            finally:
                openbox.terminate()


def window_of(game):
    search = ("search", "--sync", "--onlyvisible", "--all", "--pid", game.pid, "--name", "Block Buddies")
    return xdotool(*search).split()[0]


def inside(window):
    """The left, top, width and height of what a window shows."""
    facts = run("xwininfo", "-id", window)
    names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    return tuple(int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in names)


def outside(window):
    """The same, with its title bar and borders."""
    left, top, width, height = inside(window)
    west, east, north, south = map(int, re.findall(r"\d+", run("xprop", "-id", window, "_NET_FRAME_EXTENTS")))
    return left - west, top - north, width + west + east, height + north + south


def lies_within(area, monitor):
    return all(
        monitor[axis] <= area[axis] and area[axis] + area[axis + 2] <= monitor[axis] + monitor[axis + 2]
        for axis in (0, 1)
    )


def screen_is_blank():
    """Whether the X server's screen saver is on. `xset s SECONDS` arms it."""
    xlib, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(os.environ["DISPLAY"].encode()))
    info = (ctypes.c_int * 12)()  # an XScreenSaverInfo, whose state follows a window's id
    extension.XScreenSaverQueryInfo(display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)), info)
    xlib.XCloseDisplay(display)
    return info[2] == 1


@contextmanager
def screen_saver_service(folder):
    """A stand-in for KDE's, on a private D-Bus.

    Yields the environment that leads to it, and a function that answers the next call and returns its name.
    """

    def answer():
        while (call := service.receive(timeout=60)).header.message_type != MessageType.method_call:
            pass
        name = call.header.fields[HeaderFields.member]
        service.send(new_method_return(call, "u", (7,)) if name == "Inhibit" else new_method_return(call))
        return name

    (folder / "bus.conf").write_text(
        f"<busconfig><listen>unix:tmpdir={folder}</listen><policy context='default'>"
        "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    daemon = ["dbus-daemon", f"--config-file={folder / 'bus.conf'}", "--print-address"]
    with subprocess.Popen(daemon, stdout=subprocess.PIPE, text=True) as bus:
        try:
            address = bus.stdout.readline().strip()
            with open_dbus_connection(address) as service:
                service.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
                yield {"DBUS_SESSION_BUS_ADDRESS": address}, answer
        finally:
            bus.terminate()
