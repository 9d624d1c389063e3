#version 330 core
// Bricks that stand still. Light and fog are worked out for each corner, since pixels are dear without a GPU.
#include "world.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 tint;   // its w is how much it glows
in vec2 face;    // where in the atlas
in vec3 origin;  // of the brick, so that one mesh serves wherever it stands
out vec3 sunny;  // what the sun adds
out vec4 shady;  // the colour without it, and the height
out vec3 in_map;
out vec3 detail; // where in the atlas, and how clear the air is

void main() {
    vec4 at = vec4(p3d_Vertex.xyz + origin, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * at;
    vec3 seen = (to_view * at).xyz;
    float clear = clearness(-seen.z), facing = dot(p3d_Normal, to_sun);
    vec3 shade = mix(skylight, tint.rgb, 0.14) * (0.9 + 0.1 * p3d_Normal.y);
    vec3 halfway = normalize(mat3(to_view) * vec3(-0.45, 0.6, -0.66) - normalize(seen));
    float gloss = 0.1 * pow(max(dot(mat3(to_view) * p3d_Normal, halfway), 0.0), 24.0);
    sunny = (tint.rgb * (sunlight - shade) * clamp(facing * 1.25, 0.0, 1.0) + gloss) * clear * (1.0 - tint.w);
    shady = vec4(mix(fog.rgb, tint.rgb * mix(shade, vec3(1.08), tint.w), clear), height_as_alpha(at.y));
    in_map = (to_shadow_map * (at + vec4(p3d_Normal * 0.11, 0.0))).xyz;
    detail = vec3(face, clear);
}
