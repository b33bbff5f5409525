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
     * @param corners x, y and z of each
     * @param entrained the thickness of the water that moves with the face along its normal, in metres
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read at every step.
    record Face(double[] corners, Vec normal, double area, double entrained) {}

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
                .filter(face -> face.area > 0)
                .toArray(Face[]::new);
    }

    /** That of the level disc which spreads as widely as the patch, when the world's up is this way in the hull. */
    double radius(Vec up) {
        double spread = size.x * size.x * (1 - up.x * up.x)
                + size.y * size.y * (1 - up.y * up.y)
                + size.z * size.z * (1 - up.z * up.z);
        return Math.sqrt(Math.abs(spread) / 6);
    }

    private static Face face(Vec[] polygon, Vec hullSize) {
        double[] corners = new double[3 * polygon.length];
        Vec normal = new Vec();
        for (int i = 0; i < polygon.length; i++) {
            polygon[i].get(corners, 3 * i);
            if (i >= 2) {
                normal.addCross(
                        new Vec().set(polygon[i - 1]).sub(polygon[0]),
                        new Vec().set(polygon[i]).sub(polygon[0]));
            }
        }
        double area = normal.length() / 2;
        normal.scale(0.5 / area);
        double entrained = normal.x * normal.x * entrained(hullSize.y, hullSize.z)
                + normal.y * normal.y * entrained(hullSize.x, hullSize.z)
                + normal.z * normal.z * entrained(hullSize.x, hullSize.y);
        return new Face(corners, normal, area, entrained);
    }

    /** On each side of a plate. */
    private static double entrained(double width, double length) {
        double narrow = Math.min(width, length);
        return ENTRAINED * narrow / (1 + END_LOSS * narrow / Math.max(width, length));
    }
}
