#version 330 core
#include "world.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 shore_area;  // the shore map's corner, and one over its size
in vec4 p3d_Vertex;
out vec3 place;           // x, z, and how far from the eye
out vec2 on_shore_map;
out vec3 in_map;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = vec3(p3d_Vertex.xz, -(to_view * p3d_Vertex).z);
    on_shore_map = (p3d_Vertex.xz - shore_area.xy) * shore_area.zw;
    in_map = (to_shadow_map * p3d_Vertex).xyz;
}
