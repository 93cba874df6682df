#version 300 es
precision highp float;
precision highp int;
// ANCHOR: fragment
uniform highp sampler2D atlas;
flat in ivec4 area;
flat in ivec4 part;
out vec4 color;

void main() {
    // The texel under this pixel's centre: floor((pixel + 1/2) * texels / pixels).
    uvec2 pixel = uvec2(ivec2(gl_FragCoord.xy) - area.xy);
    uvec2 texel = (2u * pixel + 1u) * uvec2(part.zw) / (2u * uvec2(area.zw));
    color = texelFetch(atlas, part.xy + ivec2(texel), 0);
}
// ANCHOR_END: fragment
