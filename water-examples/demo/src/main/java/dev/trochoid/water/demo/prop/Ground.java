package dev.trochoid.water.demo.prop;

import dev.trochoid.water.demo.world.Finish;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.demo.world.Substance;
import dev.trochoid.water.place.Seabed;
import java.util.function.DoubleBinaryOperator;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** Land and seabed from a function of x and z, in metres. */
public final class Ground {
    private static final Finish SAND = Finish.of(0.52, 0.43, 0.29);
    private static final int CELLS = 200;

    /** Cells at the rim are cosh of this, 27, times as wide as those in the middle. */
    private static final double SPREAD = 4;

    private Ground() {}

    /** A square that reaches some metres each way from a point, with its finest cells there. */
    public static Shape about(double centreX, double centreZ, double reach, DoubleBinaryOperator height) {
        Vector3f[][] points = new Vector3f[CELLS + 1][CELLS + 1];
        for (int i = 0; i <= CELLS; i++) {
            for (int j = 0; j <= CELLS; j++) {
                double x = centreX + reach * spread(i);
                double z = centreZ + reach * spread(j);
                points[i][j] = new Vector3f((float) x, (float) height.applyAsDouble(x, z), (float) z);
            }
        }
        return new Shape(Substance.GROUND).paint(SAND).sheet(points);
    }

    /** The same heights for the waves to feel, over a square of some metres a side about a point. */
    public static Seabed seabed(double centreX, double centreZ, double size, DoubleBinaryOperator height) {
        double spacing = size / CELLS;
        double cornerX = centreX - size / 2;
        double cornerZ = centreZ - size / 2;
        float[] heights = new float[(CELLS + 1) * (CELLS + 1)];
        for (int j = 0; j <= CELLS; j++) {
            for (int i = 0; i <= CELLS; i++) {
                heights[j * (CELLS + 1) + i] =
                        (float) height.applyAsDouble(cornerX + i * spacing, cornerZ + j * spacing);
            }
        }
        return Seabed.ofGrid(heights, CELLS + 1, CELLS + 1, spacing).withCorner(cornerX, cornerZ);
    }

    private static double spread(int index) {
        return Math.sinh(SPREAD * (2.0 * index / CELLS - 1)) / Math.sinh(SPREAD);
    }

    /** Smooth noise from about -1 to 1 whose largest features are some metres wide. */
    public static double hills(double x, double z, double size) {
        double sum = 0;
        for (int octave = 1; octave <= 4; octave *= 2) {
            sum += SimplexNoise.noise((float) (x * octave / size + 7 * octave), (float) (z * octave / size)) / octave;
        }
        return 0.7 * sum;
    }

    /** Rises smoothly from 0 to 1 as a value goes from one end to the other. */
    public static double ramp(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }
}
