#version 330 core
// The land as the sun sees it.
uniform mat4 to_shadow_map;
in vec4 p3d_Vertex;
in vec3 origin;

void main() {
    gl_Position = vec4((to_shadow_map * vec4(p3d_Vertex.xyz + origin, 1.0)).xyz * 2.0 - 1.0, 1.0);
}
