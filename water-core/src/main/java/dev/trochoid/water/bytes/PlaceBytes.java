package dev.trochoid.water.bytes;

import dev.trochoid.water.math.ByteReader;
import dev.trochoid.water.math.ByteWriter;
import dev.trochoid.water.math.Check;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.FlowMap;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.Rock;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.place.UniformCurrent;
import java.nio.DoubleBuffer;
import java.util.List;

/** Outlines, seabeds, currents and rivers as bytes. Reading goes through the checked factories. */
public final class PlaceBytes {
    private static final List<Class<? extends Current>> CURRENTS = List.of(UniformCurrent.class, FlowMap.class);
    private static final int NUMBERS_OF_A_CIRCLE = 3;

    private PlaceBytes() {}

    /** Writes the rings. */
    public static void write(Outline outline, ByteWriter out) {
        List<double[]> rings = outline.rings();
        out.flag(outline.isEndless()).integer(rings.size());
        rings.forEach(ring -> out.array(DoubleBuffer.wrap(ring)));
    }

    /** Writes the grid. */
    public static void write(Seabed seabed, ByteWriter out) {
        out.array(seabed.heights()).integer(seabed.columns()).integer(seabed.rows());
        out.numbers(seabed.spacing(), seabed.cornerX(), seabed.cornerZ());
    }

    /** Writes a current after its kind. */
    public static void write(Current current, ByteWriter out) {
        out.choice(CURRENTS, current.getClass());
        if (current instanceof FlowMap map) {
            out.array(map.velocities()).integer(map.columns()).integer(map.rows());
            out.numbers(map.spacing(), map.cornerX(), map.cornerZ());
        } else if (current instanceof UniformCurrent even) {
            out.numbers(
                    even.fromX(), even.fromZ(), even.toX(), even.toZ(), even.startSeconds(), even.durationSeconds());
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
            return new UniformCurrent(in.number(), in.number(), in.number(), in.number(), in.number(), in.number());
        }
        int most = 2 * FlowMap.MAX_SIDE * FlowMap.MAX_SIDE;
        return FlowMap.ofGrid(in.floats("velocities", most), in.integer(), in.integer(), in.number())
                .withCorner(in.number(), in.number());
    }

    /** The inverse of {@link #write(River, ByteWriter)}. */
    public static River readRiver(ByteReader in) {
        double discharge = in.number();
        double roughness = in.number();
        List<RiverPoint> points = in.list("a river's points", River.MAX_POINTS, () -> readPoint(in));
        List<Rock> rocks = in.list("rocks", River.MAX_ROCKS, () -> new Rock(in.number(), in.number(), in.number()));
        return River.of(discharge, points, roughness, rocks);
    }

    private static RiverPoint readPoint(ByteReader in) {
        RiverPoint point = RiverPoint.at(in.number(), in.number(), in.number(), in.number());
        double depth = in.number();
        return depth == 0 ? point : point.withDepth(depth);
    }
}
