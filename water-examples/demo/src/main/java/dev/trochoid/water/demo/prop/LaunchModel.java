package dev.trochoid.water.demo.prop;

import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.gl.view.DryVolume;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An open motor launch of 6.6 m, with its bow toward +X and its waterline at y = 0. Its lines run from the stern at 0 to
 * the stem at 1, and are those of the starboard side, +Z.
 */
final class LaunchModel {
    static final double STERN = -3;

    private static final double MASS_KG = 1750;

    /** Under the waterline, so that the sea would show inside without a dry volume. */
    private static final float FLOOR = -0.05f;

    private static final double FOREDECK = 0.66;
    private static final double AFT_DECK = 0.07;
    private static final int DRAWN_STATIONS = 32;
    private static final int HULL_STATIONS = 10;

    private static final Finish WHITE = Finish.of(0.78, 0.77, 0.72).withRoughness(0.22);
    private static final Finish NAVY = Finish.of(0.012, 0.035, 0.11).withRoughness(0.16);
    private static final Finish RED = Finish.of(0.36, 0.03, 0.02);
    private static final Finish TEAK = Finish.of(0.36, 0.17, 0.06).withRoughness(0.6);
    private static final Finish MAHOGANY = Finish.of(0.2, 0.055, 0.018).withRoughness(0.15);
    private static final Finish CUSHION = Finish.of(0.66, 0.58, 0.44).withRoughness(0.7);
    private static final Finish STEEL = Finish.of(0.5, 0.52, 0.55).withRoughness(0.15);
    private static final Finish BLACK = Finish.of(0.015, 0.016, 0.018).withRoughness(0.25);
    private static final Finish GLASS = Finish.of(0.05, 0.1, 0.12).withRoughness(0.05);

    private LaunchModel() {}

    static Floater floater() {
        Hull hull = hull();
        return new Floater(shape(), hull, MASS_KG, 0.05, hull);
    }

    /** The cockpit. */
    static DryVolume dryVolume() {
        FloatBuffer corners = FloatBuffer.allocate(3 * 4 * 5);
        for (int i = 0; i < 5; i++) {
            double along = 0.03 + i * FOREDECK / 4;
            for (Vector3f corner :
                    List.of(sole(along).add(0, -0.04f, 0.02f), sheer(along).add(0, 0.05f, -0.08f))) {
                corners.put(corner.x).put(corner.y).put(corner.z);
                corners.put(corner.x).put(corner.y).put(-corner.z);
            }
        }
        return DryVolume.hull(corners.array());
    }

    private static Vector3f keel(double along) {
        return point(along, 5.95, -0.36 + 0.5 * Math.pow(along, 7), 0);
    }

    private static Vector3f chine(double along) {
        return point(along, 6.15, -0.1 + 0.42 * Math.pow(along, 4), 0.98 * (1 - Math.pow(along, 3.4)));
    }

    private static Vector3f sheer(double along) {
        double width = 1.06 + 0.35 * along - 1.41 * Math.pow(along, 4.2);
        return point(along, 6.6, 0.58 + 0.4 * along * along, Math.max(0, width));
    }

    private static Vector3f side(double along, double share) {
        return chine(along).lerp(sheer(along), (float) share);
    }

    private static Vector3f coaming(double along) {
        return sheer(along).mul(1, 1, 0.84f).add(0, 0.03f, 0);
    }

    private static Vector3f sole(double along) {
        Vector3f coaming = coaming(along);
        return new Vector3f(coaming.x, FLOOR, 0.68f * chine(along * 1.07).z);
    }

    private static Vector3f crown(double along) {
        Vector3f edge = coaming(along);
        return new Vector3f(edge.x, edge.y + 0.09f * edge.z, 0);
    }

    private static Vector3f point(double along, double length, double y, double z) {
        return new Vector3f().set(STERN + length * along, y, z);
    }

    /** Closed by a flat deck, as buoyancy needs. */
    private static Hull hull() {
        List<Vector3f> corners = new ArrayList<>();
        List<Vector3f> last = section(0);
        for (int i = 2; i < last.size(); i++) {
            corners.addAll(List.of(last.get(0), last.get(i - 1), last.get(i)));
        }
        for (int station = 1; station <= HULL_STATIONS; station++) {
            List<Vector3f> next = section(Math.pow((double) station / HULL_STATIONS, 0.75));
            for (int i = 0; i < next.size(); i++) {
                int j = (i + 1) % next.size();
                // Both sides are cut along the same diagonal, or the boat would pull to one.
                corners.addAll(
                        i < next.size() / 2
                                ? List.of(last.get(i), next.get(i), next.get(j), last.get(i), next.get(j), last.get(j))
                                : List.of(
                                        last.get(i), next.get(i), last.get(j), next.get(i), next.get(j), last.get(j)));
            }
            last = next;
        }
        FloatBuffer positions = FloatBuffer.allocate(3 * corners.size());
        corners.forEach(corner -> positions.put(corner.x).put(corner.y).put(corner.z));
        return Hull.ofMesh(positions.array(), IntStream.range(0, corners.size()).toArray())
                .withCellSize(1.2);
    }

    private static List<Vector3f> section(double along) {
        Vector3f middle = sheer(along).mul(1, 1, 0);
        return List.of(keel(along), chine(along), sheer(along), middle, port(sheer(along)), port(chine(along)));
    }

    private static Vector3f port(Vector3fc starboard) {
        return starboard.mul(1, 1, -1, new Vector3f());
    }

