#version 330 core
#ifndef UNLIT
uniform sampler2D p3d_Texture0;
uniform struct p3d_LightSourceParameters {
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
} p3d_LightSource[1];
#endif
in vec2 uv;
in vec3 in_shadow_map;
in vec3 sunny;
in vec4 shady;
in vec3 haze;
out vec4 color;

void main() {
#ifdef UNLIT
    vec4 light = vec4(shady.rgb + haze, 1.0);
#else
#ifdef COARSE
    vec4 paint = textureLod(p3d_Texture0, uv, 2.0);  // choosing a level would cost a seventh of the frame
#else
    vec4 paint = texture(p3d_Texture0, uv);
#endif
    float lit = texture(p3d_LightSource[0].shadowMap, in_shadow_map);
    vec4 light = vec4(paint.rgb * (shady.rgb + sunny * lit) + haze, paint.a * shady.a);
#endif
    vec3 root = sqrt(clamp(light.rgb, 0.0, 1.0));  // nearly the screen's gamma of 2.2, and far cheaper
    color = vec4(root * (1.13 - 0.13 * root), light.a);
}
