package dev.trochoid.water.demo.prop;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Actor;
import dev.trochoid.water.demo.world.Painter;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3f;

/** A moored buoy, placed by queries alone: it circles with the water and leans with the slope across its hull. */
public final class Buoy implements Actor {
    private final BuoyModel model;
    private final double mooringX;
    private final double mooringZ;

    private final Vector3f sway = new Vector3f();
    private final double[] xs = new double[4];
    private final double[] zs = new double[4];
    private final float[] heights = new float[4];
    private final Quaterniond lean = new Quaterniond();
    private final Matrix4d pose = new Matrix4d();

    /** A buoy that rests at a world point, in metres. */
    public Buoy(BuoyModel model, double mooringX, double mooringZ) {
        this.model = model;
        this.mooringX = mooringX;
        this.mooringZ = mooringZ;
    }

    @Override
    public void draw(WaterSurface surface, Painter painter) {
        surface.displacement(mooringX, mooringZ, sway);
        double x = mooringX + sway.x;
        double z = mooringZ + sway.z;
        double reach = model.radius();
        for (int i = 0; i < 4; i++) {
            double side = i % 2 == 0 ? -reach : reach;
            xs[i] = i < 2 ? x + side : x;
            zs[i] = i < 2 ? z : z + side;
        }
        surface.heights(xs, zs, 0, 4, heights);
        double y = (heights[0] + heights[1] + heights[2] + heights[3]) / 4.0;
        lean.rotationTo(0, 1, 0, heights[0] - heights[1], 2 * reach / model.compliance(), heights[2] - heights[3]);
        // Any angle will do, so long as neighbours differ.
        double heading = mooringX + 2 * mooringZ;
        painter.draw(model.shape(), pose.translation(x, y, z).rotate(lean).rotateY(heading));
    }
}
