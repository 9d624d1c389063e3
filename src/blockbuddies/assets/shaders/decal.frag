#version 330 core
uniform sampler2D heights;
noperspective in vec4 at;
flat in vec4 v_form;
flat in vec4 v_fill;
flat in vec4 v_edge;
flat in vec3 v_more;
out vec4 color;

void main() {
    float outside = length(max(abs(at.xy) - v_form.xy, 0.0)) - v_form.z;
    color = mix(v_fill, v_edge, clamp(0.5 + (outside + v_more.x) * v_form.w, 0.0, 1.0));
    // It shows only on land of its own height: not on what stands before it, nor over a drop.
    float off = abs(texture(heights, at.zw).a - v_more.y);
    color.a *= off > v_more.z ? 0.0 : clamp(0.5 - outside * v_form.w, 0.0, 1.0);
}
