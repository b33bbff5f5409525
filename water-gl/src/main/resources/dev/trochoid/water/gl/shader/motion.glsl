// How far waves move a rest point, with the derivatives that give the true normal. Motions add.
struct WaterMotion {
    vec3 offset; // metres
    vec3 perX;   // derivative of the offset by the rest point's x
    vec3 perZ;
};

const WaterMotion WATER_STILL = WaterMotion(vec3(0.0), vec3(0.0), vec3(0.0));

WaterMotion waterAdd(WaterMotion sum, WaterMotion more, float scale) {
    return WaterMotion(sum.offset + scale * more.offset, sum.perX + scale * more.perX, sum.perZ + scale * more.perZ);
}

// The surface's area on the map over its area at rest: below 1 on crests, below 0 where it folds.
float waterJacobian(WaterMotion motion) {
    return (1.0 + motion.perX.x) * (1.0 + motion.perZ.z) - motion.perX.z * motion.perZ.x;
}

float waterCompression(WaterMotion motion) {
    return 1.0 - waterJacobian(motion);
}

vec3 waterNormal(WaterMotion motion) {
    vec3 normal = cross(motion.perZ + vec3(0.0, 0.0, 1.0), motion.perX + vec3(1.0, 0.0, 0.0));
    // In a fold the normal would vanish or point down.
    return normalize(vec3(normal.x, max(normal.y, 1e-3), normal.z));
}
