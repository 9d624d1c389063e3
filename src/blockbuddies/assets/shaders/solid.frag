#version 330 core
// A glossy rounded box with a smooth, inked outline. It needs no depth buffer and no multisampling.
noperspective in vec3 ray;
noperspective in vec3 entry;
noperspective in vec3 across;
noperspective in vec3 along;
flat in vec4 v_way;
flat in vec4 v_form;
flat in vec4 v_reach;
flat in vec4 v_middle;
flat in vec3 v_half;
flat in vec3 v_sun;
flat in vec3 v_lit;
flat in vec3 v_shade;
#ifdef IN_WORLD
uniform sampler2D heights;
noperspective in vec3 cover;
flat in vec2 v_hiding;
flat in vec2 v_courses;
#endif
out vec4 color;

const vec3 INK = vec3(0.063, 0.102, 0.227);

void main() {
    vec3 past = abs(across) - v_reach.xyz;
    vec3 beyond = max(abs(along - sign(across) * v_middle.xyz) - v_half, 0.0);
    vec3 squares = mix(past * past + beyond * beyond, vec3(1e4), lessThanEqual(past, vec3(0.0)));
    float nearest = min(squares.x, min(squares.y, squares.z));
    vec3 right = dFdx(ray), up = dFdy(ray);
    float pixels = inversesqrt(0.5 * (dot(right, right) + dot(up, up)));  // to the box's unit
    float outside = (nearest < 1e4 ? sqrt(nearest) : 0.0) - v_form.w;
    outside = max(outside, v_middle.w == 0.0 ? -1e4 : ray.y * v_middle.w) * pixels;

    // The surface is that of a ball, on the nearest point of the box within the rounding.
    vec3 hit = ray + v_way.xyz * max(entry.x, max(entry.y, entry.z));
    vec3 aside = ray - clamp(hit, -v_form.xyz, v_form.xyz);
    aside = (aside - v_way.xyz * dot(aside, v_way.xyz)) / v_form.w;
    float slope = dot(aside, aside);
    vec3 normal = aside * inversesqrt(max(slope, 1.0)) - v_way.xyz * sqrt(max(1.0 - slope, 0.0));
    float sun = dot(normal, v_sun);
    float gleam = clamp((sun - dot(normal, v_way.xyz)) * 9.0 - 14.75, 0.0, v_way.w);
    vec3 plastic = mix(mix(v_shade, v_lit, clamp(sun * 0.95 + 0.25, 0.0, 1.0)), vec3(1.0), gleam);

#ifdef IN_WORLD
    // A tall box is striped into courses, which is far cheaper than a box for each brick of a tower.
    float course = clamp(hit.y * v_courses.x + 0.5 * v_courses.y, 0.5, v_courses.y - 0.5);
    float wide = fwidth(course), sharp = clamp(2.0 - 5.0 * wide, 0.0, 1.0);  // seen edge on, they would flicker
    float seam = clamp(1.1 - (0.5 - abs(fract(course) - 0.5)) / max(wide, 1e-4), 0.0, 0.8) * sharp;
    plastic = mix(mix(plastic, vec3(1.0), step(0.5, fract(course * 0.5)) * 0.25 * sharp), INK, seam);
#endif
    float inked = v_reach.w > 0.0 ? clamp(outside + 0.5, 0.0, 1.0) : 0.0;
    color = vec4(mix(plastic, INK, inked), clamp(0.5 - outside + v_reach.w * pixels, 0.0, 1.0));
#ifdef IN_WORLD
    float hidden = clamp((texture(heights, cover.xy).a - max(cover.z, v_hiding.x)) * 255.0, 0.0, 1.0);
    float through = max(hidden, v_hiding.y - 1.0) * (0.35 + 0.65 * inked);
    color = v_hiding.y > 0.0
        ? vec4(mix(v_lit, vec3(1.0), inked * 0.8), color.a * through)
        : vec4(color.rgb, color.a * (1.0 - hidden));
#endif
}
