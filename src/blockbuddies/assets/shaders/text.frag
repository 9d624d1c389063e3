#version 150
// Glyphs are distance fields, so they are crisp at any size.
uniform sampler2D p3d_Texture0;
in vec2 uv;
flat in vec4 ink;
out vec4 color;

void main() {
    float field = texture(p3d_Texture0, uv).a;
    float pixel = max(length(vec2(dFdx(field), dFdy(field))), 1e-4);
    color = vec4(ink.rgb, ink.a * clamp(0.5 + (field - 0.5) / pixel, 0.0, 1.0));
}
