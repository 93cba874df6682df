#ifdef DEPTH_ONLY
void main() {}
#else
uniform sampler2D image;
uniform sampler2DShadow shadows;
uniform mat4 from_sun;
uniform vec3 eye, to_sun, sun, sky, ground;

in vec3 world, smooth_normal;
in vec2 place;
flat in vec3 tint;
out vec4 pixel;

void main() {
#if defined(TEXTURED) && defined(LIT)
    vec3 color = texture(image, place).rgb;
#elif defined(TEXTURED)
    vec3 color = texture(image, place).rgb * tint.r;
#else
    vec3 color = tint;
#endif
#ifdef LIT
    // Chapter 10's `Light::reflected`.
    vec3 normal = normalize(gl_FrontFacing ? smooth_normal : -smooth_normal);
    vec3 halfway = normalize(to_sun + normalize(eye - world));
    float sunlit = texture(shadows, (from_sun * vec4(world, 1)).xyz * 0.5 + 0.5);
    float highlight = 0.2 * pow(max(dot(normal, halfway), 0), 32);
    vec3 ambient = mix(ground, sky, 0.5 + 0.5 * normal.y);
    color = color * ambient + (color + highlight) * sun * (max(dot(normal, to_sun), 0) * sunlit);
#endif
    pixel = vec4(color, 1);
}
#endif
