#version 330 core
// Glyphs are distance fields, so they are crisp at any size.
uniform sampler2D p3d_Texture0;
in vec2 uv;
flat in vec4 ink;
out vec4 color;

void main() {
    vec2 page = vec2(textureSize(p3d_Texture0, 0));
    // Panda3D gives a page a white border, which would show beside a glyph that lies against it.
    float field = texture(p3d_Texture0, clamp(uv, 0.5 / page, 1.0 - 0.5 / page)).a;
    // At a glyph's edge the slope takes in its neighbour in the atlas, which would draw a hairline.
    float steepest = 0.15 * length(dFdx(uv) * page);
    float pixel = max(min(length(vec2(dFdx(field), dFdy(field))), steepest), 1e-4);
    color = vec4(ink.rgb, ink.a * clamp(0.5 + (field - 0.5) / pixel, 0.0, 1.0));
}
