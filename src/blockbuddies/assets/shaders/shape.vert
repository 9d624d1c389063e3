#version 330 core
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
in vec4 p3d_Vertex;
in vec3 place;   // the position within the shape, and the width of its border
in vec4 form;    // half width, half height, corner radius, blur
in vec4 fill;
in vec4 edge;
noperspective out vec3 v_place;
flat out vec4 v_form;
noperspective out vec4 v_fill;
flat out vec4 v_edge;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(p3d_Vertex.x, 0.0, -p3d_Vertex.y, 1.0);
    v_place = place;
    v_form = vec4(form.xy - form.z, form.z, 1.0 / max(form.w, 1e-6));
    v_fill = fill * p3d_ColorScale;
    v_edge = edge * p3d_ColorScale;
}
