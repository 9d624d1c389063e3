"""The game's fonts."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import Any

from panda3d.core import (
    DynamicTextFont,
    NodePath,
    PandaNode,
    SamplerState,
    TextFont,
    TextNode,
    TextProperties,
    TextPropertiesManager,
    TransparencyAttrib,
)

from blockbuddies.core.color import Color
from blockbuddies.core.language import shown_language, translated
from blockbuddies.render import accents
from blockbuddies.render.resources import panda_path, shader
from blockbuddies.render.viewport import Point

CAP_HEIGHT, LINE_HEIGHT = 0.69, 1.25  # of the text size
HAN_FONTS = ("zh_CN", "ja", "zh_TW")  # they draw some of the same characters differently
HANGUL_FONT, NAMES_FONT = "ko", "names"  # the second has the letters that no other font has
FIRST_CJK = "\u2e80"
KANA = re.compile("[\u3041-\u30ff]")
HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
ACCENTED = re.compile("(?s)(.)([\u0300-\u036f]*)")  # a character, and the accents after it
NO_BREAK_SPACE = "\xa0"
PUSH, POP, SOFT_BREAK = "\1", "\2", "\4"  # Panda3D's markup

# Japanese and Chinese have no spaces. A line may break after any of their characters but an opening bracket,
# unless a closing or a small sign comes next, or one last character. Korean breaks at its spaces.
BREAKS = re.compile(
    "(?<=[\u3001-\u30ff\u3400-\u9fff\uff01-\uff5e])(?<![「『（《])(?!.[。！？]?$)"
    "(?=[^\\s\u0300-\u036f,.:;?!)/、。，：；！？）」』》…”ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョ])"
)


@cache
def font(bold: bool) -> DynamicTextFont:
    return _load("fredoka-semibold.woff" if bold else "fredoka-medium.woff", 48)


@cache
def _further_font(name: str) -> DynamicTextFont:
    """Loaded when first needed. Its glyphs can be intricate, so they are made smaller to be made sooner."""
    style = TextProperties()
    style.font = face = _load(f"noto-sans-{name}.ttf", 36)
    TextPropertiesManager.get_global_ptr().set_properties(name, style)
    return face


def _load(file: str, pixels: int) -> DynamicTextFont:
    face = DynamicTextFont(panda_path("fonts", file))
    face.render_mode = TextFont.RM_distance_field
    face.pixels_per_unit = pixels
    face.set_page_size(1024, 512)
    face.minfilter = face.magfilter = SamplerState.FT_linear
    face.line_height = LINE_HEIGHT
    face.space_advance = 0.29
    return face


def _has(face: DynamicTextFont, character: str) -> bool:
    probe = TextNode("probe")
    probe.font = face
    return probe.has_exact_character(character)  # type: ignore[arg-type]


def _fonts_for(character: str, language: str) -> tuple[str, ...]:
    """The fonts that may have a character, with the language's own first."""
    if HANGUL.match(character):
        return HANGUL_FONT, NAMES_FONT
    if character >= FIRST_CJK:
        return *sorted(HAN_FONTS, key=lambda name: name != language), NAMES_FONT
    return (NAMES_FONT,)


@cache
def _marked(character: str, language: str) -> str:
    """A character inside the markup that chooses its font. Empty if no font has it."""
    if character in f" \n{NO_BREAK_SPACE}" or (character.isprintable() and _has(font(bold=True), character)):
        return character
    for name in _fonts_for(character, language):
        if unicodedata.category(character)[0] != "C" and _has(_further_font(name), character):
            return _in_font(name, character)
    return ""


@cache
def _soft_break() -> str:
    """Panda3D counts a soft break as a letter while it fills a line, so this one has no size."""
    style = TextProperties()
    style.glyph_scale = 0
    TextPropertiesManager.get_global_ptr().set_properties("break", style)
    return f"{PUSH}break{PUSH}{SOFT_BREAK}{POP}"


def _in_font(name: str, text: str) -> str:
    _further_font(name)
    return f"{PUSH}{name}{PUSH}{text}{POP}"


def _accents_on(letter: str, marks: str) -> str:
    width = width_of(letter)
    placed = (accents.placed(mark, letter + marks[:index], width) for index, mark in enumerate(marks))
    return _in_font(NAMES_FONT, "".join(placed))


def _marked_run(text: str, language: str) -> str:
    return "".join(
        (_marked(character, language) or "?") + (marks and _accents_on(character, marks))
        for character, marks in ACCENTED.findall(text)
    )


def printable(character: str) -> bool:
    return bool(_marked(character, shown_language()))


def plain(text: str) -> str:
    """Text that is ready for a TextNode: translated, with a font for each character, and no stray markup."""
    text = unicodedata.normalize("NFC", translated(text))
    language = "ja" if KANA.search(text) else shown_language()
    return _soft_break().join(_marked_run(run, language) for run in BREAKS.split(text))


def width_of(text: str) -> float:
    """The width of one line in bold, as a multiple of the text size."""
    probe = TextNode("probe")
    probe.font, probe.text = font(bold=True), plain(text)
    return probe.get_width()


def make_crisp(text: NodePath[Any]) -> None:
    text.set_shader(shader("text", "text"))
    text.set_transparency(TransparencyAttrib.M_alpha, 1)  # distance-field glyphs ask for hard edges


def caption(
    parent: NodePath[PandaNode], text: str, center: Point, size: float, color: Color
) -> NodePath[PandaNode]:
    """A line of bold text that belongs to a scene rather than to the HUD."""
    words = TextNode("caption")
    words.font, words.text, words.align = font(bold=True), plain(text), TextNode.A_center
    words.set_text_color(color)
    node = parent.attach_new_node(words.generate())
    make_crisp(node)
    node.set_pos(center[0], 0, -center[1] - size * CAP_HEIGHT / 2)
    node.set_scale(size)
    return node