    private static Shape shape() {
        Shape shape = new Shape();
        strake(shape.paint(RED), 0, 1, LaunchModel::keel, LaunchModel::chine);
        strake(shape.paint(WHITE), 0, 1, LaunchModel::chine, along -> side(along, 0.27));
        strake(shape.paint(NAVY), 0, 1, along -> side(along, 0.27), along -> side(along, 0.9));
        strake(shape.paint(WHITE), 0, 1, along -> side(along, 0.9), LaunchModel::sheer);
        strake(shape.paint(MAHOGANY), 0, 1, LaunchModel::sheer, LaunchModel::coaming);
        strake(shape.paint(WHITE), 0.02, FOREDECK + 0.02, LaunchModel::coaming, LaunchModel::sole);
        for (int plank = 0; plank < 7; plank++) {
            float outer = plank / 7f;
            float inner = outer + 0.125f;
            planks(shape.paint(TEAK), outer, inner);
            planks(shape.paint(BLACK), inner, outer + 1 / 7f);
        }
        bulkhead(shape.paint(NAVY), section(0));
        for (double along : new double[] {AFT_DECK, FOREDECK}) {
            Vector3f edge = coaming(along);
            bulkhead(shape.paint(WHITE), List.of(sole(along), edge, crown(along), port(edge), port(sole(along))));
        }
        furnish(shape);
        return shape;
    }

    /** Of both decks and the floor, between two shares of the way from the edge to the middle. */
    private static void planks(Shape shape, float outer, float inner) {
        for (double[] deck : new double[][] {{0, AFT_DECK}, {FOREDECK, 1}}) {
            strake(shape, deck[0], deck[1], at -> coaming(at).lerp(crown(at), outer), at -> coaming(at)
                    .lerp(crown(at), inner));
        }
        strake(shape, 0.02, FOREDECK + 0.02, at -> sole(at).mul(1, 1, 1 - outer), at -> sole(at).mul(1, 1, 1 - inner));
    }

    private static void furnish(Shape shape) {
        shape.paint(WHITE).box(-2.54, FLOOR, -0.74, -2.05, 0.26, 0.74).box(-0.85, FLOOR, -0.42, -0.45, 0.42, 0.42);
        shape.paint(CUSHION).box(-2.52, 0.26, -0.78, -2.02, 0.35, 0.78).box(-2.54, 0.38, -0.8, -2.44, 0.72, 0.8);
        shape.box(-0.88, 0.42, -0.45, -0.42, 0.52, 0.45).box(-0.93, 0.58, -0.45, -0.85, 0.86, 0.45);
        shape.paint(WHITE).box(0.2, FLOOR, -0.4, 0.8, 0.9, 0.4);
        shape.paint(MAHOGANY).box(0.17, 0.9, -0.43, 0.83, 0.94, 0.43);
        shape.paint(GLASS).place(new Matrix4f().translation(0.76f, 0.94f, 0).rotateZ(0.45f));
        shape.box(0, 0, -0.4, 0.015, 0.42, 0.4).paint(STEEL).box(-0.008, 0.42, -0.41, 0.023, 0.445, 0.41);
        shape.place(new Matrix4f().translation(0.12f, 0.8f, 0).rotateZ(1.2f)).ring(0.18, 0, 0.016);
        shape.lathe(0.03, -0.15, 0.03, 0.01, 0, 0.01).box(-0.18, -0.006, -0.01, 0.18, 0.006, 0.01);
        shape.paint(BLACK).place(new Matrix4f().translation(-3.24f, 0, 0).scale(1.5f, 1, 1));
        shape.lathe(0.05, -0.95, 0.07, 0.35, 0.17, 0.5, 0.21, 0.62, 0.21, 0.85, 0.17, 0.97, 0.08, 1.02, 0, 1.03);
        shape.paint(STEEL).lathe(0.213, 0.66, 0.213, 0.7).place(new Matrix4f());
        for (int i = 0; i < 8; i++) {
            Vector3f foot = coaming(0.66 + 0.0415 * i);
            Vector3f top = new Vector3f(foot).add(0, Math.min(0.3f, 0.3f * i), 0);
            Vector3f next = coaming(0.66 + 0.0415 * (i + 1)).add(0, 0.3f, 0).mul(1, 1, i == 7 ? 0 : 1);
            shape.rod(top, next, 0.014).rod(port(top), port(next), 0.014);
            if (i % 2 == 1) {
                shape.rod(foot, top, 0.012).rod(port(foot), port(top), 0.012);
            }
        }
    }

    /** A band of both sides, between two lines. */
    private static void strake(
            Shape shape, double from, double to, DoubleFunction<Vector3f> lower, DoubleFunction<Vector3f> upper) {
        Vector3fc[][] starboard = new Vector3fc[2][DRAWN_STATIONS + 1];
        Vector3fc[][] port = new Vector3fc[2][DRAWN_STATIONS + 1];
        for (int i = 0; i <= DRAWN_STATIONS; i++) {
            // Just short of the stem, where a sheet would have no normal.
            double along = Math.min(0.9995, from + (to - from) * i / DRAWN_STATIONS);
            starboard[0][i] = lower.apply(along);
            starboard[1][i] = upper.apply(along);
            port[1][i] = port(starboard[0][i]);
            port[0][i] = port(starboard[1][i]);
        }
        shape.sheet(starboard).sheet(port);
    }

    private static void bulkhead(Shape shape, List<Vector3f> outline) {
        for (int i = 2; i < outline.size(); i++) {
            shape.triangle(outline.get(0), outline.get(i - 1), outline.get(i));
        }
    }
}
