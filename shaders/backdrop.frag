
in vec2 uv;

uniform sampler2DArray image;
uniform vec3 shown;  // the share of the image's width and height that covers the view

out vec4 result;

void main() { result = texture(image, vec3(0.5 + (uv - 0.5) * shown.xy * vec2(1.0, -1.0), 0.0)); }
