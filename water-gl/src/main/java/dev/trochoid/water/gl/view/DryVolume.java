package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * A convex space in which no water is drawn: the inside of a boat or a submarine. Add it to a {@link HostScene}, and
 * move it with {@link #setPose}. Queries ignore it, so the boat still floats.
 */
public final class DryVolume {
    /** The most corners of a hull. */
    public static final int MAX_CORNERS = 64;

    private static final double MAX_METRES = 100_000;
    private static final String SIZE_CURE = "give a size in metres";

    private final List<Vector4d> faces;
    private final double radius;
    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();

    private DryVolume(List<Vector4d> faces, double radius) {
        this.faces = faces;
        this.radius = radius;
    }

    /** A box about its own origin. Sides are in metres, from 0.001 to 100,000. */
    public static DryVolume box(double sizeX, double sizeY, double sizeZ) {
        Vector3d half = new Vector3d(size("sizeX", sizeX), size("sizeY", sizeY), size("sizeZ", sizeZ)).mul(0.5);
        List<Vector4d> faces = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            faces.add(new Vector4d(0, 0, 0, -half.get(i / 2)).setComponent(i / 2, i % 2 == 0 ? 1 : -1));
        }
        return new DryVolume(faces, half.length());
    }

    /** A sphere about its own origin. The radius is in metres, from 0.001 to 100,000. */
    public static DryVolume sphere(double radius) {
        return new DryVolume(List.of(), size("radius", radius));
    }

    /** The convex hull of 4 to {@value #MAX_CORNERS} points, each as x, y and z within ±100,000 m of its origin. */
    public static DryVolume hull(float[] corners) {
        Check.range("corners.length", corners.length, 12, 3 * MAX_CORNERS, "give a coarse outline of the inside");
        if (corners.length % 3 != 0) {
            throw Check.refusal("corners.length", corners.length, "a multiple of 3", "give x, y and z of each corner");
        }
        for (float coordinate : corners) {
            Check.range("a coordinate in corners", coordinate, -MAX_METRES, MAX_METRES, "give metres from its origin");
        }
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 3) {
            points.add(new Vector3d(corners[i], corners[i + 1], corners[i + 2]));
        }
        List<Vector4d> faces = ConvexHull.faces(points);
        if (faces.size() < 4) {
            throw Check.refusal("the volume within corners", 0, "above 0", "give points that are not all in one plane");
        }
        return new DryVolume(
                faces, points.stream().mapToDouble(Vector3d::length).max().orElseThrow());
    }

    private static double size(String name, double metres) {
        return Check.range(name, metres, 0.001, MAX_METRES, SIZE_CURE);
    }

    /**
     * Places it; at first it is upright at the world's origin.
     *
     * @param position of its own origin, within ±10³⁰ world metres, the view's origin included
     * @param orientation from its axes to the world's; it is normalised
     */
    public DryVolume setPose(Vector3dc position, Quaterniondc orientation) {
        for (int axis = 0; axis < 3; axis++) {
            Check.coordinate("position", position.get(axis), "give world metres");
        }
        Check.range(
                "the orientation's length",
                Math.sqrt(orientation.lengthSquared()),
                1e-6,
                1e6,
                "give a unit quaternion");
        this.position.set(position);
        orientation.normalize(this.orientation);
        return this;
    }

    /** World metres. */
    public Vector3dc position() {
        return position;
    }

    /** Metres from its position within which all of it lies. */
    public double radius() {
        return radius;
    }

    /** The number of its flat faces; 0 for a sphere. */
    public int faceCount() {
        return faces.size();
    }

    /** A face, from 0, as turned now: its outward unit normal, and in w minus its distance from {@link #position}. */
    public Vector4d face(int index, Vector4d dest) {
        double offset = faces.get(index).w;
        return orientation.transform(faces.get(index), dest).setComponent(3, offset);
    }
}
