"""Counts whatever could pile up."""

from __future__ import annotations

import ctypes
import gc
import os
import sys
import threading
from functools import _lru_cache_wrapper
from pathlib import Path

import esper
from direct.gui.DirectGuiBase import DirectGuiWidget
from panda3d.core import AudioSound, GeomCacheManager, RenderState, TransformState

from blockbuddies.app.app import App
from blockbuddies.assets import asset
from blockbuddies.core.events import Cue
from blockbuddies.core.language import ENGLISH, LANGUAGES, catalog, show_in
from blockbuddies.core.match import Match
from blockbuddies.render.speaker import Tune
from blockbuddies.render.text import width_of
from blockbuddies.storage.files import MEGABYTE
from blockbuddies.ui.screen import Screen

SECONDS_FOR_A_THREAD_TO_END = 5


def load_every_sound(app: App) -> None:
    """Each is kept once it has been heard, and chance would take long to hear them all."""
    for sound in asset("sounds").iterdir():
        app.ui.speaker.play(Cue(sound.stem))
    for tune in asset("music").iterdir():
        app.ui.speaker.play_music(Tune(tune.stem))
        app.ui.speaker.update()


def load_every_language() -> None:
    """Catalogs and fonts are kept too, once they have been used."""
    for language in LANGUAGES:
        show_in(language)
        width_of("あ图Ж")
        catalog(language)
    show_in(ENGLISH)


def counts(app: App) -> dict[str, int]:
    # The first autosave starts the one thread that saves, which then stays.
    threads = [thread for thread in threading.enumerate() if not thread.name.startswith("saving")]
    for thread in threads:
        if thread is not threading.current_thread():
            thread.join(SECONDS_FOR_A_THREAD_TO_END)
    gc.collect()
    base, objects = app.window.base, gc.get_objects()
    return {
        "scene nodes": sum(len(root.find_all_matches("**;+s")) for root in (base.render, base.render2d)),
        "widgets": len(DirectGuiWidget.guiDict),
        "tasks": len(base.task_mgr.getAllTasks()),
        "sounds": len({id(each) for each in gc.get_referents(*objects) if isinstance(each, AudioSound)}),
        "graphics buffers": base.graphics_engine.get_num_windows(),
        "display regions": app.window.output.get_num_display_regions(),
        "messenger hooks": len(base.messenger.get_events()),
        "threads": sum(thread.is_alive() for thread in threads),
        "open files": len(list(Path("/proc/self/fd").iterdir())),
        "esper worlds": len(esper.list_worlds()),
        "screens": sum(isinstance(each, Screen) for each in objects),
        "matches": sum(isinstance(each, Match) for each in objects),
    }


def bounded_caches() -> list[_lru_cache_wrapper[object]]:
    """Found by module, since the collector does not list what the window has frozen."""
    modules = (module for name, module in list(sys.modules.items()) if name.startswith("blockbuddies."))
    caches = (each for module in modules for each in vars(module).values())
    return [each for each in caches if isinstance(each, _lru_cache_wrapper) and each.cache_info().maxsize]


def megabytes() -> float:
    """Resident memory, once what is free has been handed back.

    Caches that have a limit are emptied first. They cannot leak, but take longer than any run to fill.
    """
    for cache in bounded_caches():
        cache.cache_clear()
    gc.collect()
    GeomCacheManager.get_global_ptr().flush()
    TransformState.garbage_collect()
    RenderState.garbage_collect()
    ctypes.CDLL(None).malloc_trim(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / MEGABYTE
