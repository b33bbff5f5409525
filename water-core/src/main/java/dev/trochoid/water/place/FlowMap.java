package dev.trochoid.water.place;

import dev.trochoid.water.math.ByteWriter;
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

    private final double originX;
    private final double originZ;
    private final double spacing;
    private final int columns;
    private final float[] velocities;

    private FlowMap(double originX, double originZ, double spacing, int columns, float[] velocities) {
        this.originX = originX;
        this.originZ = originZ;
        this.spacing = spacing;
        this.columns = columns;
        this.velocities = velocities;
    }

    /**
     * A map whose first node lies at a world point.
     *
     * @param spacing metres between nodes, 0.001 to 100,000
     * @param columns nodes along X, 2 to {@link #MAX_SIDE}; rows follow each other along Z, and have the same limits
     * @param velocities x and z in m/s for each node, row by row; copied
     */
    public static FlowMap of(double originX, double originZ, double spacing, int columns, float[] velocities) {
        Check.range("columns", columns, 2, MAX_SIDE, "give the number of nodes along X");
        if (velocities.length % (2 * columns) != 0) {
            throw Check.refusal(
                    "velocities.length",
                    velocities.length,
                    "a multiple of " + 2 * columns,
                    "give x and z for each node of whole rows");
        }
        Check.range("the number of rows", velocities.length / (2 * columns), 2, MAX_SIDE, "give x and z for each node");
        float[] copy = velocities.clone();
        for (int i = 0; i < copy.length; i++) {
            if (!(Math.abs(copy[i]) <= FASTEST)) {
                Check.range("velocities[" + i + "]", copy[i], -FASTEST, FASTEST, "give metres a second, not colours");
            }
            copy[i] += 0f;
        }
        return new FlowMap(
                RiverPoint.checkPlace("originX", originX),
                RiverPoint.checkPlace("originZ", originZ),
                Check.range("spacing", spacing, 0.001, 100_000, "give metres between nodes"),
                columns,
                copy);
    }

    @Override
    public Vector3f velocity(double x, double z, double seconds, Vector3f dest) {
        double u = Math.max(0, Math.min(columns - 1, (x - originX) / spacing));
        double v = Math.max(0, Math.min(rows() - 1, (z - originZ) / spacing));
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
    public double originX() {
        return originX;
    }

    /** The world Z of the first node. */
    public double originZ() {
        return originZ;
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

    void write(ByteWriter out) {
        out.numbers(originX, originZ, spacing).integer(columns).array(velocities);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof FlowMap that
                        && originX == that.originX
                        && originZ == that.originZ
                        && spacing == that.spacing
                        && columns == that.columns
                        && Arrays.equals(velocities, that.velocities));
    }

    @Override
    public int hashCode() {
        return Objects.hash(originX, originZ, spacing, columns, Arrays.hashCode(velocities));
    }

    @Override
    public String toString() {
        return "FlowMap[" + columns + " by " + rows() + " nodes, " + Check.text(spacing) + " m apart]";
    }
}
