package dev.trochoid.water.gl.pattern;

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
        int span = side / cells;
        for (int y = 0; y < side; y++) {
            int below = 2 * cells * (y / span);
            int above = (below + 2 * cells) % gradients.length;
            float dy = (y % span) * step;
            float fall = falloff(dy);
            float slope = 0;
            float level = 0;
            // Along a row, the two lattice points of a column act as one, with a slope and a level.
            for (int column = 0; column <= cells; column++) {
                int at = 2 * (column & (cells - 1));
                float nextSlope = fall * gradients[below + at] + (1 - fall) * gradients[above + at];
                float nextLevel =
                        fall * gradients[below + at + 1] * dy + (1 - fall) * gradients[above + at + 1] * (dy - 1);
                for (int i = 0; column > 0 && i < span; i++) {
                    float dx = i * step;
                    float right = nextSlope * (dx - 1) + nextLevel;
                    image[y * side + (column - 1) * span + i] += right + falloff(dx) * (slope * dx + level - right);
                }
                slope = nextSlope;
                level = nextLevel;
            }
        }
    }

    private static float falloff(float offset) {
        return 1 - offset * offset * (3 - 2 * offset);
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
            for (int j = -floor(cell - y); j <= y + cell; j++) {
                int row = start + (j & (side - 1)) * side;
                float aside = (j - y) * (j - y) + dz * dz;
                float reach = (float) Math.sqrt(cell * cell - aside);
                for (int i = -floor(reach - x); i <= x + reach; i++) {
                    float squared = ((i - x) * (i - x) + aside) * scale;
                    int at = row + (i & (side - 1));
                    if (squared < nearest[at]) {
                        second[at] = nearest[at];
                        nearest[at] = squared;
                    } else if (squared < second[at]) {
                        second[at] = squared;
                    }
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
        int column = floor(x);
        int row = floor(y);
        int left = column & (side - 1);
        int right = (column + 1) & (side - 1);
        int below = (row & (side - 1)) * side;
        int above = ((row + 1) & (side - 1)) * side;
        float low = image[below + left] + (x - column) * (image[below + right] - image[below + left]);
        float high = image[above + left] + (x - column) * (image[above + right] - image[above + left]);
        return low + (y - row) * (high - low);
    }

    // These loops run once, mostly before the optimising compiler is ready, and until then Math's methods are calls.
    private static int floor(float value) {
        int cut = (int) value;
        return cut > value ? cut - 1 : cut;
    }

    /** Replaces each value by the share of the image below it, so that a threshold of 1 - c covers exactly c. */
    static float[] equalise(float[] image) {
        float min = Float.MAX_VALUE;
        float max = -Float.MAX_VALUE;
        for (float value : image) {
            min = value < min ? value : min;
            max = value > max ? value : max;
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
