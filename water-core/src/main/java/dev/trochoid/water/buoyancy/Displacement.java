package dev.trochoid.water.buoyancy;

/** Measures the water that a hull displaces, piece by piece. Offsets are from the centre of mass. */
final class Displacement {
    double volume;

    /** ∫r over the volume. */
    final Vec moment = new Vec();

    /** The hull's section at the surface, as seen from above. */
    final Moments waterplane = new Moments();

    /** Metres, of the lowest wet point. */
    double deepest;

    /** Whether any of the hull is above the surface. */
    boolean afloat;

    private final Moments shadow = new Moments();
    private final Vec scratch = new Vec();

    void clear() {
        volume = 0;
        moment.zero();
        waterplane.zero();
        deepest = 0;
        afloat = false;
    }

    /** Notes the shadow of a face on the surface; one that faces up takes its shadow away. */
    void addFace(WetPolygon wet, double upward) {
        shadow.addScaled(-upward, wet.area);
        deepest = wet.deepest > deepest ? wet.deepest : deepest;
    }

    /** Adds the columns of water between the surface and the faces noted since the last call. */
    void addColumns(Linear depth, Vec up) {
        double columns = depth.integral(shadow);
        double squares = depth.atCentre * columns + depth.gradient.dot(depth.moment(shadow, scratch));
        volume += columns;
        moment.add(scratch).addScaled(0.5 * squares, up);
        waterplane.addScaled(1, shadow);
        shadow.zero();
    }

    /**
     * Adds the wet cap of a ball.
     *
     * @param cap its height, above 0 and up to the diameter
     * @param deeper the gradient of the depth
     */
    void addCap(Vec centre, double radius, double cap, Vec deeper, double depthOfCentre) {
        double size = capVolume(radius, cap);
        double dry = 2 * radius - cap;
        double offset = 0.75 * dry * dry / (3 * radius - cap);
        volume += size;
        moment.addScaled(size, centre).addScaled(size * offset / deeper.length(), deeper);
        waterplane.addPoint(Math.PI * cap * dry, centre);
        deepest = Math.max(deepest, Math.max(cap, depthOfCentre + radius));
    }

    /** Far down, the columns are long and cancel badly; but there the answer is known. */
    void finish(Hull hull, Vec centreOfMass) {
        if (!afloat || volume > hull.volume()) {
            volume = hull.volume();
            moment.set(hull.solid.centroid()).sub(centreOfMass).scale(volume);
            waterplane.zero();
        } else if (volume <= 0) {
            volume = 0;
            moment.zero();
        }
    }

    static double capVolume(double radius, double cap) {
        return Math.PI * cap * cap * (radius - cap / 3);
    }
}
