package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.grid.Nyquist;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3f;

/** A slice along X through a grid of water, with its vertices as beads and the true surface as an orange line. */
public final class SampledStrip implements Actor {
    /** Metres along Z, behind z = 0. */
    public static final float WIDTH = 7;

    private static final Finish TOP = Finish.of(0.02, 0.17, 0.28);
    private static final Finish CUT = Finish.of(0.01, 0.07, 0.14);
    private static final Finish GRID = Finish.of(0.85, 0.85, 0.85).glowing(0.4);
    private static final Finish TRUTH = Finish.of(1, 0.3, 0.02).glowing(1);

    private static final float BOTTOM = -1.3f;
    private static final int TRUTH_STEPS = 96;

    private final WaterSurface water;
    private final GridPlan plan;
    private final double centreX;
    private final boolean drawnByRenderer;
    private final Matrix4dc pose;
    private final Shape shape = new Shape();

    private SampledStrip(WaterSurface water, GridPlan plan, double centreX, boolean drawnByRenderer) {
        this.water = water;
        this.plan = plan;
        this.centreX = centreX;
        this.drawnByRenderer = drawnByRenderer;
        pose = new Matrix4d().translation(centreX, water.water().level(), 0);
    }

    /** A grid whose vertices take the queried heights, however coarse it is. */
    public static SampledStrip unfiltered(WaterSurface water, GridPlan plan, double centreX) {
        return new SampledStrip(water, plan, centreX, false);
    }

    /** The side and vertices of a grid of one sine wave whose top the renderer draws. */
    public static SampledStrip underDrawnWater(WaterSurface water, GridPlan plan, double centreX) {
        return new SampledStrip(water, plan, centreX, true);
    }

    @Override
    public void draw(WaterSurface sea, Painter painter) {
        shape.clear();
        int cells = plan.verticesPerSide() - 1;
        double kept =
                drawnByRenderer ? Nyquist.resolvedShare(water.water().waves().shortestWavelength(), plan.spacing()) : 1;
        Vector3f left = point(0, kept);
        vertex(left);
        for (int i = 1; i <= cells; i++) {
            Vector3f right = point((double) i / cells, kept);
            shape.paint(CUT).quad(beneath(left), beneath(right), right, left);
            shape.paint(GRID).rod(left, right, 0.03);
            if (!drawnByRenderer) {
                shape.paint(TOP).quad(left, right, behind(right), behind(left));
            }
            vertex(right);
            left = right;
        }
        shape.paint(TRUTH);
        for (int i = 0; i < TRUTH_STEPS; i++) {
            shape.rod(point((double) i / TRUTH_STEPS, 1), point((i + 1.0) / TRUTH_STEPS, 1), 0.045);
        }
        painter.draw(shape, pose);
    }

    private void vertex(Vector3f front) {
        shape.paint(GRID).ball(front, Math.min(0.2, 0.25 * plan.spacing()), 4);
        if (!drawnByRenderer) {
            shape.rod(front, behind(front), 0.015);
        }
    }

    private Vector3f point(double along, double kept) {
        double x = (along - 0.5) * plan.size();
        return new Vector3f()
                .set(x, kept * (water.height(centreX + x, 0) - water.water().level()), 0);
    }

    private static Vector3f behind(Vector3f point) {
        return new Vector3f(point.x, point.y, -WIDTH);
    }

    private static Vector3f beneath(Vector3f point) {
        return new Vector3f(point.x, BOTTOM, 0);
    }
}
