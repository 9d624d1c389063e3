"""The probes that call no driver. They read the player's files, and never write or rename one."""

import os
import shutil
from pathlib import Path

import ifaddr

from blockbuddies.app.doctor.report import Adapter, Folder, Problem
from blockbuddies.core.errors import FileFault, UserError
from blockbuddies.core.library import Library
from blockbuddies.net.addresses import LOOPBACK, own_addresses
from blockbuddies.storage import settings, settings_schema, settings_text, sharing
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.files import HOME, MEGABYTE, data_folder, read_text

LEAST_FREE_MB = 20  # room for the longest replay


def adapters(problems: list[Problem]) -> list[Adapter]:
    """In the order in which the game prefers them for phones."""
    names = {ip.ip: adapter.nice_name for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    found = [Adapter(names.get(address, ""), address) for address in own_addresses() if address != LOOPBACK]
    if not found:
        advice = "Connect this machine to the Wi-Fi that the phones use."
        problems.append(Problem("adapters", "There is no network, so no phone can join.", advice))
    return found


def folders(problems: list[Problem]) -> list[Folder]:
    data = data_folder()
    inner = [data / name for name in ("replays", "builds", "logs") if os.path.lexists(data / name)]
    found = [
        _folder("data", data),
        *(_folder(path.name, path) for path in inner),
        _folder("pictures", sharing.pictures()),
    ]
    troubled: list[str] = []
    for folder in found:
        if any(Path(folder.path).is_relative_to(outer) for outer in troubled):
            continue
        if not folder.writable:
            message = f"Nothing can be saved in {folder.path}."
            advice = f"Make it a folder that you may write to, or set {HOME} to another."
        elif folder.free_mb is not None and folder.free_mb < LEAST_FREE_MB:
            message, advice = f"The disk of {folder.path} is almost full.", "Delete something from it."
        else:
            continue
        problems.append(Problem("folders", message, advice))
        troubled.append(folder.path)
    return found


def check_settings(games: Library, problems: list[Problem]) -> None:
    path = data_folder() / settings.FILE_NAME
    if not os.path.lexists(path):
        return
    try:
        _, mistakes = settings_schema.read(
            settings_text.parse(read_text(path, settings.LIMIT_MB)), default_bindings(games)
        )
    except UserError as error:
        advice = f"Mend {path}, or delete it to get the default settings."
        problems.append(Problem("settings", f"{path.name} cannot be used: {error}.", advice))
        return
    advice = f"Mend or delete that line of {path}."
    problems += (Problem("settings", f"In {path.name}, {mistake}.", advice) for mistake in mistakes)
    if not os.access(path, os.W_OK):
        problems.append(Problem("settings", f"{path.name} is read-only.", f"Allow {path} to be written."))


def check_own_files(games: Library, problems: list[Problem]) -> None:
    faults: set[tuple[str, FileFault]] = set()
    for game in games.values():
        if own := game.own_files:
            found: list[FileFault] = []
            own.rules(game, found.append)
            faults |= {(own.folder, fault) for fault in found}
    for folder, fault in sorted(faults):
        advice = f"Mend it, or move it out of {data_folder() / folder}."
        problems.append(Problem(folder, f"{fault.name} is left out: {fault.reason}.", advice))


def _folder(name: str, path: Path) -> Folder:
    """One that is not there yet is judged by the folder in which it would be made."""
    path = path.absolute()
    nearest = next((each for each in (path, *path.parents) if os.path.lexists(each)), path)
    try:
        writable = nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)
        return Folder(name, str(path), writable, shutil.disk_usage(nearest).free // MEGABYTE)
    except OSError:
        return Folder(name, str(path), writable=False, free_mb=None)
