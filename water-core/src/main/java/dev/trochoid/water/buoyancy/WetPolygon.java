package dev.trochoid.water.buoyancy;

/** The part of one face that lies under the surface, and the integrals over it. Offsets are from the centre of mass. */
final class WetPolygon {
    /** A triangle or a rectangle, cut by the six sides of a cell and then by the surface. */
    private static final int MOST_CORNERS = 24;

    final Moments area = new Moments();

    /** ∫head and ∫head·r. */
    double head;

    final Vec headMoment = new Vec();

    /** ∫depth, ∫depth·r and ∫depth². */
    double depth;

    final Vec depthMoment = new Vec();
    double depthSquared;

    // The depths of the whole face's corners, now and one step before.
    double deepest;
    double shallowest;
    double deepestBefore;
    double shallowestBefore;

    private final Corner[] corners = new Corner[MOST_CORNERS];
    private final Vec sum = new Vec();
    private int count;

    private static final class Corner {
        final Vec at = new Vec();
        double depth;
        double head;
    }

    WetPolygon() {
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Corner();
        }
    }

    /** Returns whether any of the face is wet. */
    boolean cut(Patch.Face face, Vec centreOfMass, LocalWater water) {
        double[] given = face.corners();
        double lastX = given[given.length - 3] - centreOfMass.x;
        double lastY = given[given.length - 2] - centreOfMass.y;
        double lastZ = given[given.length - 1] - centreOfMass.z;
        double last = water.depth(lastX, lastY, lastZ);
        double most = last;
        double least = last;
        double mostBefore = Double.NEGATIVE_INFINITY;
        double leastBefore = Double.POSITIVE_INFINITY;
        count = 0;
        for (int i = 0; i < given.length; i += 3) {
            double x = given[i] - centreOfMass.x;
            double y = given[i + 1] - centreOfMass.y;
            double z = given[i + 2] - centreOfMass.z;
            double here = water.depth(x, y, z);
            if ((here > 0) != (last > 0)) {
                double share = last / (last - here);
                keep(lastX + share * (x - lastX), lastY + share * (y - lastY), lastZ + share * (z - lastZ), 0, 0);
            }
            if (here > 0) {
                keep(x, y, z, here, water.head(x, y, z, here));
            }
            most = here > most ? here : most;
            least = here < least ? here : least;
            double before = here - water.sunk(x, y, z);
            mostBefore = before > mostBefore ? before : mostBefore;
            leastBefore = before < leastBefore ? before : leastBefore;
            lastX = x;
            lastY = y;
            lastZ = z;
            last = here;
        }
        deepest = most;
        shallowest = least;
        deepestBefore = mostBefore;
        shallowestBefore = leastBefore;
        return count > 0 && integrate(face.normal());
    }

    private void keep(double x, double y, double z, double depthThere, double headThere) {
        Corner corner = corners[count++];
        corner.at.set(x, y, z);
        corner.depth = depthThere;
        corner.head = headThere;
    }

    /**
     * Over a triangle, two linear fields give ∫fg = area / 12 · (Σfg + Σf·Σg), summed over its corners. A corner that
     * two triangles of the fan share is added once, for both.
     */
    private boolean integrate(Vec normal) {
        area.zero();
        headMoment.zero();
        depthMoment.zero();
        head = 0;
        depth = 0;
        depthSquared = 0;
        Corner a = corners[0];
        double before = 0;
        for (int i = 2; i < count; i++) {
            Corner b = corners[i - 1];
            Corner c = corners[i];
            double size = triangleArea(a.at, b.at, c.at, normal);
            double heads = a.head + b.head + c.head;
            double depths = a.depth + b.depth + c.depth;
            sum.set(a.at).add(b.at).add(c.at);
            area.size += size;
            area.first.addScaled(size * (1.0 / 3), sum);
            head += size * (1.0 / 3) * heads;
            depth += size * (1.0 / 3) * depths;
            addProducts(size, sum, depths, heads);
            addProducts(before + size, b.at, b.depth, b.head);
            before = size;
        }
        Corner last = corners[count - 1];
        addProducts(before, last.at, last.depth, last.head);
        addProducts(area.size, a.at, a.depth, a.head);
        return area.size > 0;
    }

    private void addProducts(double size, Vec at, double depthThere, double headThere) {
        double weight = size * (1.0 / 12);
        area.second.addSquare(weight, at);
        headMoment.addScaled(weight * headThere, at);
        depthMoment.addScaled(weight * depthThere, at);
        depthSquared += weight * depthThere * depthThere;
    }

    private static double triangleArea(Vec a, Vec b, Vec c, Vec n) {
        double ux = b.x - a.x;
        double uy = b.y - a.y;
        double uz = b.z - a.z;
        double vx = c.x - a.x;
        double vy = c.y - a.y;
        double vz = c.z - a.z;
        return 0.5 * (n.x * (uy * vz - uz * vy) + n.y * (uz * vx - ux * vz) + n.z * (ux * vy - uy * vx));
    }
}
