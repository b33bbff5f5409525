package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Seeds;
import java.util.Arrays;

/** Noise images that tile, as row-major floats. Sides are powers of two. */
final class TileNoise {
    private static final int HISTOGRAM_BINS = 4096;

    private TileNoise() {}

    /** Gradient noise within about ±1, from {@code cells} a side upward, each octave {@code gain} times the last. */
    static float[] fractal(int side, int cells, int octaves, float gain, long seed) {
        float[] image = new float[side * side];
        float weight = 1;
        for (int octave = 0; octave < octaves; octave++) {
            addGradientNoise(image, side, cells << octave, weight, Seeds.mix(seed, octave));
            weight *= gain;
        }
        return image;
    }

    private static void addGradientNoise(float[] image, int side, int cells, float weight, long seed) {
        float[] gradients = new float[2 * cells * cells];
        for (int i = 0; i < gradients.length; i++) {
            gradients[i] = (float) (2 * Seeds.unit(seed, i) - 1) * weight;
        }
        float step = (float) cells / side;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                float sum = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int column = (int) (x * step) + (corner & 1);
                    int row = (int) (y * step) + (corner >> 1);
                    float dx = x * step - column;
                    float dy = y * step - row;
                    int at = 2 * ((row & (cells - 1)) * cells + (column & (cells - 1)));
                    sum += falloff(dx) * falloff(dy) * (gradients[at] * dx + gradients[at + 1] * dy);
                }
                image[y * side + x] += sum;
            }
        }
    }

    private static float falloff(float offset) {
        return 1 - offset * offset * (3 - 2 * Math.abs(offset));
    }

    /** Worley's noise in 2 or 3 dimensions, about one random point a cell. */
    static final class Cells {
        /** The squared distance to the nearest point, in cells and at most 1. */
        final float[] nearest;

        private final float[] second;
        private final int side;
        private final float cell;

        Cells(int side, int dimensions, int cells, long seed) {
            boolean solid = dimensions == 3;
            this.side = side;
            cell = (float) side / cells;
            nearest = new float[side * side * (solid ? side : 1)];
            Arrays.fill(nearest, 1);
            second = nearest.clone();
            for (int i = 0; i < cells * cells * (solid ? cells : 1); i++) {
                int row = i / cells % cells;
                int layer = i / (cells * cells);
                float x = (i % cells + (float) Seeds.unit(seed, 3L * i)) * cell;
                float y = (row + (float) Seeds.unit(seed, 3L * i + 1)) * cell;
                float z = solid ? (layer + (float) Seeds.unit(seed, 3L * i + 2)) * cell : 0;
                float reach = solid ? cell : 0;
                for (int k = (int) Math.ceil(z - reach); k <= z + reach; k++) {
                    lowerAround((k & (side - 1)) * side * side, x, y, k - z);
                }
            }
        }

        private void lowerAround(int start, float x, float y, float dz) {
            float scale = 1 / (cell * cell);
            for (int j = (int) Math.ceil(y - cell); j <= y + cell; j++) {
                int row = start + (j & (side - 1)) * side;
                for (int i = (int) Math.ceil(x - cell); i <= x + cell; i++) {
                    float squared = ((i - x) * (i - x) + (j - y) * (j - y) + dz * dz) * scale;
                    int at = row + (i & (side - 1));
                    second[at] = Math.min(second[at], Math.max(nearest[at], squared));
                    nearest[at] = Math.min(nearest[at], squared);
                }
            }
        }

        /** 0 in round holes about the points, rising to about 1 on the walls between them and most where walls meet. */
        float[] walls() {
            float[] walls = new float[nearest.length];
            for (int i = 0; i < walls.length; i++) {
                walls[i] = nearest[i] / (second[i] + 0.06f);
            }
            return walls;
        }
    }

    /** A flat image, read between its texels. */
    static float sample(float[] image, int side, float x, float y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        float sum = 0;
        for (int j = row; j <= row + 1; j++) {
            for (int i = column; i <= column + 1; i++) {
                sum += (1 - Math.abs(x - i))
                        * (1 - Math.abs(y - j))
                        * image[(j & (side - 1)) * side + (i & (side - 1))];
            }
        }
        return sum;
    }

    /** Replaces each value by the share of the image below it, so that a threshold of 1 - c covers exactly c. */
    static float[] equalise(float[] image) {
        float min = Float.MAX_VALUE;
        float max = -Float.MAX_VALUE;
        for (float value : image) {
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        float scale = (HISTOGRAM_BINS - 1) / (max - min);
        int[] upTo = new int[HISTOGRAM_BINS];
        for (float value : image) {
            upTo[(int) ((value - min) * scale)]++;
        }
        for (int bin = 1; bin < HISTOGRAM_BINS; bin++) {
            upTo[bin] += upTo[bin - 1];
        }
        for (int i = 0; i < image.length; i++) {
            image[i] = (float) upTo[(int) ((image[i] - min) * scale)] / image.length;
        }
        return image;
    }
}
