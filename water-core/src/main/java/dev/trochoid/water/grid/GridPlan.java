package dev.trochoid.water.grid;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.wave.Waves;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The size of a square grid that shows some waves, and the memory that it needs. A plan is only numbers, so a grid too
 * large to build, of over 8,193 vertices a side, is refused before anything is allocated. Sizes and spacings are metres
 * above 0.
 *
 * <pre>{@code
 * GridPlan plan = GridPlan.covering(100, SineWave.ofLength(20));   // 21 vertices a side, 5 m apart
 * }</pre>
 */
public final class GridPlan {
    /** The largest grid. Its indices take 1.6 GB, and a Java buffer holds 2.1. */
    public static final int MAX_VERTICES_PER_SIDE = 8193;

    /** So that 0.3 m at a spacing of 0.1 m is three cells, however the division rounds. */
    private static final double ROUNDING = 1e-12;

    private final double size;
    private final int cells;

    private GridPlan(double size, int cells) {
        this.size = size;
        this.cells = cells;
    }

    /** The coarsest grid, this many metres a side, that gives the shortest wave 4 samples. Flat water gets one cell. */
    public static GridPlan covering(double sizeMetres, Waves waves) {
        return covering(sizeMetres, waves, Nyquist.DEFAULT_SAMPLES);
    }

    /** As {@link #covering(double, Waves)}, with 2 to 1,000,000 samples a wavelength. */
    public static GridPlan covering(double sizeMetres, Waves waves, double samplesPerWavelength) {
        double spacing = Nyquist.spacing(waves.shortestWavelength(), samplesPerWavelength);
        return fit(checkSize(sizeMetres), spacing, "leave out the shortest waves");
    }

    /**
     * A grid whose triangles lie within a height of the queried surface. Waves lower than that may be too short for it.
     *
     * @param toleranceMetres above 0; half the tolerance takes about twice the vertices
     */
    public static GridPlan withinTolerance(double sizeMetres, Waves waves, double toleranceMetres) {
        double size = checkSize(sizeMetres);
        double tolerance = Check.positive("tolerance", toleranceMetres, "give metres of height");
        return fit(size, new HeightError(waves).widestSpacing(tolerance, size), "allow a larger tolerance");
    }

    /** The coarsest grid, this many metres a side, whose vertices are at most a number of metres apart. */
    public static GridPlan ofSpacing(double sizeMetres, double spacing) {
        return fit(checkSize(sizeMetres), Nyquist.checkSpacing(spacing), "widen the spacing");
    }

    private static GridPlan fit(double size, double spacing, String cure) {
        double cells = Math.max(1, Math.ceil(size / spacing * (1 - ROUNDING)));
        if (cells >= MAX_VERTICES_PER_SIDE) {
            throw Check.refusal(
                    "verticesPerSide",
                    cells + 1,
                    "from 2 to " + MAX_VERTICES_PER_SIDE,
                    "cover at most " + Check.text(spacing * (MAX_VERTICES_PER_SIDE - 1)) + " m, " + cure
                            + ", or use the renderer's endless mesh");
        }
        return new GridPlan(size, (int) cells);
    }

    private static double checkSize(double metres) {
        return Check.positive("size", metres, "give the length of a side in metres");
    }

    /** Metres along a side. */
    public double size() {
        return size;
    }

    /** Metres between vertices. Whole cells fill the size, so it may be a little finer than was needed. */
    public double spacing() {
        return size / cells;
    }

    /** 2 to {@link #MAX_VERTICES_PER_SIDE}. */
    public int verticesPerSide() {
        return cells + 1;
    }

    /** In the whole grid. */
    public int vertexCount() {
        return verticesPerSide() * verticesPerSide();
    }

    /** Two a cell. */
    public int triangleCount() {
        return 2 * cells * cells;
    }

    /** Three a triangle. */
    public int indexCount() {
        return 3 * triangleCount();
    }

    /** The bytes for vertices of three floats, and 32-bit indices. */
    public long bytes() {
        return bytes(3 * Float.BYTES);
    }

    /** The bytes for vertices of 1 to 2,048 bytes each, and 32-bit indices. */
    public long bytes(int bytesPerVertex) {
        Check.range("bytesPerVertex", bytesPerVertex, 1, 2048, "a position and a UV take 20");
        return (long) vertexCount() * bytesPerVertex + (long) indexCount() * Integer.BYTES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridPlan that && size == that.size && cells == that.cells;
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, cells);
    }

    @Override
    public String toString() {
        return "GridPlan[" + Check.text(size) + " m, " + verticesPerSide() + " vertices a side, "
                + Check.text(spacing()) + " m apart]";
    }
}
