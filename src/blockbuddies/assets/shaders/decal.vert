#version 330 core
// One instance is a rounded rectangle that lies flat in the world: a shadow, a ring or a wave.
#include "world.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;  // a corner, from -1 to 1
in vec4 place;       // its w turns it, in radians
in vec4 form;        // half its length and width, its radius and its blur
in vec4 fill;
in vec4 edge;
in vec4 more;        // the width of its edge, how far off its height it still shows, and a wave's phase and drift
noperspective out vec4 at;  // within the shape, and within the window
flat out vec4 v_form;
flat out vec4 v_fill;
flat out vec4 v_edge;
flat out vec3 v_more;

void main() {
    vec2 along = vec2(cos(place.w), sin(place.w)), across = vec2(-along.y, along.x);
    float age = fract(time * 0.27 + more.z), strength = more.w > 0.0 ? sin(age * 3.14159) : 1.0;
    float depth = -(to_view * vec4(place.xyz, 1.0)).z;
    float blur = max(form.w, 1.5 * depth / lens.z);  // at least a pixel
    vec2 within = p3d_Vertex.xy * (form.xy + blur * 0.5);
    vec2 offset = along * within.x + across * (within.y + age * more.w);
    vec2 shown = in_window((to_view * vec4(place.xyz + vec3(offset.x, 0.0, offset.y), 1.0)).xyz);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(shown.x, 0.0, -shown.y, 1.0);
    strength *= depth > 1.0 ? clearness(depth) : 0.0;
    gl_Position.xy *= step(0.01, strength);  // what cannot be seen gets no pixels
    at = vec4(within, shown / window);
    v_form = vec4(form.xy - form.z, form.z, 1.0 / blur);
    v_fill = vec4(fill.rgb, fill.a * strength);
    v_edge = vec4(edge.rgb, edge.a * strength);
    v_more = vec3(more.x, height_as_alpha(place.y), more.y * 14.0 / 255.0);
}
