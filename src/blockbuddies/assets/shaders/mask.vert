#version 330 core
// A card over the whole view, at the very front.
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
out vec2 uv;

void main() {
    gl_Position = vec4(p3d_Vertex.xz, -1.0, 1.0);
    uv = p3d_MultiTexCoord0;
}
