package dev.trochoid.water.buoyancy;

/** The part of one face that lies under the surface. This is the inner loop of all buoyancy, hence the plain numbers. */
final class WetPolygon {
    /** A triangle or a rectangle, cut by the six sides of a cell and then by the surface. */
    private static final int MOST_CORNERS = 24;

    /** About the centre of mass. */
    final Moments area = new Moments();

    // The depths of the whole face's corners, now and one step before.
    double deepest;
    double shallowest;
    double deepestBefore;
    double shallowestBefore;

    private final double[] kept = new double[3 * MOST_CORNERS];
    private final Vec offset = new Vec();

    /** Returns whether any of the face is wet. */
    boolean cut(Patch.Face face, Vec centreOfMass, LocalWater water) {
        offset.set(face.centroid()).sub(centreOfMass);
        double middle = water.depth.at(offset);
        measureDepths(face.corners(), middle, water);
        if (deepest <= 0) {
            return false;
        }
        if (shallowest > 0) {
            area.set(face.area());
        } else {
            area.setPolygon(kept, clip(face.corners(), middle, water.depth.gradient), face.normal());
        }
        area.shift(offset);
        return area.size > 0;
    }

    private void measureDepths(double[] corners, double middle, LocalWater water) {
        Vec deeper = water.depth.gradient;
        Vec sunk = water.sunk.gradient;
        double most = 0;
        double least = 0;
        double mostBefore = 0;
        double leastBefore = 0;
        for (int i = 0; i < corners.length; i += 3) {
            double now = deeper.x * corners[i] + deeper.y * corners[i + 1] + deeper.z * corners[i + 2];
            double before = now - (sunk.x * corners[i] + sunk.y * corners[i + 1] + sunk.z * corners[i + 2]);
            most = Math.max(most, now);
            least = Math.min(least, now);
            mostBefore = Math.max(mostBefore, before);
            leastBefore = Math.min(leastBefore, before);
        }
        double middleBefore = middle - water.sunk.at(offset);
        deepest = middle + most;
        shallowest = middle + least;
        deepestBefore = middleBefore + mostBefore;
        shallowestBefore = middleBefore + leastBefore;
    }

    /** Returns how many numbers it has kept. */
    private int clip(double[] corners, double middle, Vec deeper) {
        double lastX = corners[corners.length - 3];
        double lastY = corners[corners.length - 2];
        double lastZ = corners[corners.length - 1];
        double last = middle + deeper.x * lastX + deeper.y * lastY + deeper.z * lastZ;
        int end = 0;
        for (int i = 0; i < corners.length; i += 3) {
            double x = corners[i];
            double y = corners[i + 1];
            double z = corners[i + 2];
            double here = middle + deeper.x * x + deeper.y * y + deeper.z * z;
            if ((here > 0) != (last > 0)) {
                double share = last / (last - here);
                kept[end++] = lastX + share * (x - lastX);
                kept[end++] = lastY + share * (y - lastY);
                kept[end++] = lastZ + share * (z - lastZ);
            }
            if (here > 0) {
                kept[end++] = x;
                kept[end++] = y;
                kept[end++] = z;
            }
            lastX = x;
            lastY = y;
            lastZ = z;
            last = here;
        }
        return end;
    }
}
