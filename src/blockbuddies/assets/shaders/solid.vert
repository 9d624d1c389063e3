#version 330 core
// One instance is one rounded box, drawn as a flat quad round its outline. The view is orthographic, so all
// that a pixel needs of the box is linear across the quad, and is worked out here in the box's own space.
// In the world, each model is turned to the line from the eye to it, and sized by its distance.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform float fringe;  // about a pixel, in the parent's units
in vec4 p3d_Vertex;    // a corner, from -1 to 1
in vec4 row_x;         // from the box's space to the view's, where y is up and z is towards the eye
in vec4 row_y;
in vec4 row_z;
in vec4 cut;           // x is 1 to cut off the box's upper half, and -1 its lower; y is the height of a course
in vec4 form;          // half the size of the box within the rounding, and the radius
in vec4 coat;          // its w is the width of the outline, or negative for a flat mark
#ifdef IN_WORLD
#include "world.glsl"
in vec4 place;         // where the model stands, and its scale
in vec4 pose;          // its stretch, the pitch that it was packed for, 1 or 2 for an outline alone, and its lean
noperspective out vec3 cover;  // where in the window, and how high
flat out vec2 v_hiding;        // the height of its feet, and its kind of outline
flat out vec2 v_courses;       // how many there are in a unit of height, and in all
#else
uniform vec3 sunlight;
uniform vec3 skylight;
in vec4 place;         // where the model stands, and how large one unit is across and up
#endif
noperspective out vec3 ray;      // the point of this pixel's ray that is nearest to the box's middle
noperspective out vec3 entry;    // how far along the ray it meets each pair of faces
noperspective out vec3 across;   // for each edge of the outline, the distance across it and along it
noperspective out vec3 along;
flat out vec4 v_way;             // the ray's direction, and how glossy it is
flat out vec4 v_form;
flat out vec4 v_reach;           // each edge's distance from the middle, and the outline's width
flat out vec4 v_middle;          // how far along it each edge's middle is, and the cut
flat out vec3 v_half;            // half of each edge's length
flat out vec3 v_sun;
flat out vec3 v_lit;
flat out vec3 v_shade;

const vec3 TO_SUN = normalize(vec3(-0.42, 0.78, 0.47));

void main() {
    mat4x3 box = transpose(mat3x4(row_x, row_y, row_z));
#ifdef IN_WORLD
    vec3 seen = (to_view * vec4(place.xyz, 1.0)).xyz, back = normalize(-seen);
    vec3 right = normalize(vec3(back.z, 0.0, -back.x));
    mat3 to_line = transpose(mat3(right, cross(back, right), back)) * mat3(to_view);
    float sine = sin(pose.y), cosine = cos(pose.y);
    box = to_line * mat3(1.0, 0.0, 0.0, 0.0, cosine, -sine, 0.0, sine, cosine) * box;
    vec2 origin = in_window(seen), unit = vec2(inversesqrt(pose.x), pose.x) * place.w * lens.z / -seen.z;
    float clear = clearness(-seen.z);
    // The land's shadow falls on a whole model at once, softly as it walks in.
    vec3 middle = (to_shadow_map * vec4(place.xyz + vec3(0.0, 0.7 * place.w, 0.0), 1.0)).xyz;
    vec3 sun = mix(skylight * 0.45 + 0.5, vec3(1.04), textureLod(shadow_map, middle, 0.0));
    sun *= sunlight * 0.5 + 0.5;
    vec3 sky = skylight * 0.6 + 0.24, haze = fog.rgb * (1.0 - clear), tint = vec3(clear);
#else
    vec2 origin = place.xy, unit = place.zw;
    vec3 sun = sunlight, sky = skylight, haze = vec3(0.0), tint = p3d_ColorScale.rgb;
#endif
    mat3 to_box = inverse(mat3(box));
    mat3 rows = transpose(mat3(box));
    float outer = form.w + max(coat.w, 0.0);
    vec2 extent = vec2(dot(abs(rows[0]), form.xyz), dot(abs(rows[1]), form.xyz))
        + outer * vec2(length(rows[0]), length(rows[1])) + fringe / unit;
    vec2 offset = p3d_Vertex.xy * extent;
    vec2 at = (offset + box[3].xy) * unit;
#ifdef IN_WORLD
    at.x += at.y * pose.w;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(origin.x + at.x, 0.0, at.y - origin.y, 1.0);
#ifdef IN_WORLD
    gl_Position.xy *= step(1.0, -seen.z);  // what is behind the eye gets no pixels
    // It is taken to stand upright, a little in front of its feet.
    float height = place.y + 0.3 + at.y * -seen.z / lens.z / max(to_line[1].y, 0.3);
    cover = vec3((origin + vec2(at.x, -at.y)) / window, height_as_alpha(height));
    v_hiding = vec2(height_as_alpha(place.y + 0.12), pose.z);
    v_courses = cut.y > 0.0 ? vec2(1.0, 2.0 * (form.y + form.w)) / cut.y : vec2(0.0, 1.0);
#endif

    // Nudged, so that no face is seen exactly edge on.
    vec3 way = normalize(normalize(-to_box[2]) + vec3(0.0013, 0.0017, 0.0011));
    vec3 point = to_box * vec3(offset, 0.0);
    ray = point - way * dot(point, way);
    entry = (-sign(way) * (form.xyz + form.w) - ray) / way;

    // Seen along the ray, the box within the rounding is a hexagon: the sum of its three edges.
    mat3 edges = mat3(1.0) - outerProduct(way, way);
    for (int axis = 0; axis < 3; axis++) {
        vec3 tangent = normalize(edges[axis]), normal = cross(way, tangent);
        vec3 beside = normal * form.xyz;
        beside[axis] = 0.0;
        across[axis] = dot(normal, ray);
        along[axis] = dot(tangent, ray);
        v_reach[axis] = dot(abs(beside), vec3(1.0));
        v_middle[axis] = dot(sign(beside), tangent * form.xyz);
        v_half[axis] = tangent[axis] * form[axis];
    }
    v_reach.w = max(coat.w, 0.0);
    v_middle.w = cut.x;
    v_way = vec4(way, coat.w < 0.0 ? 0.0 : 0.55);
    v_form = form;
    v_sun = normalize(to_box * TO_SUN);
    v_lit = coat.rgb * sun * tint + haze;
    v_shade = coat.w < 0.0 ? v_lit : coat.rgb * mix(sky, coat.rgb, 0.16) * tint + haze;
}
