package dev.trochoid.water.demo.world;

import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A kind of floating thing.
 *
 * @param shape what is drawn, in the hull's coordinates
 * @param wakeHull what disturbs the water, if anything does
 */
public record Floater(
        Shape shape,
        Hull hull,
        double massKg,
        double centreOfMassY,
        @Nullable Hull wakeHull) {
    private static final double SEA_WATER_DENSITY = 1025;

    /** One that is as dense all through as a share of the water. */
    public static Floater of(Shape shape, Hull hull, double densityRatio) {
        return new Floater(shape, hull, densityRatio * SEA_WATER_DENSITY * hull.volume(), 0, hull);
    }

    /** With its centre of mass at a height in its hull. */
    public Floater ballasted(double y) {
        return new Floater(shape, hull, massKg, y, wakeHull);
    }

    public Floater withWakeHull(@Nullable Hull rough) {
        return new Floater(shape, hull, massKg, centreOfMassY, rough);
    }

    FloatingBody newBody() {
        FloatingBody body = new FloatingBody(hull, massKg);
        body.setCentreOfMass(hull.centroid(new Vector3d()).setComponent(1, centreOfMassY));
        return body;
    }
}
