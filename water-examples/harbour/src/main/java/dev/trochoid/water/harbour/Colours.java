package dev.trochoid.water.harbour;

import org.joml.Vector3f;

/** Colours written as 0xRRGGBB. */
final class Colours {
    private Colours() {}

    /** From 0 to 1, still display-encoded. */
    static Vector3f encoded(int colour) {
        return new Vector3f(colour >> 16 & 255, colour >> 8 & 255, colour & 255).div(255);
    }

    /** The share is held to 0 to 1. */
    static int mix(int from, int to, double share) {
        Vector3f mixed = encoded(from).lerp(encoded(to), (float) Math.min(Math.max(share, 0), 1));
        return Math.round(255 * mixed.x) << 16 | Math.round(255 * mixed.y) << 8 | Math.round(255 * mixed.z);
    }
}
