#version 330 core
// A shadow map needs depth alone.
void main() {}
