"""Every shader is plain GLSL 3.30 core. Mesa forgives what other drivers do not, so glslang judges."""

import os
import re
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pytest

import blockbuddies
from blockbuddies.assets import asset
from blockbuddies.render.resources import source

CODE = "".join(file.read_text("utf-8") for file in Path(blockbuddies.__file__).parent.rglob("*.py"))
PAIRS = sorted({*re.findall(r'shader\(\s*"(\w+)", "(\w+)"', CODE), ("shape", "shape")})


def complaints(folder, vertex, fragment):
    if not shutil.which("glslangValidator"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("checking shaders needs glslangValidator")
    (folder / "a.vert").write_text(vertex)
    (folder / "a.frag").write_text(fragment)
    done = subprocess.run(
        ["glslangValidator", "-l", "a.vert", "a.frag"], cwd=folder, capture_output=True, text=True
    )
    return re.findall("(?:ERROR|WARNING).*", done.stdout) or done.returncode


@pytest.mark.parametrize(("vertex", "fragment"), PAIRS)
def test_each_variant_compiles_and_links(tmp_path, vertex, fragment):
    files = (f"{vertex}.vert", f"{fragment}.frag")
    switches = sorted(set(re.findall(r"#ifdef (\w+)", "".join(map(source, files)))))
    for defined in (each for count in range(len(switches) + 1) for each in combinations(switches, count)):
        texts = [source(file, *defined) for file in files]
        assert all(text.startswith("#version 330 core\n") for text in texts)
        assert not complaints(tmp_path, *texts), defined


def test_no_shader_escapes_that():
    checked = {name for vertex, fragment in PAIRS for name in (f"{vertex}.vert", f"{fragment}.frag")}
    assert checked == {file.name for file in asset("shaders").iterdir() if file.suffix != ".glsl"}


def test_the_compiler_refuses_what_the_core_profile_dropped(tmp_path):
    assert complaints(
        tmp_path, "#version 330 core\nvoid main() { gl_Position = gl_Vertex; }", source("depth.frag")
    )
