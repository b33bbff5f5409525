package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.grid.Nyquist;
import dev.trochoid.water.wave.Waves;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3f;

/** A slice along X of what a grid makes of the water when nothing is faded out, with the true surface as a line. */
public final class SampledStrip implements Actor {
    private static final Finish TOP = Finish.of(0.03, 0.22, 0.36);
    private static final Finish CUT = Finish.of(0.01, 0.07, 0.14);
    private static final Finish GRID = Finish.of(0.85, 0.85, 0.85);
    private static final Finish TRUTH = Finish.of(1, 0.3, 0.02).glowing(0.6);

    private static final float WIDTH = 6;
    private static final float BOTTOM = -1.5f;
    private static final int TRUTH_STEPS = 192;

    private final GridPlan plan;
    private final String caption;
    private final double height;
    private final Matrix4dc pose;
    private final Shape shape = new Shape();

    /** A strip centred on x = 0, lifted some metres above the water. */
    public SampledStrip(GridPlan plan, Waves waves, double height) {
        this.plan = plan;
        this.height = height;
        caption = Nyquist.check(plan.spacing(), waves).toString();
        pose = new Matrix4d().translation(0, height, 0);
    }

    @Override
    public void draw(WaterSurface surface, Painter painter) {
        shape.clear();
        int cells = plan.verticesPerSide() - 1;
        Vector3f left = point(surface, 0);
        vertexRow(left);
        for (int i = 1; i <= cells; i++) {
            Vector3f right = point(surface, (double) i / cells);
            shape.paint(TOP).quad(left, right, behind(right), behind(left));
            shape.paint(CUT).quad(beneath(left), beneath(right), right, left);
            shape.paint(GRID).rod(left, right, 0.035).rod(behind(left), behind(right), 0.025);
            vertexRow(right);
            left = right;
        }
        shape.paint(TRUTH);
        for (int i = 0; i < TRUTH_STEPS; i++) {
            shape.rod(point(surface, (double) i / TRUTH_STEPS), point(surface, (i + 1.0) / TRUTH_STEPS), 0.05);
        }
        painter.draw(shape, pose);
        painter.label(caption, -plan.size() / 2, height + BOTTOM - 0.2, 0);
    }

    private void vertexRow(Vector3f front) {
        shape.paint(GRID).ball(front, Math.min(0.22, 0.22 * plan.spacing()), 5).rod(front, behind(front), 0.025);
    }

    private Vector3f point(WaterSurface surface, double share) {
        double x = (share - 0.5) * plan.size();
        return new Vector3f((float) x, surface.height(x, 0), 0);
    }

    private static Vector3f behind(Vector3f point) {
        return new Vector3f(point.x, point.y, -WIDTH);
    }

    private static Vector3f beneath(Vector3f point) {
        return new Vector3f(point.x, BOTTOM, 0);
    }
}
