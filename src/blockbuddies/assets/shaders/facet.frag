#version 330 core
// Plain colour with hard edges: a third of the cost of a smoothed shape.
noperspective in vec4 v_fill;
out vec4 color;

void main() {
    color = v_fill;
}
