package dev.trochoid.water.gl.mesh;

import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.math.Check;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable description of a flat grid or disc, centred on (0, 0, 0), which writes itself into the caller's
 * buffers. Triangles are counter-clockwise from above. Writing starts at a buffer's position and advances it; a
 * refused write leaves the buffer as it was.
 */
public final class WaterMesh {
    /** The most vertices in one mesh: those of the largest {@link GridPlan}. */
    public static final int MAX_VERTICES = GridPlan.MAX_VERTICES_PER_SIDE * GridPlan.MAX_VERTICES_PER_SIDE;

    /** The most vertices for 16-bit indices. Index 65,535 is left out because OpenGL ES always restarts on it. */
    public static final int MAX_SHORT_INDEXED_VERTICES = 65_535;

    private static final double SMALLEST = 1e-3;
    private static final double LARGEST = 1e7;
    private static final DoubleBinaryOperator FULL_WEIGHT = WaterMesh::fullWeight;

    private final Topology topology;
    private final DoubleBinaryOperator weights;

    private WaterMesh(Topology topology, DoubleBinaryOperator weights) {
        this.topology = topology;
        this.weights = weights;
    }

    /** The square grid of a plan. */
    public static WaterMesh grid(GridPlan plan) {
        return grid(plan.size(), plan.size(), plan.verticesPerSide() - 1, plan.verticesPerSide() - 1);
    }

    /** A rectangle, 0.001 to 10,000,000 m along each axis, of 1 or more cells each way, up to {@link #MAX_VERTICES}. */
    public static WaterMesh grid(double sizeX, double sizeZ, int cellsX, int cellsZ) {
        checkSize("sizeX", sizeX);
        checkSize("sizeZ", sizeZ);
        Check.range("cellsX", cellsX, 1, MAX_VERTICES, "give the number of cells along X");
        Check.range("cellsZ", cellsZ, 1, MAX_VERTICES, "give the number of cells along Z");
        checkVertices((cellsX + 1.0) * (cellsZ + 1.0));
        return new WaterMesh(new Grid(sizeX, sizeZ, cellsX, cellsZ), FULL_WEIGHT);
    }

    /** A disc with a radius of 0.001 to 10,000,000 m, whose vertices are at most a spacing above 0 m apart. */
    public static WaterMesh disc(double radius, double spacing) {
        checkSize("radius", radius);
        Check.positive("spacing", spacing, "give metres between vertices, such as GridPlan.spacing()");
        double rings = Math.max(1, Math.ceil(Disc.ARC_STEP * radius / spacing));
        checkVertices(1 + 3 * rings * (rings + 1));
        return new WaterMesh(new Disc(radius, (int) rings), FULL_WEIGHT);
    }

    private static double fullWeight(double x, double z) {
        return 1;
    }

    private static void checkSize(String name, double metres) {
        Check.range(name, metres, SMALLEST, LARGEST, "give metres; EndlessMesh reaches the horizon");
    }

    private static void checkVertices(double count) {
        Check.range("the number of vertices", count, 0, MAX_VERTICES, "use wider cells, or EndlessMesh");
    }

    /**
     * This mesh with a factor on the waves at each vertex, from 0 (flat) to 1, to calm them at a shore. Weights are
     * for the eye alone: queries do not know of them.
     *
     * @param weightAt takes x and z in metres from the centre, and always gives the same answer for them
     */
    public WaterMesh withWeights(DoubleBinaryOperator weightAt) {
        Objects.requireNonNull(weightAt, "weightAt");
        topology.vertices((x, z) -> Check.range("a weight", weightAt.applyAsDouble(x, z), 0, 1, "clamp it"));
        return new WaterMesh(topology, weightAt);
    }

    /** The widest step between neighbouring vertices, diagonals aside, in metres: what the shaders filter by. */
    public double spacing() {
        return topology.spacing();
    }

    /** Whether a point, in metres from its centre, lies on it at rest. */
    public boolean covers(double x, double z) {
        return topology.covers(x, z);
    }

    /** The number of vertices. */
    public int vertexCount() {
        return topology.vertexCount();
    }

    /** The number of indices, three a triangle. */
    public int indexCount() {
        return 3 * topology.triangleCount();
    }

    /** The number of floats that {@link #vertices} writes for these attributes. */
    public int floatCount(List<VertexAttribute> attributes) {
        return Math.multiplyExact(
                vertexCount(),
                attributes.stream().mapToInt(VertexAttribute::floats).sum());
    }

    /** Writes the attributes of each vertex, interleaved in the order given, and returns {@code dest}. */
    public FloatBuffer vertices(List<VertexAttribute> attributes, FloatBuffer dest) {
        checkRoom(dest, floatCount(attributes), "floatCount(attributes) floats");
        topology.vertices((x, z) -> {
            for (VertexAttribute attribute : attributes) {
                switch (attribute) {
                    case POSITION -> dest.put((float) x).put(0).put((float) z);
                    case UV -> dest.put(share(x, topology.sizeX())).put(share(z, topology.sizeZ()));
                    case WEIGHT -> dest.put((float) weights.applyAsDouble(x, z));
                }
            }
        });
        return dest;
    }

    private static float share(double offset, double size) {
        return (float) Math.max(0, Math.min(1, 0.5 + offset / size));
    }

    /** Writes the triangles as 32-bit indices, and returns {@code dest}. */
    public IntBuffer indices(IntBuffer dest) {
        checkRoom(dest, indexCount(), "indexCount() ints");
        topology.indices(dest::put);
        return dest;
    }

    /** Writes the triangles as unsigned 16-bit indices, and returns {@code dest}. */
    public ShortBuffer indices(ShortBuffer dest) {
        Check.range("the number of vertices", vertexCount(), 0, MAX_SHORT_INDEXED_VERTICES, "use an IntBuffer");
        checkRoom(dest, indexCount(), "indexCount() shorts");
        topology.indices(index -> dest.put((short) index));
        return dest;
    }

    private static void checkRoom(Buffer dest, int needed, String size) {
        if (dest.remaining() < needed) {
            throw Check.refusal("dest.remaining()", dest.remaining(), "at least " + needed, "allocate " + size);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WaterMesh mesh && topology.equals(mesh.topology) && weights.equals(mesh.weights);
    }

    @Override
    public int hashCode() {
        return 31 * topology.hashCode() + weights.hashCode();
    }

    @Override
    public String toString() {
        return topology.toString();
    }
}
