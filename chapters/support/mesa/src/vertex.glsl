layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 uv;
uniform mat4 camera;
uniform vec3 to_lamp;

out vec3 world, smooth_normal;
out vec2 place;
flat out vec3 tint;

void main() {
    gl_Position = camera * vec4(position, 1);
    world = position;
    smooth_normal = normal;
    place = uv;
#ifdef TEXTURED
    tint = vec3(1);
#else
    tint = color;
#endif
#ifndef LIT
    tint *= 0.5 + 0.5 * max(dot(normal, to_lamp), 0);
#endif
}
