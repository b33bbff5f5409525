// One step of the foam at a point of a tile. `rule` is from Whitecaps.rule. Foam rises to what the crest
// makes and does not add up, so the result does not depend on how many steps a second there are.
float waterWhitecapStep(float foam, float steepness, vec4 rule) {
    return max(foam * rule.z, rule.w * smoothstep(rule.x, rule.y, steepness));
}
