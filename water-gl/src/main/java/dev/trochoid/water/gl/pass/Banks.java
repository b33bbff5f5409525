package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Mesh;
import dev.trochoid.water.gl.program.WaterProgram;
import dev.trochoid.water.place.Outline;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a water's outline into the wakes' sources as walls. Each ring is a fan of triangles that add or take away by
 * the way that they turn, which fills any polygon.
 */
final class Banks implements State {
    /** A fan draws over itself many times, so a longer ring is thinned to this. */
    private static final int MOST_CORNERS = 256;

    private static final int CIRCLE_CORNERS = 64;

    private final Device device;
    private final Instances instances = new Instances();
    private @Nullable Outline held;
    private @Nullable Mesh mesh;
    private int corners;
    private double originX;
    private double originZ;

    Banks(Device device) {
        this.device = device;
    }

    /** Returns whether all that it has not marked is land. It blends as the sources before it did. */
    @SuppressWarnings("ReferenceEquality") // Comparing outlines is slow, and a water keeps its own.
    boolean draw(Outline outline, WakeWindow window, double driftX, double driftZ) {
        if (!outline.hasShore()) {
            return false;
        }
        if (mesh == null || outline != held) {
            close();
            mesh = upload(outline);
            held = outline;
        }
        device.use(WaterProgram.WAKE_SOURCE).set("waterWindow", window.size, window.cell, window.step);
        instances.next().put(originX - driftX - window.x(), -1, originZ - driftZ - window.z(), 0);
        // One copy stands for all four.
        instances.put(0, 0, 0, 1).put(0, 0, 0, 1).put(1, 0, 4, 0).draw(mesh, corners);
        return !outline.isEndless();
    }

    private Mesh upload(Outline outline) {
        List<double[]> rings = outline.rings().stream().map(Banks::corners).toList();
        originX = rings.get(0)[0];
        originZ = rings.get(0)[1];
        corners = rings.stream().mapToInt(ring -> 3 * (ring.length / 2 - 2)).sum();
        FloatBuffer vertices = FloatBuffer.allocate(7 * corners);
        for (int r = 0; r < rings.size(); r++) {
            double[] ring = rings.get(r);
            double whole = IntStream.range(2, ring.length / 2)
                    .mapToDouble(i -> turn(ring, i))
                    .sum();
            double land = r == 0 && !outline.isEndless() ? -whole : whole;
            for (int i = 2; i < ring.length / 2; i++) {
                for (int corner : new int[] {0, i - 1, i}) {
                    vertices.put((float) (ring[2 * corner] - originX)).put(0);
                    vertices.put((float) (ring[2 * corner + 1] - originZ)).put(-1);
                    vertices.put(0).put(land * turn(ring, i) > 0 ? -1 : 1).put(0);
                }
            }
        }
        return Instances.mesh(device, vertices.array(), new int[] {4, 3}, 4, 4, 4, 4);
    }

    private static double[] corners(double[] ring) {
        boolean circle = ring.length == 3;
        int count = circle ? CIRCLE_CORNERS : Math.min(MOST_CORNERS, ring.length / 2);
        double[] corners = new double[2 * count];
        for (int i = 0; i < count; i++) {
            int source = 2 * (i * (ring.length / 2) / count);
            double angle = 2 * Math.PI * i / count;
            corners[2 * i] = circle ? ring[0] + ring[2] * Math.cos(angle) : ring[source];
            corners[2 * i + 1] = circle ? ring[1] + ring[2] * Math.sin(angle) : ring[source + 1];
        }
        return corners;
    }

    /** Twice the signed area of the fan's triangle that ends at a corner. */
    private static double turn(double[] ring, int corner) {
        int at = 2 * corner;
        return (ring[at - 2] - ring[0]) * (ring[at + 1] - ring[1]) - (ring[at - 1] - ring[1]) * (ring[at] - ring[0]);
    }

    @Override
    public void close() {
        if (mesh != null) {
            mesh.close();
            mesh = null;
        }
    }
}
