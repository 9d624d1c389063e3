#version 330 core
#include "world.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 shore_area;  // the shore map's corner, and one over its size
uniform float sea_level;
in vec4 p3d_Vertex;
out vec3 place;           // x, z, and how far from the eye
out vec2 on_shore_map;
out vec3 in_map;

void main() {
    vec4 vertex = vec4(p3d_Vertex.x, sea_level, p3d_Vertex.z, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    place = vec3(vertex.xz, -(to_view * vertex).z);
    on_shore_map = (vertex.xz - shore_area.xy) * shore_area.zw;
    in_map = (to_shadow_map * vertex).xyz;
}
