package dev.trochoid.water.buoyancy;

import java.util.List;

/** The part of a hull in one cell. The water is sounded once for it, at its centre. */
final class Patch {
    /** Makes a sphere's added mass come out as half of the water that it displaces. */
    private static final double ENTRAINED = 0.43;

    /** A square plate carries 1 / (1 + this) as much water as the same length of an endless strip. */
    private static final double END_LOSS = 0.72;

    final Vec centre;
    final Vec size;

    /** No part is farther than this from the centre. */
    final double reach;

    final Face[] faces;
    final Vec[] balls;

    /**
     * A convex polygon.
     *
     * @param centroid the mean of its corners
     * @param corners x, y and z of each, from the centroid
     * @param area about the centroid
     * @param entrained the thickness of the water that moves with the face along its normal, in metres
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read at every step.
    record Face(Vec centroid, double[] corners, Vec normal, Moments area, double entrained) {}

    /** With a ball radius above 0, the polygons are the balls' centres. */
    Patch(List<Vec[]> polygons, double ballRadius, Extent hull) {
        Extent extent = Extent.of(polygons).grown(ballRadius);
        centre = extent.centre();
        size = extent.size();
        reach = size.length() / 2;
        balls = polygons.stream()
                .filter(polygon -> ballRadius > 0)
                .map(polygon -> polygon[0])
                .toArray(Vec[]::new);
        faces = polygons.stream()
                .map(polygon -> face(polygon, hull.size()))
                .filter(face -> face.area.size > 0)
                .toArray(Face[]::new);
    }

    /** That of the level disc which spreads as widely as the patch, when the world's up is this way in the hull. */
    double radius(Vec up) {
        double spread = size.x * size.x * (1 - up.x * up.x)
                + size.y * size.y * (1 - up.y * up.y)
                + size.z * size.z * (1 - up.z * up.z);
        return Math.sqrt(Math.abs(spread) / 6);
    }

    /** The most by which a linear field differs within the patch from its value at the centre. */
    double range(Vec gradient) {
        return 0.5 * (size.x * Math.abs(gradient.x) + size.y * Math.abs(gradient.y) + size.z * Math.abs(gradient.z));
    }

    private static Face face(Vec[] polygon, Vec hullSize) {
        double[] corners = new double[3 * polygon.length];
        Vec normal = new Vec();
        Vec centroid = new Vec();
        for (Vec corner : polygon) {
            centroid.addScaled(1.0 / polygon.length, corner);
        }
        for (int i = 0; i < polygon.length; i++) {
            new Vec().set(polygon[i]).sub(centroid).get(corners, 3 * i);
            if (i >= 2) {
                normal.addCross(
                        new Vec().set(polygon[i - 1]).sub(polygon[0]),
                        new Vec().set(polygon[i]).sub(polygon[0]));
            }
        }
        normal.scale(1 / normal.length());
        Moments area = new Moments().setPolygon(corners, corners.length, normal);
        double entrained = normal.x * normal.x * entrained(hullSize.y, hullSize.z)
                + normal.y * normal.y * entrained(hullSize.x, hullSize.z)
                + normal.z * normal.z * entrained(hullSize.x, hullSize.y);
        return new Face(centroid, corners, normal, area, entrained);
    }

    /** On each side of a plate. */
    private static double entrained(double width, double length) {
        double narrow = Math.min(width, length);
        return ENTRAINED * narrow / (1 + END_LOSS * narrow / Math.max(width, length));
    }
}
