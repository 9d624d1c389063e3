"""simplepbr's shading, with a sun, hemisphere light and fog. Only this file knows simplepbr."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import simplepbr
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import (
    Camera,
    DirectionalLight,
    Fog,
    GraphicsOutput,
    LVecBase3f,
    LVector3,
    Material,
    NodePath,
    PandaNode,
    PTA_LVecBase3f,
    SamplerState,
    Shader,
    Texture,
    TextureStage,
)

from blockbuddies.core.color import WHITE, Color, linear
from blockbuddies.core.shapes import Point3
from blockbuddies.render.mesh import to_panda

SHADOW_MAP_SIZE = 2048
SHADOW_BIAS = 0.0014
NORMAL_MAP = TextureStage("normals")
NORMAL_MAP.mode = TextureStage.M_normal

_TASK = "simplepbr update"
# The weights that simplepbr gives to its constant and its vertical spherical harmonic.
_SH_CONSTANT, _SH_VERTICAL = 0.282095, 0.488603
# What parts of its shader come to, for plastic under one sun and a sky that varies only with height.
_CONSTANT_TERMS = {
    "texture2D(p3d_TextureMetalRoughness, v_texcoord)": "vec4(1.0)",
    "p3d_Material.metallic": "0.0",
    "v_view_position * p3d_LightSource[i].position.w": "vec3(0.0)",
    "shadowSpot * shadow_caster * attenuation_factor": "shadow_caster",
    "dot(lightcol, lightcol) < LIGHT_CUTOFF": "false",
    "ibl_spec_color * (ibl_f * env_brdf.x + env_brdf.y)": "vec3(0.0)",
    "p3d_LightModel.ambient.rgb": "vec3(0.0)",
    "irradiance_from_sh(world_normal)": (
        f"sh_coeffs[0] * {_SH_CONSTANT} + sh_coeffs[2] * {_SH_VERTICAL} * dot(n, p3d_ViewMatrix[2].xyz)"
    ),
    "uniform vec3 camera_world_position;": "uniform mat4 p3d_ViewMatrix;",
    "camera_world_position - v_world_position": "vec3(1.0)",
}


@dataclass(frozen=True)
class Daylight:
    """Lights are in linear units where 1 shows a surface in its own colour."""

    towards_sun: Point3
    sun: Point3
    sky: Point3
    ground: Point3
    fog: Color
    fog_density: float
    center: Point3  # of the ball within which shadows fall
    radius: float


def start_pipeline(root: NodePath[PandaNode], output: GraphicsOutput, camera: NodePath[Camera]) -> Any:
    """simplepbr as it comes: it redraws everything on each frame. End it with `stop_pipeline`."""
    return simplepbr.init(
        render_node=root,
        window=output,
        camera_node=camera,
        max_lights=1,  # more crash Mesa 22's software renderer when shadows are on
        msaa_samples=0,
        use_normal_maps=True,
        use_emission_maps=False,
        enable_fog=True,
        use_hardware_skinning=False,
        shadow_bias=SHADOW_BIAS,
    )


def update(pipeline: Any) -> None:
    """What its task does before each frame."""
    pipeline._update(taskMgr.getTasksNamed(_TASK)[0])


def stop_pipeline(pipeline: Any) -> None:
    """Drop simplepbr's buffer, tone map and task. Its shader stays on the scene."""
    taskMgr.remove(_TASK)
    pipeline._filtermgr.ignore_all()
    pipeline._filtermgr.cleanup()


def plastic(roughness: float) -> Material:
    material = Material("plastic")
    material.set_base_color((1, 1, 1, 1))
    material.roughness, material.metallic = roughness, 0
    return material


def specialize(root: NodePath[PandaNode]) -> None:
    """Without a GPU every term of simplepbr's shader is dear, so leave out those that add nothing here."""
    general = root.get_shader()
    vertex, fragment = general.get_text(Shader.ST_vertex), general.get_text(Shader.ST_fragment)
    for term, constant in _CONSTANT_TERMS.items():
        fragment = fragment.replace(term, constant)
    root.set_shader(Shader.make(Shader.SL_GLSL, vertex, fragment))

    def blank(color: Color) -> Texture:
        """Unlike Panda3D's own, it needs no filter."""
        texture = Texture("blank")
        texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba8)
        texture.set_clear_color(color)
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        return texture

    root.set_texture(blank(WHITE))
    root.set_texture(NORMAL_MAP, blank((0.5, 0.5, 1, 1)))


def light(root: NodePath[PandaNode], daylight: Daylight) -> NodePath[DirectionalLight]:
    """Light a scene on which a pipeline has been started, and return its sun."""
    sun = DirectionalLight("sun")
    sun.set_color((*(math.pi * part for part in daylight.sun), 1))  # type: ignore[arg-type]
    sun.set_shadow_caster(True, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE)
    sun.get_lens().set_film_size(2 * daylight.radius, 2 * daylight.radius)
    sun.get_lens().set_near_far(0, 2 * daylight.radius)
    node = root.attach_new_node(sun)
    center = to_panda(daylight.center)
    node.set_pos(center + LVector3(to_panda(daylight.towards_sun)).normalized() * daylight.radius)
    node.look_at(center)
    root.set_light(node)

    sky, ground = LVecBase3f(*daylight.sky), LVecBase3f(*daylight.ground)
    harmonics = PTA_LVecBase3f()
    for _ in range(9):
        harmonics.push_back(LVecBase3f(0))
    harmonics[0] = (sky + ground) * (math.pi / 2 / _SH_CONSTANT)
    harmonics[2] = (sky - ground) * (math.pi / 2 / _SH_VERTICAL)
    root.set_shader_input("sh_coeffs", harmonics)

    root.set_shader_inputs(  # for a draft
        to_sun=LVector3(to_panda(daylight.towards_sun)).normalized(),
        sunlight=daylight.sun,
        skylight=daylight.sky,
        groundlight=daylight.ground,
    )
    fog = Fog("fog")
    fog.set_color(linear(daylight.fog))
    fog.set_exp_density(daylight.fog_density)
    root.set_fog(fog)
    return node
