package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;

/**
 * One of the two normal maps that scroll over {@link Stylized} water.
 *
 * @param tile metres after which it repeats, 0.01 to 10,000
 * @param degrees where it scrolls to: 0 is +X, 90 is +Z
 * @param speed m/s, 0 to 1,000
 * @param strength the factor on its tilt, 0 to 10
 * @param texture the name of the host's {@code GL_TEXTURE_2D}, or 0 for a generated one. It needs mip maps; red is
 *     the normal's X and green its Z, with a half for level
 */
public record NormalMap(double tile, double degrees, double speed, double strength, int texture) {
    /** Refuses a value out of its range. */
    public NormalMap {
        tile = Check.range("tile", tile, 0.01, 1e4, "give the metres after which the map repeats");
        degrees = Check.degrees("degrees", degrees);
        speed = Check.range("speed", speed, 0, 1000, "give m/s; turn it round with its direction");
        strength = Check.range("strength", strength, 0, 10, "1 keeps the map's own tilt");
        checkTexture(texture);
    }

    /** With the generated texture. */
    public NormalMap(double tile, double degrees, double speed, double strength) {
        this(tile, degrees, speed, strength, 0);
    }

    static int checkTexture(int name) {
        return Check.range("texture", name, 0, Integer.MAX_VALUE, "give the name from glGenTextures, or 0");
    }

    /** The Java expression that makes it. */
    @Override
    public String toString() {
        return "new NormalMap(" + Calls.arguments(tile, degrees, speed, strength, texture) + ")";
    }
}
