#version 330 core
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 diagonal;   // its unit normal; it passes through the arena's bottom left corner
uniform vec2 middle;     // of the arena
uniform vec2 motion;     // how far the board has scrolled and the size of a pixel, in tiles
in vec4 p3d_Vertex;
noperspective out vec3 place;  // in pairs of squares, and in pixels from the diagonal
noperspective out vec2 outwards;  // from the middle

const float SQUARE = 2.0;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = vec3((p3d_Vertex.xz + motion.x) / (2.0 * SQUARE), dot(p3d_Vertex.xz, diagonal) / motion.y);
    outwards = (p3d_Vertex.xz - middle) / middle.x;
}
