package dev.trochoid.water.place;

import dev.trochoid.water.math.Check;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A river: so much water a second, along a smooth curve through points from its source to its mouth. Its depth,
 * current and white water follow from those. Immutable; making one works the flow out, so do it at load time.
 *
 * <pre>{@code
 * River river = River.of(12, List.of(
 *                 RiverPoint.at(0, 3, 0, 10), RiverPoint.at(60, 2.8, 15, 7), RiverPoint.at(120, 0, 0, 14)))
 *         .withRocks(List.of(new Rock(80, 13, 0.8)));
 * Water water = Water.of(Waves.of()).withRiver(river);
 * }</pre>
 */
public final class River {
    /** The most rocks. */
    public static final int MAX_ROCKS = 4096;

    /** The most points. */
    public static final int MAX_POINTS = 4096;

    private static final double STONY_BED = 0.035;

    private final double discharge;
    private final List<RiverPoint> points;
    private final double roughness;
    private final List<Rock> rocks;
    private final RiverGrid grid;
    private final Outline outline;

    private River(double discharge, List<RiverPoint> points, double roughness, List<Rock> rocks) {
        this.discharge = discharge;
        this.points = points;
        this.roughness = roughness;
        this.rocks = rocks;
        RiverCourse course = new RiverCourse(points, rocks);
        grid = new RiverGrid(course, discharge, roughness, rocks);
        outline = Banks.outline(course.ribs);
    }

    /**
     * A river through 2 to {@link #MAX_POINTS} points.
     *
     * @param discharge m³/s, 0 to 1,000,000; a brook carries 0.5, the Thames 65
     * @throws IllegalArgumentException naming the place, if a point repeats, or the river climbs, crosses itself or
     *     bends so tightly that its inner bank would fold
     */
    public static River of(double discharge, List<RiverPoint> points) {
        return of(discharge, points, STONY_BED, List.of());
    }

    /** As {@link #of(double, List)} with {@link #withRoughness} and {@link #withRocks}, in a third of the time. */
    public static River of(double discharge, List<RiverPoint> points, double roughness, List<Rock> rocks) {
        Check.range("points.size()", points.size(), 2, MAX_POINTS, "give a source and a mouth; split a longer river");
        Check.range("rocks.size()", rocks.size(), 0, MAX_ROCKS, "leave out the smallest");
        return new River(
                Check.range("discharge", discharge, 0, 1e6, "give cubic metres a second"),
                List.copyOf(points),
                Check.range("roughness", roughness, 0.005, 0.5, "give Manning's n"),
                List.copyOf(rocks));
    }

    /** Manning's n, 0.005 to 0.5: concrete has 0.013, a stony bed (the default) 0.035, boulders 0.06. Rougher is slower. */
    public River withRoughness(double manning) {
        return of(discharge, points, manning, rocks);
    }

    /**
     * Up to {@link #MAX_ROCKS} obstacles, in place of any others. Those that the water does not touch change nothing.
     *
     * @throws IllegalArgumentException naming the place, if they dam the river
     */
    public River withRocks(List<Rock> obstacles) {
        return of(discharge, points, roughness, obstacles);
    }

    /**
     * The river at a world point, without waves; outside it, at the nearest point of its edge. Use it to carve the
     * bed into terrain. It allocates nothing, and its cost grows with the logarithm of the river's length.
     */
    public RiverSample sample(double x, double z, RiverSample dest) {
        return grid.sample(x, z, dest);
    }

    /** The nodes that both queries and the drawn mesh read. */
    public RiverGrid grid() {
        return grid;
    }

    /** Its banks and ends, to within 1/500 of its width unless that takes too many corners. */
    public Outline outline() {
        return outline;
    }

    /** The world Y of its last point. */
    public double mouthLevel() {
        return points.get(points.size() - 1).level();
    }

    /** Metres along its middle. */
    public double length() {
        return grid.length();
    }

    /** m³/s. */
    public double discharge() {
        return discharge;
    }

    /** From source to mouth. */
    public List<RiverPoint> points() {
        return points;
    }

    /** Manning's n. */
    public double roughness() {
        return roughness;
    }

    /** As they were given. */
    public List<Rock> rocks() {
        return rocks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof River that
                        && discharge == that.discharge
                        && roughness == that.roughness
                        && points.equals(that.points)
                        && rocks.equals(that.rocks));
    }

    @Override
    public int hashCode() {
        return Objects.hash(discharge, points, roughness, rocks);
    }

    @Override
    public String toString() {
        return "River[" + Check.text(discharge) + " m³/s, " + points.size() + " points, " + rocks.size() + " rocks]";
    }
}
