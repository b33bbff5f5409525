package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Where on the map a water lies: a rectangle, a circle, a polygon or everywhere, less any holes. Immutable. Positions
 * are world metres within ±10⁹, and sizes from 0.001 to 10⁹ m. Two outlines that share a side never both contain a point of it.
 */
public final class Outline {
    /** The most corners of an outline and its holes together. A circle counts as one. */
    public static final int MAX_CORNERS = 16_384;

    private static final double FARTHEST = 1e9;
    private static final double SMALLEST = 1e-3;
    private static final Outline EVERYWHERE = new Outline(true, List.of());

    private final boolean endless;
    /** The shore, unless it is endless, and then the holes. */
    private final List<List<Edge>> rings;

    private final EdgeBands bands;
    private final Edge[] edges;
    private final BoxTree boxes;

    private Outline(boolean endless, List<List<Edge>> rings) {
        this.endless = endless;
        this.rings = List.copyOf(rings);
        checkCorners(rings.stream().mapToLong(List::size).sum());
        Edge[] all = rings.stream().flatMap(List::stream).toArray(Edge[]::new);
        edges = all;
        bands = new EdgeBands(List.of(all));
        boxes = new BoxTree(all.length, (edge, bound) -> all[edge].bound(bound));
        refuseCrossings();
    }

    /** No edge at all: the outline of the open sea, and the default. */
    public static Outline everywhere() {
        return EVERYWHERE;
    }

    /** A rectangle along the axes, from 1 mm a side. */
    public static Outline rectangle(double centreX, double centreZ, double sizeX, double sizeZ) {
        return rectangle(centreX, centreZ, sizeX, sizeZ, 0);
    }

    /** A rectangle whose first size runs in a direction: 0 is +X, 90 is +Z. */
    public static Outline rectangle(double centreX, double centreZ, double sizeX, double sizeZ, double degrees) {
        checkPosition("centreX", centreX);
        checkPosition("centreZ", centreZ);
        double radians = Math.toRadians(Check.degrees("degrees", degrees));
        double[] corners = new double[8];
        for (int i = 0; i < 4; i++) {
            double along = checkSize("sizeX", sizeX) * (i == 0 || i == 3 ? -0.5 : 0.5);
            double across = checkSize("sizeZ", sizeZ) * (i < 2 ? -0.5 : 0.5);
            corners[2 * i] = centreX + along * StrictMath.cos(radians) - across * StrictMath.sin(radians);
            corners[2 * i + 1] = centreZ + along * StrictMath.sin(radians) + across * StrictMath.cos(radians);
        }
        return polygon(corners);
    }

    /** A true circle, with a radius from 1 mm. */
    public static Outline circle(double centreX, double centreZ, double radius) {
        Edge circle = new Edge.Circle(
                checkPosition("centreX", centreX), checkPosition("centreZ", centreZ), checkSize("radius", radius));
        return new Outline(false, List.of(List.of(circle)));
    }

