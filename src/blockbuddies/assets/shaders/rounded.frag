#version 330 core
// A picture with rounded corners.
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;
uniform vec3 form;   // width, height, corner radius
uniform vec4 crop;   // the corner and size of the part of the picture that shows
in vec2 uv;
out vec4 color;

void main() {
    vec2 place = (uv - 0.5) * form.xy;
    float outside = length(max(abs(place) - form.xy / 2.0 + form.z, 0.0)) - form.z;
    color = vec4(texture(p3d_Texture0, crop.xy + uv * crop.zw).rgb, 1.0) * p3d_ColorScale;
    color.a *= clamp(0.5 - outside / fwidth(place.x), 0.0, 1.0);
}
