package dev.trochoid.water.buoyancy;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The shape that displaces water, in metres along its own axes. Immutable: make one and share it among bodies. Sizes
 * are from 0.001 to 10,000 m.
 */
public final class Hull {
    private static final double SMALLEST = 1e-3;
    private static final double LARGEST = 1e4;
    private static final int MOST_TRIANGLES = 1_000_000;
    private static final int MOST_POINTS = 10_000;
    private static final int DEFAULT_CELLS = 12;
    private static final int MOST_CELLS = 64;
    private static final int SPHERE_SIDES = 48;
    private static final int CAPSULE_SIDES = 32;
    private static final int OUTLINE_SIDES = 12;

    final Solid solid;
    final Extent extent;
    final Patch[] patches;
    final double ballRadius;
    final double length;

    /** Faces, or with a ball radius the balls' centres. */
    private final List<Vec[]> polygons;

    private final double sphereRadius;
    private final double cellSize;
    private final double[] coordinates;

    private Hull(List<Vec[]> polygons, double ballRadius, double sphereRadius, double cellSize) {
        extent = Extent.of(polygons).grown(ballRadius);
        this.polygons = polygons;
        this.ballRadius = ballRadius;
        this.sphereRadius = sphereRadius;
        this.cellSize = cellSize;
        length = extent.longest();
        solid = ballRadius > 0
                ? Solid.ofBalls(polygons.stream().map(polygon -> polygon[0]).toList(), ballRadius)
                : Solid.ofFaces(polygons);
        patches = Cells.cut(polygons, extent, cellSize).stream()
                .map(cell -> new Patch(cell, ballRadius, extent))
                .toArray(Patch[]::new);
        coordinates = polygons.stream()
                .flatMap(Arrays::stream)
                .flatMapToDouble(v -> Arrays.stream(new double[] {v.x, v.y, v.z}))
                .toArray();
    }

    private static Hull of(List<Vec[]> polygons, double ballRadius, double smallestCell) {
        double length = Extent.of(polygons).grown(ballRadius).longest();
        return new Hull(polygons, ballRadius, 0, Math.max(smallestCell, length / DEFAULT_CELLS));
    }

    /** Centred on the origin. The sizes are whole edges, not halves. */
    public static Hull box(double sizeX, double sizeY, double sizeZ) {
        return of(Shapes.box(checkSize("sizeX", sizeX), checkSize("sizeY", sizeY), checkSize("sizeZ", sizeZ)), 0, 2);
    }

    /** Centred on the origin. It is exact while it fits in one cell, and has 1,152 faces otherwise. */
    public static Hull sphere(double radius) {
        return sphere(checkSize("radius", radius), Math.max(4, 2 * radius / DEFAULT_CELLS));
    }

    private static Hull sphere(double radius, double cellSize) {
        return 2 * radius <= cellSize
                ? new Hull(List.<Vec[]>of(new Vec[] {new Vec()}), radius, radius, cellSize)
                : new Hull(Shapes.capsule(radius, 0, SPHERE_SIDES), 0, radius, cellSize);
    }

    /**
     * Centred on the origin, along Y.
     *
     * @param length between the centres of the two round ends, from 0 to 10,000
     */
    public static Hull capsule(double radius, double length) {
        double straight = Check.range("length", length, 0, LARGEST, "give metres between the ends' centres");
        return of(Shapes.capsule(checkSize("radius", radius), straight, CAPSULE_SIDES), 0, 2);
    }

    /**
     * Any closed mesh of up to 1,000,000 triangles, convex or not. Duplicated vertices and triangles without area are
     * accepted. Both arrays are copied.
     *
     * @param positions x, y and z of each vertex, within ±10,000 m
     * @param indices three vertices for each triangle, counter-clockwise as seen from outside
     * @throws IllegalArgumentException if the mesh is open, flat or inside out
     */
    public static Hull ofMesh(float[] positions, int[] indices) {
        checkTriples("indices", indices.length, MOST_TRIANGLES, "give three for each triangle of a simple hull");
        return of(ClosedMesh.faces(points(positions, 3 * MOST_TRIANGLES), indices), 0, 0.5);
    }

