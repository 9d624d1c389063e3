#version 330
// One instance is one rounded box, drawn as a flat quad round its outline. The view is orthographic, so all
// that a pixel needs of the box is linear across the quad, and is worked out here in the box's own space.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
uniform float fringe;  // about a pixel, in the parent's units
uniform vec3 sunlight;
uniform vec3 skylight;
in vec4 p3d_Vertex;    // a corner, from -1 to 1
in vec4 row_x;         // from the box's space to the view's, where y is up and z is towards the eye
in vec4 row_y;
in vec4 row_z;         // its w is 1 to cut off the box's upper half, and -1 its lower
in vec4 form;          // half the size of the box within the rounding, and the radius
in vec4 coat;          // its w is the width of the outline, or negative for a flat mark
in vec4 place;         // where the model stands, and how large one unit is across and up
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
    mat3 to_box = inverse(transpose(mat3(row_x.xyz, row_y.xyz, row_z.xyz)));
    float outer = form.w + max(coat.w, 0.0);
    vec2 extent = vec2(dot(abs(row_x.xyz), form.xyz), dot(abs(row_y.xyz), form.xyz))
        + outer * vec2(length(row_x.xyz), length(row_y.xyz)) + fringe / place.zw;
    vec2 offset = p3d_Vertex.xy * extent;
    vec2 at = (offset + vec2(row_x.w, row_y.w)) * place.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x + at.x, 0.0, at.y - place.y, 1.0);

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
    v_middle.w = row_z.w;
    v_way = vec4(way, coat.w < 0.0 ? 0.0 : 0.55);
    v_form = form;
    v_sun = normalize(to_box * TO_SUN);
    v_lit = coat.rgb * sunlight * p3d_ColorScale.rgb;
    v_shade = coat.w < 0.0 ? v_lit : coat.rgb * mix(skylight, coat.rgb, 0.16) * p3d_ColorScale.rgb;
}
