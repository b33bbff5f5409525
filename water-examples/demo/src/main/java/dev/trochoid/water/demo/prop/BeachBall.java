package dev.trochoid.water.demo.prop;

import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Fleet;
import dev.trochoid.water.demo.world.Floater;
import dev.trochoid.water.demo.world.Shape;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A ball so light that it sits on the surface. */
public final class BeachBall {
    private static final Finish WHITE = Finish.of(0.8, 0.8, 0.78);
    private static final List<Finish> PANELS = List.of(
            Finish.of(0.75, 0.03, 0.02), WHITE, Finish.of(0.02, 0.12, 0.6), WHITE, Finish.of(0.85, 0.55, 0.02), WHITE);
    private static final int RINGS = 20;
    private static final int STEPS = 8;

    private static final double DENSITY_RATIO = 0.07;
    private static final double LEAD_IN_SECONDS = 4;

    // The ball is tossed this often, first so long before time 0, at this speed in m/s.
    private static final double TOSS_SECONDS = 8;
    private static final double FIRST_TOSS_SECONDS = 3.4;
    private static final double TOSS_SPEED = 5.5;

    private BeachBall() {}

    /** A fleet of one ball of a radius, which stays near a world point; all in metres. */
    public static Fleet moored(double radius, double x, double z) {
        Fleet fleet = new Fleet(LEAD_IN_SECONDS);
        Floater ball = Floater.of(shape(radius), Hull.sphere(radius), DENSITY_RATIO);
        fleet.moor(fleet.add(ball, x, z, new Quaterniond().rotationXYZ(0.6, 0, 0.5)));
        return fleet;
    }

    /** The same, but tossed up again and again, so that it makes rings across a pool of some metres. */
    public static Fleet tossed(double radius, double x, double z, double poolMetres) {
        Fleet fleet = moored(radius, x, z).withWakesOver(1.5 * poolMetres);
        FloatingBody ball = fleet.members().get(0).body();
        Vector3dc toss = new Vector3d(0, TOSS_SPEED, 0);
        return fleet.add((world, dt, live) -> {
            double seconds = world.surface().time() + FIRST_TOSS_SECONDS;
            if (Math.floor(seconds / TOSS_SECONDS) > Math.floor((seconds - dt) / TOSS_SECONDS)) {
                ball.setVelocity(toss);
            }
        });
    }

    private static Shape shape(double radius) {
        Shape shape = new Shape();
        for (int panel = 0; panel < PANELS.size(); panel++) {
            Vector3f[][] points = new Vector3f[RINGS + 1][STEPS + 1];
            for (int ring = 0; ring <= RINGS; ring++) {
                for (int step = 0; step <= STEPS; step++) {
                    // Just short of the poles, where a sheet would have no normal.
                    double latitude = 0.999 * Math.PI * ((double) ring / RINGS - 0.5);
                    double longitude = 2 * Math.PI * (panel + (double) step / STEPS) / PANELS.size();
                    points[ring][step] = new Vector3f(0, 0, (float) radius)
                            .rotateX((float) -latitude)
                            .rotateY((float) longitude);
                }
            }
            shape.paint(PANELS.get(panel).withRoughness(0.25)).sheet(points);
        }
        return shape;
    }
}
