#version 150
// Every flat shape is a rounded box, smoothed by its distance field, so the window needs no multisampling.
in vec3 v_place;
flat in vec4 v_form;
in vec4 v_fill;
flat in vec4 v_edge;
out vec4 color;

void main() {
    vec2 past = abs(v_place.xy) - v_form.xy + v_form.z;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - v_form.z;
    float pixel = max(length(vec2(dFdx(v_place.x), dFdy(v_place.x))), 1e-4);
    float cover = clamp(0.5 - outside / max(pixel, v_form.w), 0.0, 1.0);
    if (v_form.w > 0.0) cover *= cover * (3.0 - 2.0 * cover);
    float border = v_place.z > 0.0 ? clamp(0.5 + (outside + v_place.z) / pixel, 0.0, 1.0) : 0.0;
    color = mix(v_fill, v_edge, border);
    color.a *= cover;
}
