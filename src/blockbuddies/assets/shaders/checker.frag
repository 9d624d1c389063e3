#version 150
// A scrolling checkerboard, orange above a diagonal and cyan below it.
uniform vec4 view;       // the corner and size of the card, in tiles with y up
uniform vec2 diagonal;   // its unit normal; it passes through the arena's bottom left corner
uniform vec2 motion;     // how far the board has scrolled, and the size of a pixel
in vec2 uv;
out vec4 color;

const float SQUARE = 2.0;

void main() {
    vec2 at = view.xy + uv * view.zw;
    vec2 zigzag = abs(fract((at + motion.x) / (2.0 * SQUARE)) - 0.5) - 0.25;
    vec2 side = clamp(zigzag * 4.0 * SQUARE / motion.y, -1.0, 1.0);
    float pale = 0.5 + 0.5 * side.x * side.y;
    float across = dot(at, diagonal) / motion.y;
    vec3 half_color = mix(vec3(0.0, 0.8, 1.0), vec3(1.0, 0.4, 0.0), clamp(across + 0.5, 0.0, 1.0));
    float seam = clamp(0.07 / motion.y + 0.5 - abs(across), 0.0, 1.0);
    color = vec4(mix(half_color, vec3(1.0), max(seam, 0.17 * pale)), 1.0);
}
