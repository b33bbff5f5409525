package dev.trochoid.water.gl.view;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The faces of the convex hull of a few points, found by trying the plane through every three. */
final class ConvexHull {
    /** Shares of the hull's size: corners that were meant to be flat are off by a float's rounding. */
    private static final double FLATNESS = 1e-5;

    private ConvexHull() {}

    /** Planes with unit normals that point outward. None if the points enclose nothing. */
    static List<Vector4d> faces(List<Vector3d> points) {
        double tolerance = FLATNESS
                * points.stream().mapToDouble(points.get(0)::distance).max().orElse(0);
        List<Vector4d> faces = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            for (int j = 0; j < i; j++) {
                for (int k = 0; k < j; k++) {
                    addIfFace(points.get(i), points.get(j), points.get(k), points, tolerance, faces);
                }
            }
        }
        return faces;
    }

    private static void addIfFace(
            Vector3d a, Vector3d b, Vector3d c, List<Vector3d> points, double tolerance, List<Vector4d> faces) {
        Vector3d normal = new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a));
        if (normal.length() <= tolerance * a.distance(b)) {
            return;
        }
        Vector4d plane = new Vector4d(normal.normalize(), -normal.dot(a));
        boolean above = points.stream().anyMatch(point -> distance(plane, point) > tolerance);
        boolean below = points.stream().anyMatch(point -> distance(plane, point) < -tolerance);
        if (above != below
                && faces.stream()
                        .noneMatch(face -> Math.min(distance(face, a), Math.min(distance(face, b), distance(face, c)))
                                >= -tolerance)) {
            faces.add(above ? plane.negate() : plane);
        }
    }

    private static double distance(Vector4d plane, Vector3d point) {
        return point.dot(plane.x, plane.y, plane.z) + plane.w;
    }
}
