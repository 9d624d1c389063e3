#version 330 core
// A quick likeness of simplepbr's light, worked out for each vertex, for while the camera moves.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform struct p3d_LightSourceParameters {
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
} p3d_LightSource[1];
uniform struct p3d_FogParameters {
    vec4 color;
    float density;
} p3d_Fog;
uniform float clear_air;  // how far from the eye the fog begins
uniform vec3 to_sun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec2 uv;
out vec3 in_shadow_map;
out vec3 sunny;
out vec4 shady;
out vec3 haze;

void main() {
    vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
    gl_Position = p3d_ProjectionMatrix * seen;
    float clear = exp((clear_air - length(seen.xyz)) * p3d_Fog.density);
    uv = p3d_MultiTexCoord0;
    in_shadow_map = (p3d_LightSource[0].shadowViewMatrix * seen).xyz - vec3(0.0, 0.0, 0.002);
    sunny = p3d_Color.rgb * sunlight * max(dot(p3d_Normal, to_sun), 0.0) * clear;
    shady = vec4(p3d_Color.rgb * mix(groundlight, skylight, p3d_Normal.z * 0.5 + 0.5) * clear, p3d_Color.a);
#ifdef UNLIT
    shady.rgb = p3d_Color.rgb * clear;
#endif
    haze = p3d_Fog.color.rgb * (1.0 - clear);
}
