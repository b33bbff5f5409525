package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;

/** So light that it sits on the surface, and rolls with its slope. */
public final class BeachBall implements Actor {
    private static final Finish WHITE = Finish.of(0.8, 0.8, 0.78);
    private static final List<Finish> PANELS = List.of(
            Finish.of(0.75, 0.03, 0.02), WHITE, Finish.of(0.02, 0.12, 0.6), WHITE, Finish.of(0.85, 0.55, 0.02), WHITE);
    private static final int RINGS = 20;
    private static final int STEPS = 8;

    private final Shape shape = new Shape();
    private final double radius;
    private final double restX;
    private final double restZ;
    private final Vector3f sway = new Vector3f();
    private final WaterSample water = new WaterSample();
    private final Matrix4d pose = new Matrix4d();

    /** Of a radius, resting at a world point, in metres. */
    public BeachBall(double radius, double restX, double restZ) {
        this.radius = radius;
        this.restX = restX;
        this.restZ = restZ;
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
    }

    @Override
    public void draw(WaterSurface surface, Painter painter) {
        surface.displacement(restX, restZ, sway);
        double x = restX + sway.x;
        double z = restZ + sway.z;
        surface.sample(x, z, water);
        pose.translation(x, water.height() + 0.75 * radius, z)
                .rotateXYZ(
                        0.6 + water.normal().z(),
                        0.1 * surface.time(),
                        0.5 - water.normal().x());
        painter.draw(shape, pose);
    }
}
