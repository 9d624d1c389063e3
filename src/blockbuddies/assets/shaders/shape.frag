#version 330 core
// Every flat shape is a rounded box, smoothed by its distance field, so the window needs no multisampling.
// This runs on the CPU for most pixels of most frames, so it avoids division.
noperspective in vec3 v_place;
flat in vec4 v_form;   // half the size of the box within the rounding, the radius, and 1 / blur
noperspective in vec4 v_fill;
flat in vec4 v_edge;
out vec4 color;

void main() {
    vec2 past = abs(v_place.xy) - v_form.xy;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - v_form.z;
    vec2 slope = vec2(dFdx(v_place.x), dFdy(v_place.x));
    float pixels = inversesqrt(dot(slope, slope) + 1e-8);
    float cover = clamp(0.5 - outside * min(pixels, v_form.w), 0.0, 1.0);
    float border = v_place.z > 0.0 ? clamp(0.5 + (outside + v_place.z) * pixels, 0.0, 1.0) : 0.0;
    color = mix(v_fill, v_edge, border);
    color.a *= cover * cover * (3.0 - 2.0 * cover);
}
