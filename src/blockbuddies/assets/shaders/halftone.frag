#version 330 core
// White dots on black, which grow with their distance from a box until they meet.
uniform float light;
uniform vec4 box;   // left, top, right, bottom
uniform vec2 form;  // 1 / the distance to the window's edge, and 1 / the dots' pitch
noperspective in vec2 v_at;
out vec4 color;

void main() {
    vec2 cell = fract(vec2(v_at.x + v_at.y, v_at.x - v_at.y) * form.y * 0.7071) - 0.5;
    float away = distance(v_at, clamp(v_at, box.xy, box.zw)) * form.x;
    float radius = (away - 0.04 - 0.85 * (1.0 - light)) * 1.5 * min(1.0, light * 6.0);
    float pixel = abs(dFdx(v_at.x)) * form.y;
    color = vec4(vec3(clamp((min(radius, 0.8) - length(cell)) / pixel, 0.0, 1.0)), 1.0);
}
