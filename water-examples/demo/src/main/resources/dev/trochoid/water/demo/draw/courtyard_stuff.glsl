// The courtyard's dry materials. They borrow the rain's ground map as noise, and need no art.
uniform int stuff;

struct Block {
    vec4 random;
    float top;  // 0 in a joint, 1 on the block
    vec2 bevel; // the slope of its rounded edge
};

// Courses of blocks, each course slid along by its own amount.
Block block(vec2 uv, vec2 size, float joint) {
    vec2 pixel = fwidth(uv);
    float course = floor(uv.y / size.y);
    vec2 cell = uv / size + vec2(0.5 * course + 0.25 * sin(course * 2.4), 0.0);
    vec2 within = (fract(cell) - 0.5) * size;
    vec2 inside = 0.5 * size - abs(within);
    vec2 blur = max(pixel, joint);
    vec2 edge = (1.0 - smoothstep(vec2(0.0), 1.5 * blur, inside)) * joint / blur;
    vec2 shoulder = (1.0 - smoothstep(vec2(0.0), 3.0 * blur, inside)) * joint / blur;
    return Block(waterHash(ivec3(floor(cell), stuff)), (1.0 - edge.x) * (1.0 - edge.y), sign(within) * shoulder);
}

// `height` is for the puddles, and `shade` is the share of the ambient light that gets into a joint.
WaterRainSurface drySurface(vec3 position, vec3 face, vec3 paint, float roughness, out float height, out float shade) {
    bool level = abs(face.y) > 0.7;
    vec3 across = level || abs(face.z) > abs(face.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 along = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 uv = vec2(dot(position, across), dot(position, along));
    vec4 broad = texture(waterRainGroundMap, uv * 0.11) - 0.5;
    vec4 fine = texture(waterRainGroundMap, uv * (stuff == WOOD ? (level ? vec2(0.03, 0.7) : vec2(0.7, 0.03)) : vec2(0.9))) - 0.5;

    WaterRainSurface surface = WaterRainSurface(paint, face, roughness, 0.5, 0.0, 0.0);
    vec2 slope = vec2(0.0);
    height = 1.0;
    shade = 1.0;
    if (stuff == PAVING || stuff == BRICK || stuff == SLATE || stuff == WOOD) {
        vec3 size = stuff == PAVING ? vec3(0.34, 0.22, 0.011)
            : stuff == BRICK ? vec3(0.23, 0.078, 0.007)
            : stuff == SLATE ? vec3(0.24, 0.2, 0.006) : vec3(3.0, 0.13, 0.004);
        bool upright = stuff == WOOD && !level;
        Block one = block((upright ? uv.yx : uv) + (stuff == PAVING ? 0.022 : 0.005) * broad.ba, size.xy, size.z);
        vec3 tint = (0.7 + 0.6 * one.random.x) * (1.0 + vec3(0.25, 0.0, -0.25) * (one.random.y - 0.5));
        vec3 joint = stuff == BRICK ? vec3(0.3, 0.27, 0.23) : 0.35 * paint;
        surface.albedo = mix(joint, paint * tint * (1.0 + 0.45 * fine.g + 0.35 * broad.r), one.top);
        surface.roughness = 0.75 + 0.3 * fine.r;
        surface.porosity = stuff == SLATE ? 0.3 : 0.8;
        slope = 0.45 * (upright ? one.bevel.yx : one.bevel) + 0.07 * (one.random.zw - 0.5) + 0.2 * fine.ba + 0.16 * broad.ba;
        height = one.top * (0.35 + 0.3 * one.random.z + 0.15 * broad.g) - 0.2 * length(one.bevel) + 0.1;
        shade = 0.45 + 0.55 * one.top;
    } else if (stuff == STONE) {
        surface.albedo *= 1.0 + 0.35 * fine.g + 0.4 * broad.r;
        surface.roughness = 0.8;
        surface.porosity = 0.65;
        slope = 0.2 * fine.ba + 0.1 * broad.ba;
    } else if (stuff == COPPER) {
        surface.albedo *= 0.8 + 0.25 * broad.r;
        surface.metalness = 1.0;
        surface.roughness = 0.42 + 0.15 * broad.r;
        slope = 0.06 * broad.ba;
    } else if (stuff == PANE) {
        surface.albedo = vec3(0.01);
        surface.roughness = 0.08;
        shade = 1.0 + 0.2 * sin(31.0 * uv.x + 3.0 * sin(9.0 * uv.x)) + 0.3 * broad.r; // a curtain's folds
    }
    surface.normal = normalize(face + slope.x * across + slope.y * along);
    return surface;
}
