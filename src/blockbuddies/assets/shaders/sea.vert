#version 330 core
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec3 from_camera;
out vec3 tint;

void main() {
    vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
    gl_Position = p3d_ProjectionMatrix * seen;
    from_camera = seen.xyz;
    tint = p3d_Color.rgb;
}
