package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A current given at the nodes of a square lattice. It is bilinear between them, and beyond them the edge goes on. */
public final class FlowMap implements Current {
    /** The most nodes a side: the largest texture that every driver takes. */
    public static final int MAX_SIDE = 2048;

    private final double cornerX;
    private final double cornerZ;
    private final double spacing;
    private final int columns;
    private final float[] velocities;

    private FlowMap(double cornerX, double cornerZ, double spacing, int columns, float[] velocities) {
        this.cornerX = cornerX;
        this.cornerZ = cornerZ;
        this.spacing = spacing;
        this.columns = columns;
        this.velocities = velocities;
    }

    /**
     * A map whose first node lies at the world's origin. The array is copied.
     *
     * @param velocities x and z within ±{@link #MAX_SPEED} m/s; those of (i, j) × spacing start at {@code 2 * (j * columns + i)}
     * @param columns nodes along X, 2 to {@link #MAX_SIDE}
     * @param rows nodes along Z, likewise
     * @param spacing metres between nodes, 0.001 to 100,000
     */
    public static FlowMap ofGrid(float[] velocities, int columns, int rows, double spacing) {
        Check.range("columns", columns, 2, MAX_SIDE, "give the number of nodes along X");
        Check.range("rows", rows, 2, MAX_SIDE, "give the number of nodes along Z");
        Check.range("spacing", spacing, 0.001, 100_000, "give metres between nodes");
        if (velocities.length != 2 * columns * rows) {
            throw Check.refusal(
                    "velocities.length",
                    velocities.length,
                    "2 × columns × rows, " + 2 * columns * rows,
                    "give x and z for each node");
        }
        float[] copy = velocities.clone();
        for (int i = 0; i < copy.length; i++) {
            if (!(Math.abs(copy[i]) <= MAX_SPEED)) {
                Check.range(
                        "velocities[" + i + "]", copy[i], -MAX_SPEED, MAX_SPEED, "give metres a second, not colours");
            }
            copy[i] += 0f;
        }
        return new FlowMap(0, 0, spacing, columns, copy);
    }

    /** Moves the map, so that its first node lies at this world point, within ±10⁹ m. */
    public FlowMap withCorner(double x, double z) {
        return new FlowMap(
                RiverPoint.checkPlace("corner x", x),
                RiverPoint.checkPlace("corner z", z),
                spacing,
                columns,
                velocities);
    }

    @Override
    public Vector3f velocity(double x, double z, double seconds, Vector3f dest) {
        double u = Math.max(0, Math.min(columns - 1, (x - cornerX) / spacing));
        double v = Math.max(0, Math.min(rows() - 1, (z - cornerZ) / spacing));
        int column = Math.min(columns - 2, (int) u);
        int row = Math.min(rows() - 2, (int) v);
        int at = 2 * (row * columns + column);
        return dest.set(read(at, u - column, v - row), 0, read(at + 1, u - column, v - row));
    }

    private float read(int at, double u, double v) {
        int above = at + 2 * columns;
        return (float) ((1 - v) * ((1 - u) * velocities[at] + u * velocities[at + 2])
                + v * ((1 - u) * velocities[above] + u * velocities[above + 2]));
    }

    /** The world X of the first node. */
    public double cornerX() {
        return cornerX;
    }

    /** The world Z of the first node. */
    public double cornerZ() {
        return cornerZ;
    }

    /** Metres between nodes. */
    public double spacing() {
        return spacing;
    }

    /** Nodes along X. */
    public int columns() {
        return columns;
    }

    /** Nodes along Z. */
    public int rows() {
        return velocities.length / (2 * columns);
    }

    /** As they were given, in a read-only view. */
    public FloatBuffer velocities() {
        return FloatBuffer.wrap(velocities).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof FlowMap that
                        && cornerX == that.cornerX
                        && cornerZ == that.cornerZ
                        && spacing == that.spacing
                        && columns == that.columns
                        && Arrays.equals(velocities, that.velocities));
    }

    @Override
    public int hashCode() {
        return Objects.hash(cornerX, cornerZ, spacing, columns, Arrays.hashCode(velocities));
    }

    @Override
    public String toString() {
        return "FlowMap[" + columns + " by " + rows() + " nodes, " + Check.text(spacing) + " m apart]";
    }
}
