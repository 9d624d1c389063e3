#version 330 core
// A checkerboard, orange above a diagonal and cyan below it. It fills the window, so it does very little.
noperspective in vec3 place;
noperspective in vec2 outwards;
out vec4 color;

void main() {
    vec2 side = fract(place.xy) - 0.5;
    // A spotlight on the middle. It lights only the pale squares, so the others keep their true colour.
    float pale = max(0.34 - 0.24 * dot(outwards, outwards), 0.08);
    float white = clamp(3.0 - abs(place.z), side.x * side.y > 0.0 ? pale : 0.0, 1.0);
    color = vec4(mix(place.z > 0.0 ? vec3(1.0, 0.4, 0.0) : vec3(0.0, 0.8, 1.0), vec3(1.0), white), 1.0);
}
