#version 330 core
uniform sampler2D p3d_Texture0;
uniform struct p3d_LightSourceParameters {
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
} p3d_LightSource[1];
in vec2 uv;
in vec3 in_shadow_map;
in vec3 sunny;
in vec4 shady;
in vec3 haze;
out vec4 color;

void main() {
    vec4 paint = texture(p3d_Texture0, uv);
    float lit = texture(p3d_LightSource[0].shadowMap, in_shadow_map);
    color = vec4(paint.rgb * (shady.rgb + sunny * lit) + haze, paint.a * shady.a);
}
