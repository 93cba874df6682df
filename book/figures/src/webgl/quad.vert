#version 300 es
// ANCHOR: vertex
layout(location = 0) in ivec2 position;
layout(location = 1) in ivec2 size;
layout(location = 2) in int picture;
uniform ivec4 view; // x, y, width, height
uniform highp isampler2D table;
flat out ivec4 area; // in the frame
flat out ivec4 part; // in the atlas

const int RIGHT[6] = int[6](0, 1, 0, 0, 1, 1);
const int LOWER[6] = int[6](0, 0, 1, 1, 0, 1);

void main() {
    ivec2 here = position - view.xy;
    int corner = gl_VertexID % 6;
    area = ivec4(here - ivec2(RIGHT[corner], LOWER[corner]) * size, size);
    part = texelFetch(table, ivec2(picture % 256, picture / 256), 0);

    // To a card, the frame runs from -1 to 1. A quad outside it is left with no area.
    vec2 within = vec2(clamp(here, ivec2(0), view.zw)) / vec2(view.zw);
    gl_Position = vec4(2.0 * within - 1.0, 0.0, 1.0);
}
// ANCHOR_END: vertex
