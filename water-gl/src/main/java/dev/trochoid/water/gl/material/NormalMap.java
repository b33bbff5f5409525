package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of the two normal maps that scroll over {@link Stylized} water. An immutable value. */
public final class NormalMap {
    private final double tile;
    private final double degrees;
    private final double speed;
    private final double strength;
    private final int texture;

    private NormalMap(double tile, double degrees, double speed, double strength, int texture) {
        this.tile = Check.range("tile", tile, 0.01, 1e4, "give the metres after which the map repeats");
        this.degrees = Check.degrees("degrees", degrees);
        this.speed = Check.range("speed", speed, 0, 1000, "give m/s; turn it round with its direction");
        this.strength = Check.range("strength", strength, 0, 10, "1 keeps the map's own tilt");
        this.texture = checkTexture(texture);
    }

    /** A map that repeats after so many metres, from 0.01 to 10,000. */
    public static NormalMap ofTile(double metres) {
        return new NormalMap(metres, 0, 0, 1, 0);
    }

    static int checkTexture(int name) {
        return Check.range("texture", name, 0, Integer.MAX_VALUE, "give the name from glGenTextures, or 0");
    }

    /** Where it scrolls to, any finite angle: 0, the default, is +X and 90 is +Z. */
    public NormalMap towardDegrees(double direction) {
        return new NormalMap(tile, direction, speed, strength, texture);
    }

    /** How fast it scrolls, from 0, the default, to 1,000 m/s. */
    public NormalMap withSpeed(double metresASecond) {
        return new NormalMap(tile, degrees, metresASecond, strength, texture);
    }

    /** The factor on its tilt, from 0 to 10; by default 1. */
    public NormalMap withStrength(double scale) {
        return new NormalMap(tile, degrees, speed, scale, texture);
    }

    /**
     * The name of the host's {@code GL_TEXTURE_2D}, or 0, the default, for a generated one. It needs mip maps; red is the
     * normal's X and green its Z, with a half for level.
     */
    public NormalMap withTexture(int name) {
        return new NormalMap(tile, degrees, speed, strength, name);
    }

    /** Metres. */
    public double tile() {
        return tile;
    }

    /** See {@link #towardDegrees}. */
    public double degrees() {
        return degrees;
    }

    /** Metres a second. */
    public double speed() {
        return speed;
    }

    /** See {@link #withStrength}. */
    public double strength() {
        return strength;
    }

    /** The host's texture, or 0. */
    public int texture() {
        return texture;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NormalMap that
                && tile == that.tile
                && degrees == that.degrees
                && speed == that.speed
                && strength == that.strength
                && texture == that.texture;
    }

    @Override
    public int hashCode() {
        return Objects.hash(tile, degrees, speed, strength, texture);
    }

    /** The Java expression that makes it. */
    @Override
    public String toString() {
        return "NormalMap.ofTile(" + Check.text(tile) + ")"
                + (degrees == 0 ? "" : ".towardDegrees(" + Check.text(degrees) + ")")
                + Calls.with("Speed", speed, 0)
                + Calls.with("Strength", strength, 1)
                + Calls.with("Texture", texture, 0);
    }
}
