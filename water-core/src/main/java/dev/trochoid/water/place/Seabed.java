package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.math.Shoaling;
import dev.trochoid.water.wave.ShoreField;
import dev.trochoid.water.wave.shore.Shore;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The ground under and beside the water, as a grid of world heights. Over it, waves die down by depth and hand over to
 * surf. Beyond the grid its edge sinks away at 0.3 m a metre, so it need only cover the shallows. Immutable.
 */
public final class Seabed {
    /** The most heights along a side. */
    public static final int MAX_SIDE = 4097;

    private static final double FARTHEST = 1e9;

    /** Cells along the side of a block. */
    private static final int BLOCK = 8;

    private final float[] heights;

    /** The greatest height in each block, its far edges included. */
    private final float[] peaks;

    private final int columns;
    private final int rows;
    private final double spacing;
    private final double cornerX;
    private final double cornerZ;

    /** Immutable, and the same whoever builds it, so threads may race to do so. */
    private @Nullable AtLevel last;

    private record AtLevel(double level, ShoreField field) {}

    private Seabed(float[] heights, float[] peaks, int columns, double spacing, double cornerX, double cornerZ) {
        this.peaks = peaks;
        this.heights = heights;
        this.columns = columns;
        this.rows = heights.length / columns;
        this.spacing = spacing;
        this.cornerX = cornerX;
        this.cornerZ = cornerZ;
    }

    /**
     * A grid whose first height lies at the world's origin. The array is copied.
     *
     * @param heights world Y within ±1,000,000 m; that of (i, j) × spacing is at {@code j * columns + i}
     * @param columns heights along X, 2 to {@link #MAX_SIDE}
     * @param rows heights along Z, likewise
     * @param spacing 0.01 to 10,000 m between heights
     */
    public static Seabed ofGrid(float[] heights, int columns, int rows, double spacing) {
        Check.range("columns", columns, 2, MAX_SIDE, "use a coarser grid, or cover the shallows alone");
        Check.range("rows", rows, 2, MAX_SIDE, "use a coarser grid, or cover the shallows alone");
        Check.range("spacing", spacing, 0.01, 10_000, "give metres between heights");
        if (heights.length != columns * rows) {
            throw Check.refusal(
                    "heights.length", heights.length, "columns × rows, " + columns * rows, "give one height a point");
        }
        float[] copy = new float[heights.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = heights[i] + 0f;
            if (!(Math.abs(copy[i]) <= 1e6)) {
                String name = "the height in column " + i % columns + " of row " + i / columns;
                throw Check.refusal(
                        name, copy[i], "from -1000000 to 1000000", "give world Y in metres, and fill any gaps");
            }
        }
        return new Seabed(copy, peaks(copy, columns, rows), columns, spacing, 0, 0);
    }

    private static float[] peaks(float[] heights, int columns, int rows) {
        int across = blocks(columns);
        float[] peaks = new float[across * blocks(rows)];
        for (int block = 0; block < peaks.length; block++) {
            int left = block % across * BLOCK;
            int top = block / across * BLOCK;
            float peak = Float.NEGATIVE_INFINITY;
            for (int row = top; row <= Math.min(rows - 1, top + BLOCK); row++) {
                for (int column = left; column <= Math.min(columns - 1, left + BLOCK); column++) {
                    peak = Math.max(peak, heights[row * columns + column]);
                }
            }
            peaks[block] = peak;
        }
        return peaks;
    }

    private static int blocks(int side) {
        return (side - 2) / BLOCK + 1;
    }

    /** Moves the grid, so that its first height lies at this world point, within ±10⁹ m. */
    public Seabed withCorner(double x, double z) {
        return new Seabed(
                heights,
                peaks,
                columns,
                spacing,
                Check.range("corner x", x, -FARTHEST, FARTHEST, "give metres"),
                Check.range("corner z", z, -FARTHEST, FARTHEST, "give metres"));
    }

    /** The world Y of the ground, bilinear between the heights. */
    public double height(double x, double z) {
        double u = (x - cornerX) / spacing;
        double v = (z - cornerZ) / spacing;
        double insideU = Math.max(0, Math.min(columns - 1, u));
        double insideV = Math.max(0, Math.min(rows - 1, v));
        double sunk = Shoaling.STEEPEST_BED * spacing * (Math.abs(u - insideU) + Math.abs(v - insideV));
        return bilinear(insideU, insideV) - sunk;
    }

    /** A world Y that the ground does not pass within 0 or more metres of a point: a quick test before an exact one. */
    public double highestNear(double x, double z, double metres) {
        float highest = Float.NEGATIVE_INFINITY;
        double reach = Check.range("metres", metres, 0, Double.MAX_VALUE, "give a radius");
        int left = block(x - reach - cornerX, columns);
        int right = block(x + reach - cornerX, columns);
        for (int row = block(z - reach - cornerZ, rows), last = block(z + reach - cornerZ, rows); row <= last; row++) {
            for (int column = left; column <= right; column++) {
                highest = Math.max(highest, peaks[row * blocks(columns) + column]);
            }
        }
        return highest;
    }

    private int block(double metres, int side) {
        return Math.max(0, Math.min(blocks(side) - 1, (int) (metres / (BLOCK * spacing))));
    }

    /** The bed as waves at a level feel it. Making that takes time, so the last one is kept: call this on a loading thread. */
    public ShoreField shoreAt(double level) {
        AtLevel known = last;
        if (known == null || known.level != level) {
            known = new AtLevel(level, bake(Check.finite("level", level, "give metres")));
            last = known;
        }
        return known.field;
    }

    private ShoreField bake(double level) {
        int stride = Math.floorDiv(Math.max(columns, rows) - 2, ShoreField.MAX_SIDE - 1) + 1;
        int width = (columns - 2) / stride + 2;
        float[] depths = new float[width * ((rows - 2) / stride + 2)];
        for (int at = 0; at < depths.length; at++) {
            int column = Math.min(columns - 1, at % width * stride);
            depths[at] = (float) (level - heights[Math.min(rows - 1, at / width * stride) * columns + column]);
        }
        return new Shore(depths, width, stride * spacing, cornerX, cornerZ);
    }

    private double bilinear(double u, double v) {
        int column = Math.min(columns - 2, (int) u);
        int row = Math.min(rows - 2, (int) v);
        int at = row * columns + column;
        double near = heights[at] + (u - column) * (heights[at + 1] - heights[at]);
        double far = heights[at + columns] + (u - column) * (heights[at + columns + 1] - heights[at + columns]);
        return near + (v - row) * (far - near);
    }

    /** Heights along X. */
    public int columns() {
        return columns;
    }

    /** Heights along Z. */
    public int rows() {
        return rows;
    }

    /** Metres between heights. */
    public double spacing() {
        return spacing;
    }

    /** The world X of the first height. */
    public double cornerX() {
        return cornerX;
    }

    /** The world Z of the first height. */
    public double cornerZ() {
        return cornerZ;
    }

    /** As they were given, in a read-only view. */
    public FloatBuffer heights() {
        return FloatBuffer.wrap(heights).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seabed bed
                && columns == bed.columns
                && spacing == bed.spacing
                && cornerX == bed.cornerX
                && cornerZ == bed.cornerZ
                && Arrays.equals(heights, bed.heights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(columns, spacing, cornerX, cornerZ, heights[heights.length / 2]);
    }

    @Override
    public String toString() {
        return "Seabed[" + columns + " × " + rows + " at " + spacing + " m, from " + cornerX + ", " + cornerZ + "]";
    }
}