    /**
     * From 1 to 10,000 sample points: the cheapest hull of any shape. Each floats as a ball with an equal share of the
     * volume, even where the balls overlap. Three or more that are not in line keep a body level.
     *
     * @param positions x, y and z of each point, within ±10,000 m
     * @param volume that of the whole hull, from 10⁻⁹ to 10¹² m³
     */
    public static Hull ofPoints(float[] positions, double volume) {
        List<Vec> centres = points(positions, MOST_POINTS);
        double each = Check.range("volume", volume, 1e-9, 1e12, "give cubic metres") / centres.size();
        List<Vec[]> balls = centres.stream().map(centre -> new Vec[] {centre}).toList();
        return of(balls, StrictMath.cbrt(0.75 * each / Math.PI), 2);
    }

    /**
     * The water is sounded once for each cell that the hull passes through, and taken as the mean plane there: the hull
     * follows waves of over four cells, and averages shorter ones. Cost grows with the number of cells.
     *
     * @param metres the most that a cell spans, from 1/64 of the hull's length up. By default it is 1/12 of that
     *     length, but no less than 0.5 m for a mesh, 4 m for a sphere and 2 m otherwise.
     */
    public Hull withCellSize(double metres) {
        double least = (sphereRadius > 0 ? 2 * sphereRadius : length) / MOST_CELLS;
        double size = Check.range("cell size", metres, least, Double.MAX_VALUE, "a hull has at most 64 cells a side");
        return sphereRadius > 0 ? sphere(sphereRadius, size) : new Hull(polygons, ballRadius, 0, size);
    }

    /** Metres. */
    public double cellSize() {
        return cellSize;
    }

    /** How many soundings a body with this hull takes at each step. */
    public int cellCount() {
        return patches.length;
    }

    /** m³. Times a density it gives a mass; a body floats while that density is under the water's. */
    public double volume() {
        return solid.volume();
    }

    /** The centre of the volume, which is a body's centre of mass unless another is set. */
    public Vector3d centroid(Vector3d dest) {
        return solid.centroid().get(dest);
    }

    /** A new array of the hull's skin, for drawing: nine floats a triangle, counter-clockwise from outside. */
    public float[] triangles() {
        List<Vec[]> faces = polygons;
        if (ballRadius > 0) {
            List<Vec[]> ball = Shapes.capsule(ballRadius, 0, OUTLINE_SIDES);
            faces = polygons.stream()
                    .flatMap(centre -> Shapes.moved(ball, 1, centre[0]).stream())
                    .toList();
        }
        float[] floats =
                new float[faces.stream().mapToInt(face -> 9 * (face.length - 2)).sum()];
        int at = 0;
        for (Vec[] face : faces) {
            for (int i = 2; i < face.length; i++) {
                for (Vec corner : List.of(face[0], face[i - 1], face[i])) {
                    floats[at++] = (float) corner.x;
                    floats[at++] = (float) corner.y;
                    floats[at++] = (float) corner.z;
                }
            }
        }
        return floats;
    }

    static double checkSize(String name, double metres) {
        return Check.range(name, metres, SMALLEST, LARGEST, "give metres");
    }

    private static void checkTriples(String name, int length, int most, String cure) {
        if (length == 0 || length % 3 != 0 || length > 3 * most) {
            throw Check.refusal("the length of " + name, length, "a multiple of 3 from 3 to " + 3 * most, cure);
        }
    }

    private static List<Vec> points(float[] positions, int most) {
        checkTriples(
                "positions",
                positions.length,
                most,
                "give x, y and z of each point, within ±10,000 m, and nothing else");
        for (float coordinate : positions) {
            Check.range("a position", coordinate, -LARGEST, LARGEST, "give metres from the hull's own origin");
        }
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i < positions.length; i += 3) {
            points.add(new Vec().set(positions[i] + 0.0, positions[i + 1] + 0.0, positions[i + 2] + 0.0));
        }
        return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hull hull
                && cellSize == hull.cellSize
                && ballRadius == hull.ballRadius
                && polygons.size() == hull.polygons.size()
                && Arrays.equals(coordinates, hull.coordinates);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cellSize, ballRadius, polygons.size(), volume());
    }

    @Override
    public String toString() {
        return "Hull[volume=" + Check.text(volume()) + ", length=" + Check.text(length) + ", cells=" + cellCount()
                + "]";
    }
}