    /**
     * A polygon of 3 to 16,384 corners, wound either way. A corner that repeats the one before is dropped.
     *
     * @param corners x and z of each in turn
     * @throws IllegalArgumentException naming the place, if it crosses or touches itself
     */
    public static Outline polygon(double... corners) {
        if (corners.length % 2 != 0) {
            throw Check.refusal("corners.length", corners.length, "even", "give x and z of each corner in turn");
        }
        // One more may close the ring.
        checkCorners(corners.length / 2 - 1);
        List<Edge> sides = new ArrayList<>();
        double area = 0;
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            double x = checkPosition("corners[" + i + "]", corners[i]);
            double z = checkPosition("corners[" + (i + 1) + "]", corners[i + 1]);
            if (x != corners[next] || z != corners[next + 1]) {
                sides.add(new Edge.Side(x, z, corners[next] + 0.0, corners[next + 1] + 0.0));
                area += (x + corners[next] - 2 * corners[0]) * (corners[next + 1] - z) / 2;
            }
        }
        Check.range("the number of distinct corners", sides.size(), 3, MAX_CORNERS, "give a ring of corners");
        Outline outline = new Outline(false, List.of(List.copyOf(sides)));
        Check.positive("the polygon's area", Math.abs(area), "its corners lie on one line");
        return outline;
    }

    /** As {@link #withHoles}, for one. */
    public Outline withHole(Outline hole) {
        return withHoles(List.of(hole));
    }

    /**
     * This outline less islands or dry docks: rectangles, circles or polygons, without holes of their own.
     *
     * @throws IllegalArgumentException naming the place, if one is not wholly in the water or touches another
     */
    public Outline withHoles(List<Outline> holes) {
        List<List<Edge>> all = new ArrayList<>(rings);
        for (Outline hole : holes) {
            if (hole.endless || hole.rings.size() > 1) {
                throw new IllegalArgumentException(
                        "A hole is " + hole + " but must be one rectangle, circle or polygon:"
                                + " make a pond on an island a Water of its own");
            }
            all.add(hole.rings.get(0));
        }
        Outline result = new Outline(endless, all);
        result.refuseStrayHoles();
        return result;
    }

    private void refuseCrossings() {
        IdentityHashMap<Edge, Edge> following = new IdentityHashMap<>();
        for (List<Edge> ring : rings) {
            for (int i = 0; i < ring.size(); i++) {
                following.put(ring.get(i), ring.get((i + 1) % ring.size()));
            }
        }
        for (Edge[] group : bands.groups()) {
            for (int i = 0; i < group.length; i++) {
                for (int j = 0; j < i; j++) {
                    Vector2d place = Edge.meeting(group[i], group[j]);
                    if (place != null && !areNeighbours(group[i], group[j], following)) {
                        throw new IllegalArgumentException("The outline crosses or touches itself near "
                                + text(place.x, place.y) + ": move or reorder the corners there, and keep holes clear"
                                + " of the shore and of each other");
                    }
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // The same edge twice is a fault, and so is an equal one.
    private static boolean areNeighbours(Edge first, Edge second, IdentityHashMap<Edge, Edge> following) {
        return first != second && (following.get(first) == second || following.get(second) == first);
    }

    /** No rings cross, so one point of a hole tells where all of it lies: the other rings must leave water there. */
    private void refuseStrayHoles() {
        for (List<Edge> hole : rings.subList(endless ? 0 : 1, rings.size())) {
            Edge edge = hole.get(0);
            double x = edge instanceof Edge.Side side ? side.fromX() : edge.maxX();
            double z = edge instanceof Edge.Side side ? side.fromZ() : (edge.minZ() + edge.maxZ()) / 2;
            if (contains(x, z) == hole.stream().filter(own -> own.flips(x, z)).count() % 2 > 0) {
                throw new IllegalArgumentException("The hole at " + text(x, z)
                        + " lies outside the water or in another hole: move it, or leave it out");
            }
        }
    }

    private static String text(double x, double z) {
        return "x = " + Check.text(Math.rint(x * 1e3) / 1e3) + ", z = " + Check.text(Math.rint(z * 1e3) / 1e3);
    }

    private static void checkCorners(long count) {
        if (count > MAX_CORNERS) {
            throw Check.refusal(
                    "the number of corners", (double) count, "at most " + MAX_CORNERS, "simplify the shore");
        }
    }

    private static double checkPosition(String name, double metres) {
        return Check.range(name, metres, -FARTHEST, FARTHEST, "give a world position in metres");
    }

    private static double checkSize(String name, double metres) {
        return Check.range(name, metres, SMALLEST, FARTHEST, "give metres");
    }

    /** Whether a point is in the water. A position that is not finite is not. */
    public boolean contains(double x, double z) {
        return bands.encloses(x, z) != endless && Double.isFinite(x) && Double.isFinite(z);
    }

    /** Metres from a point, in the water or not, to the nearest shore; {@code limit} if that is less. */
    public double distanceToShore(double x, double z, double limit) {
        return Math.min(limit, nearestShore(x, z, limit));
    }

    /** Whether a shore comes within some metres of a point. If none does, that disc is all wet or all dry. */
    public boolean hasShoreWithin(double x, double z, double metres) {
        return hasShore() && nearestShore(x, z, metres) <= metres;
    }

    /** Exact up to the limit, and some greater distance past it. */
    private double nearestShore(double x, double z, double limit) {
        double beyond = 1.001 * limit * limit + 1e-9;
        double found = edges.length == 0
                ? beyond
                : boxes.nearest(1, 0, edges.length, x, z, beyond, Outline::squaredDistance, edges);
        return Double.isNaN(x + z) ? Double.NaN : Math.sqrt(found);
    }

    private static double squaredDistance(int edge, double x, double z, Edge[] edges) {
        double distance = edges[edge].distance(x, z);
        return distance * distance;
    }

    /** Whether it has any shore; all but {@link #everywhere()} itself do. */
    public boolean hasShore() {
        return !rings.isEmpty();
    }

    /** Whether the water goes on for ever outside the box of its shores, as a sea with holes does. */
    public boolean isEndless() {
        return endless;
    }

    /** The least x of any shore; 0 if it has none. */
    public double minX() {
        return bands.minX;
    }

    /** The greatest x of any shore. */
    public double maxX() {
        return bands.maxX;
    }

    /** The least z of any shore. */
    public double minZ() {
        return bands.minZ;
    }

    /** The greatest z of any shore. */
    public double maxZ() {
        return bands.maxZ;
    }

    /**
     * New copies of the numbers that make it: the outer shore unless it is endless, and then each hole. A circle has
     * three (x, z, radius), and a polygon two for each corner.
     */
    public List<double[]> rings() {
        return rings.stream()
                .map(ring -> ring.stream()
                        .map(Outline::numbers)
                        .flatMapToDouble(Arrays::stream)
                        .toArray())
                .toList();
    }

    private static double[] numbers(Edge edge) {
        if (edge instanceof Edge.Circle circle) {
            return new double[] {circle.x(), circle.z(), circle.radius()};
        }
        return new double[] {((Edge.Side) edge).fromX(), ((Edge.Side) edge).fromZ()};
    }

    /** The texels, of four floats each, that {@link #writeTable} puts. */
    public int tableTexels() {
        return bands.texels();
    }

    /** Puts the table from which {@code outline.glsl} answers {@link #contains}, in metres from (minX, minZ). */
    public FloatBuffer writeTable(FloatBuffer dest) {
        Check.range("dest.remaining()", dest.remaining(), 4 * tableTexels(), Integer.MAX_VALUE, "allow 4 a texel");
        bands.write(endless, dest);
        return dest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline && endless == outline.endless && rings.equals(outline.rings);
    }

    @Override
    public int hashCode() {
        return 2 * rings.hashCode() + (endless ? 1 : 0);
    }

    @Override
    public String toString() {
        String extent = endless ? "everywhere" : "from " + text(minX(), minZ()) + " to " + text(maxX(), maxZ());
        return "Outline[" + extent + ", " + (rings.size() - (endless ? 0 : 1)) + " holes]";
    }
}
