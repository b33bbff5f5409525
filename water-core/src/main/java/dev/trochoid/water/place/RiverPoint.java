package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A point on the middle of a {@link River}'s surface, with the width there. Immutable. */
public final class RiverPoint {
    private final double x;
    private final double level;
    private final double z;
    private final double width;
    private final double depth;

    private RiverPoint(double x, double level, double z, double width, double depth) {
        this.x = x;
        this.level = level;
        this.z = z;
        this.width = width;
        this.depth = depth;
    }

    /**
     * A point in world metres, with x and z within ±10⁹.
     *
     * @param level the world Y of the surface, within ±1,000,000
     * @param width from bank to bank, 0.1 to 10,000; a brook has 2, the Thames in London 250
     */
    public static RiverPoint at(double x, double level, double z, double width) {
        return new RiverPoint(
                checkPlace("x", x),
                Check.range("level", level, -1e6, 1e6, "give the height of the surface in metres"),
                checkPlace("z", z),
                Check.range("width", width, 0.1, 10_000, "give metres from bank to bank"),
                0);
    }

    static double checkPlace(String name, double metres) {
        return Check.range(name, metres, -1e9, 1e9, "give world metres");
    }

    /** The mean depth from bank to bank, 0.01 to 1,000 m. By default Manning's formula gives it. */
    public RiverPoint withDepth(double metres) {
        return new RiverPoint(x, level, z, width, Check.range("depth", metres, 0.01, 1000, "give metres of water"));
    }

    /** World metres. */
    public double x() {
        return x;
    }

    /** The world Y of the surface. */
    public double level() {
        return level;
    }

    /** World metres. */
    public double z() {
        return z;
    }

    /** Metres. */
    public double width() {
        return width;
    }

    /** Metres, or 0 where none was given. */
    public double depth() {
        return depth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RiverPoint that
                && x == that.x
                && level == that.level
                && z == that.z
                && width == that.width
                && depth == that.depth;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, level, z, width, depth);
    }

    @Override
    public String toString() {
        return "RiverPoint.at(" + Check.text(x) + ", " + Check.text(level) + ", " + Check.text(z) + ", "
                + Check.text(width) + (depth == 0 ? ")" : ").withDepth(" + Check.text(depth) + ")");
    }
}
