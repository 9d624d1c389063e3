#version 330 core
#include "world.glsl"
uniform sampler2D atlas;  // the bevels, studs and marks, as lighter and darker than grey
in vec3 sunny;
in vec4 shady;
in vec3 in_map;
in vec3 detail;
out vec4 color;

void main() {
    float relief = (texture(atlas, detail.xy).r * 2.0 - 1.0) * detail.z;
    vec3 plastic = shady.rgb + sunny * sunshine(in_map);
    color = vec4(plastic + relief * (relief > 0.0 ? 1.1 - plastic : plastic * (1.3 - 0.45 * plastic)), shady.a);
}
