#version 330 core
// The sea fills half the window and needs no light, so it skips simplepbr but shares its fog.
uniform struct p3d_FogParameters {
    vec4 color;
    float density;
} p3d_Fog;
in vec3 from_camera;
in vec3 tint;
out vec4 color;

void main() {
    color = vec4(mix(p3d_Fog.color.rgb, tint, exp(-length(from_camera) * p3d_Fog.density)), 1.0);
}
