#version 330 core
// Glyphs are distance fields, so they are crisp at any size.
uniform sampler2D p3d_Texture0;
in vec2 uv;
flat in vec4 ink;
out vec4 color;

void main() {
    float field = texture(p3d_Texture0, uv).a;
    // At a glyph's edge the slope takes in its neighbour in the atlas, which would draw a hairline.
    float steepest = 0.15 * length(dFdx(uv) * textureSize(p3d_Texture0, 0));
    float pixel = max(min(length(vec2(dFdx(field), dFdy(field))), steepest), 1e-4);
    color = vec4(ink.rgb, ink.a * clamp(0.5 + (field - 0.5) / pixel, 0.0, 1.0));
}
