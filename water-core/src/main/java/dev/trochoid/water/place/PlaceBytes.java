package dev.trochoid.water.place;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.math.Check;
import java.util.List;

/** This package's part of {@code Water.toBytes}, and not for other use. Reading goes through the checked factories. */
@SuppressWarnings("exports") // Only this module can name the reader and the writer.
public final class PlaceBytes {
    private static final List<Class<? extends Current>> CURRENTS = List.of(UniformCurrent.class, FlowMap.class);
    private static final int NUMBERS_OF_A_CIRCLE = 3;

    private PlaceBytes() {}

    /** Writes the rings. */
    public static void write(Outline outline, ByteWriter out) {
        List<double[]> rings = outline.rings();
        out.flag(outline.isEndless()).integer(rings.size());
        rings.forEach(out::array);
    }

    /** Writes the grid. */
    public static void write(Seabed seabed, ByteWriter out) {
        seabed.write(out);
    }

    /** Writes a current after its kind. */
    public static void write(Current current, ByteWriter out) {
        out.choice(CURRENTS, current.getClass());
        if (current instanceof FlowMap map) {
            map.write(out);
        } else {
            ((UniformCurrent) current).write(out);
        }
    }

    /** Writes what the river was described by; its flow is worked out again on reading. */
    public static void write(River river, ByteWriter out) {
        out.numbers(river.discharge(), river.roughness()).integer(river.points().size());
        for (RiverPoint point : river.points()) {
            out.numbers(point.x(), point.level(), point.z(), point.width(), point.depth());
        }
        out.integer(river.rocks().size());
        for (Rock rock : river.rocks()) {
            out.numbers(rock.x(), rock.z(), rock.radius());
        }
    }

    /** Counts all corners before it checks any ring for crossings, which is slow. */
    public static Outline readOutline(ByteReader in) {
        boolean endless = in.flag();
        int most = Outline.MAX_CORNERS;
        List<double[]> rings = in.list("rings", most, () -> in.doubles("a ring's coordinates", 2 * most));
        Check.range("the number of rings", rings.size(), endless ? 0 : 1, most, "give a shore");
        int corners = rings.stream().mapToInt(ring -> ring.length / 2).sum();
        Check.range("the number of corners", corners, 0, most, "simplify the shore");
        List<Outline> shapes = rings.stream()
                .map(ring -> ring.length == NUMBERS_OF_A_CIRCLE
                        ? Outline.circle(ring[0], ring[1], ring[2])
                        : Outline.polygon(ring))
                .toList();
        Outline outer = endless ? Outline.everywhere() : shapes.get(0);
        List<Outline> holes = shapes.subList(endless ? 0 : 1, shapes.size());
        return holes.isEmpty() ? outer : outer.withHoles(holes);
    }

    /** The inverse of {@link #write(Seabed, ByteWriter)}. */
    public static Seabed readSeabed(ByteReader in) {
        float[] heights = in.floats("a seabed's heights", Seabed.MAX_SIDE * Seabed.MAX_SIDE);
        return Seabed.ofGrid(heights, in.integer(), in.integer(), in.number()).withCorner(in.number(), in.number());
    }

    /** The inverse of {@link #write(Current, ByteWriter)}. */
    public static Current readCurrent(ByteReader in) {
        if (in.choice("a current's kind", CURRENTS) == UniformCurrent.class) {
            return UniformCurrent.read(in);
        }
        int most = 2 * FlowMap.MAX_SIDE * FlowMap.MAX_SIDE;
        return FlowMap.of(in.number(), in.number(), in.number(), in.integer(), in.floats("velocities", most));
    }

    /** The inverse of {@link #write(River, ByteWriter)}. */
    public static River readRiver(ByteReader in) {
        double discharge = in.number();
        double roughness = in.number();
        List<RiverPoint> points = in.list("a river's points", River.LIMIT, () -> readPoint(in));
        List<Rock> rocks = in.list("rocks", River.LIMIT, () -> new Rock(in.number(), in.number(), in.number()));
        return River.of(discharge, points, roughness, rocks);
    }

    private static RiverPoint readPoint(ByteReader in) {
        RiverPoint point = RiverPoint.at(in.number(), in.number(), in.number(), in.number());
        double depth = in.number();
        return depth == 0 ? point : point.withDepth(depth);
    }
}
