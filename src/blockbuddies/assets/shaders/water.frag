#version 330 core
#include "world.glsl"
uniform sampler2D shore_map;  // red is the land blurred a little, for foam, and green a lot, for shallows
uniform vec3 deep;
uniform vec3 shallow;
uniform vec3 foam;
uniform float sea_level;
in vec3 place;
in vec2 on_shore_map;
in vec3 in_map;
out vec4 color;

void main() {
    vec2 shore = texture(shore_map, on_shore_map).rg;
    vec3 water = mix(deep, shallow, min(shore.g * 1.7, 1.0));
    float reach = 0.2;
#ifdef LIVE
    // A net of light that two crossing swells bend, and foam that laps.
    vec2 bent = place.xy * 1.15 + 0.7 * sin(place.yx * vec2(0.9, 0.7) + time * vec2(0.7, 0.9));
    bent += 0.3 * sin(bent.yx * 2.1 - time * 0.8);
    float swell = sin(bent.x) + sin(bent.y * 1.3) + 0.5 * sin(bent.x * 0.6 - bent.y + time * 0.5);
    water = mix(water, shallow, 0.1 + 0.06 * swell);
    water = mix(water, foam, smoothstep(0.2, 0.02, abs(swell)) * (0.07 + 0.4 * shore.g));
    reach += 0.05 * sin(time * 1.7 + place.x * 1.3 + place.y * 0.9);
#endif
    water = mix(water, foam, clamp((shore.r - reach) * 22.0, 0.0, 0.85));
    water *= mix(skylight * 0.6 + 0.32, vec3(1.0), sunshine(in_map));
    color = vec4(mix(fog.rgb, water, clearness(place.z)), height_as_alpha(sea_level));
}
