#version 330 core
// Turns linear light into the picture. simplepbr's own filmic curve would dull the toy colours to pastels.
uniform sampler2D light;
uniform vec2 used;       // the share of that texture which was drawn
uniform vec4 near_fog;   // colour and amount of the fog between the camera and the board
in vec2 uv;
out vec4 color;

void main() {
    // The light is drawn at twice the size, so one filtered lookup averages four samples.
    vec4 seen = texture(light, min(uv * used, used - 0.5 / vec2(textureSize(light, 0))));
    if (seen.a < 0.9) discard;  // under the mask
    // Exponential fog starts at the lens. Taking its near part out keeps the board vivid.
    vec3 clear = (seen.rgb - near_fog.rgb * near_fog.a) / (1.0 - near_fog.a);
    color = vec4(pow(clamp(clear, 0.0, 1.0), vec3(1.0 / 2.2)), 1.0);
}
