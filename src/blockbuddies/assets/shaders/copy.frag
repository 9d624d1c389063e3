#version 330 core
// Keep this a bare lookup: Mesa's software renderer then copies rows instead of shading pixels.
uniform sampler2D p3d_Texture0;
in vec2 uv;
out vec4 color;

void main() {
    color = texture(p3d_Texture0, uv);
}
