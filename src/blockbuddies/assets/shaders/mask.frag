#version 330 core
uniform vec2 size;   // of the part, in pixels
uniform vec4 open;   // the least x + y and x - y that are left uncovered, then the most
in vec2 uv;
out vec4 color;

void main() {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * size;
    vec2 turned = vec2(at.x + at.y, at.x - at.y);
    if (turned == clamp(turned, open.xy, open.zw)) discard;
    color = vec4(0.0);
}
