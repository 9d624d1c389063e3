// What every shader of the 3D world shares. x is right, y is up, z is towards the players, and a cell is 1.
uniform mat4 to_view;  // to the camera's space, in which z is towards the eye
uniform vec3 lens;     // where in the window the camera's axis is, and its focal length
uniform vec2 window;   // its size, in the same units
uniform vec3 to_sun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec4 fog;      // its colour, and how far from the eye it begins
uniform mat4 to_shadow_map;
uniform sampler2DShadow shadow_map;
uniform sampler2D shadow_depths;  // the same map, unfiltered
uniform float time;

const float FOG_DEPTH = 42.0;  // from where it begins to where it hides everything

// The still picture keeps each pixel's height in its alpha. The camera always looks down, so of two things
// at one pixel the higher is the nearer, and what moves needs no depth buffer to go behind the land.
float height_as_alpha(float y) { return (y * 14.0 + 18.0) / 255.0; }
float alpha_as_height(float alpha) { return (alpha * 255.0 - 18.0) / 14.0; }

vec2 in_window(vec3 seen) { return lens.xy + vec2(seen.x, -seen.y) * lens.z / -seen.z; }

float clearness(float depth) {
    float left = clamp(1.0 - (depth - fog.w) / FOG_DEPTH, 0.0, 1.0);
    return left * left;
}

float sunshine(vec3 in_map) {
#ifdef SOFT
    float texel = 1.0 / float(textureSize(shadow_map, 0).x);
    vec3 one = vec3(1.1, 0.45, 0.0) * texel, other = vec3(-0.45, 1.1, 0.0) * texel;
    return 0.25 * (texture(shadow_map, in_map + one) + texture(shadow_map, in_map - one)
        + texture(shadow_map, in_map + other) + texture(shadow_map, in_map - other));
#elif defined(DRAFT)
    return step(in_map.z, texture(shadow_depths, in_map.xy).r);
#else
    return texture(shadow_map, in_map);
#endif
}
