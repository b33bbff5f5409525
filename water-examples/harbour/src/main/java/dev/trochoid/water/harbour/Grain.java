package dev.trochoid.water.harbour;

import java.nio.ByteBuffer;
import org.joml.SimplexNoise;

/** The one texture of every model: pale, repeating speckle with faint ripples, to multiply its colour by. */
public final class Grain {
    /** Texels a side. */
    public static final int SIDE = 256;

    static final float METRES = 5;

    private Grain() {}

    /** Display-encoded RGBA8. */
    public static ByteBuffer texels() {
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * SIDE * SIDE);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double ripple = Math.sin(2 * Math.PI * (15 * y + 3 * x) / SIDE + 3 * noise(x, y, 0.5));
                byte grey = (byte) (232 + 6 * ripple + 7 * noise(x, y, 1.3) + 9 * noise(x, y, 16));
                texels.put(grey).put(grey).put(grey).put((byte) 255);
            }
        }
        return texels.flip();
    }

    /** Noise on a torus, which has no seam. */
    private static float noise(int x, int y, double radius) {
        double u = 2 * Math.PI * x / SIDE;
        double v = 2 * Math.PI * y / SIDE;
        return SimplexNoise.noise(
                (float) (radius * Math.cos(u)), (float) (radius * Math.sin(u)), (float) (radius * Math.cos(v)), (float)
                        (radius * Math.sin(v)));
    }
}
