package dev.trochoid.water.buoyancy;

import java.util.List;

/** The part of a hull in one cell. The water is sounded once for it, at its centre. */
final class Patch {
    final Vec centre;
    final Vec size;

    /** No part is farther than this from the centre. */
    final double reach;

    final Face[] faces;
    final Vec[] balls;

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
                .map(polygon -> new Face(polygon, hull.size()))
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
}
