package dev.trochoid.water.buoyancy;

/** A convex polygon of a hull, laid out along two axes of its own plane, in which the surface cuts it cheaply. */
final class Face {
    /** Makes a sphere's added mass come out as half of the water that it displaces. */
    private static final double ENTRAINED = 0.43;

    /** A square plate carries 1 / (1 + this) as much water as the same length of an endless strip. */
    private static final double END_LOSS = 0.72;

    /** The mean of its corners. */
    final Vec middle = new Vec();

    final Vec normal = new Vec();
    final Vec alongU = new Vec();
    final Vec alongV = new Vec();

    /** The u and v of each corner, from the middle. */
    final double[] corners;

    /** Whether its corners are those of a rectangle along u and v, as all of a box's are. */
    final boolean rectangular;

    /** About the middle. */
    final Moments area = new Moments();

    /** The thickness of the water that moves with the face along its normal, in metres. */
    final double entrained;

    Face(Vec[] polygon, Vec hullSize) {
        Vec edge = new Vec();
        Vec spoke = new Vec();
        for (int i = 0; i < polygon.length; i++) {
            middle.addScaled(1.0 / polygon.length, polygon[i]);
            edge.set(polygon[(i + 1) % polygon.length]).sub(polygon[i]);
            normal.addCross(spoke.set(polygon[i]).sub(polygon[0]), edge);
            if (edge.dot(edge) > alongU.dot(alongU)) {
                alongU.set(edge);
            }
        }
        normal.scale(1 / normal.length());
        alongV.setCross(normal, alongU.scale(1 / alongU.length()));
        corners = new double[2 * polygon.length];
        boolean even = polygon.length == 4;
        for (int i = 0; i < corners.length; i += 2) {
            corners[i] = spoke.set(polygon[i / 2]).sub(middle).dot(alongU);
            corners[i + 1] = spoke.dot(alongV);
            even &= isAsLarge(corners[i], corners[0]) && isAsLarge(corners[i + 1], corners[1]);
        }
        rectangular = even;
        WetPolygon.integrate(this, 1, 0, 0, new Vec(), area);
        entrained = normal.x * normal.x * entrained(hullSize.y, hullSize.z)
                + normal.y * normal.y * entrained(hullSize.x, hullSize.z)
                + normal.z * normal.z * entrained(hullSize.x, hullSize.y);
    }

    private static boolean isAsLarge(double value, double other) {
        return Math.abs(Math.abs(value) - Math.abs(other)) <= 1e-12 * Math.abs(other);
    }

    /** On each side of a plate. */
    private static double entrained(double width, double length) {
        double narrow = Math.min(width, length);
        return ENTRAINED * narrow / (1 + END_LOSS * narrow / Math.max(width, length));
    }

    /** The most by which a field with these slopes exceeds its value at the middle. */
    double mostRise(double perU, double perV) {
        if (rectangular) {
            return Math.abs(perU * corners[0]) + Math.abs(perV * corners[1]);
        }
        double most = perU * corners[0] + perV * corners[1];
        for (int i = 2; i < corners.length; i += 2) {
            most = Math.max(most, perU * corners[i] + perV * corners[i + 1]);
        }
        return most;
    }

    /** In the hull's coordinates. */
    Vec corner(int index, Vec dest) {
        return dest.set(middle).addScaled(corners[2 * index], alongU).addScaled(corners[2 * index + 1], alongV);
    }
}
