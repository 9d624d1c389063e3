#version 150
// A shadow map needs depth alone.
void main() {}
