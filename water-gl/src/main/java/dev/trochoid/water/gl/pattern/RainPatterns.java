package dev.trochoid.water.gl.pattern;

import dev.trochoid.water.math.Seeds;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Paints the pictures whose channels {@code RainTexture} describes. */
public final class RainPatterns {
    /** Texels by which a drop's number reaches past its rim, so that filtering never mixes two numbers inside it. */
    private static final double MARGIN = 1.5;

    private static final int TRACKS = 22;

    private RainPatterns() {}

    private record Disc(double x, double y, double radius) {
        boolean touches(Disc other, int side) {
            double dx = Math.min(Math.abs(x - other.x), side - Math.abs(x - other.x));
            double dy = Math.min(Math.abs(y - other.y), side - Math.abs(y - other.y));
            double clear = radius + other.radius + 2 * MARGIN;
            return dx * dx + dy * dy < clear * clear;
        }
    }

    public static ByteBuffer beads(int side) {
        return paint(scatter(side, 1100, 0.018 * side, 0.0065 * side, 31), side, false);
    }

    public static ByteBuffer rings(int side) {
        return paint(scatter(side, 1500, 0.09 * side, 0.062 * side, 32), side, true);
    }

    /** Throws discs at the tile, the largest first, and keeps those that land clear of the rest. */
    private static List<Disc> scatter(int side, int tries, double largest, double smallest, long seed) {
        List<Disc> discs = new ArrayList<>();
        for (int i = 0; i < tries; i++) {
            double left = 1 - (double) i / tries;
            Disc disc = new Disc(
                    side * Seeds.unit(seed, 2L * i),
                    side * Seeds.unit(seed, 2L * i + 1),
                    smallest + (largest - smallest) * left * left * left);
            if (discs.stream().noneMatch(other -> other.touches(disc, side))) {
                discs.add(disc);
            }
        }
        return discs;
    }

    private static ByteBuffer paint(List<Disc> discs, int side, boolean unitDirections) {
        float[][] channels = blank(side);
        for (int i = 0; i < discs.size(); i++) {
            Disc disc = discs.get(i);
            double reach = disc.radius + MARGIN;
            for (int y = (int) Math.ceil(disc.y - reach); y <= disc.y + reach; y++) {
                for (int x = (int) Math.ceil(disc.x - reach); x <= disc.x + reach; x++) {
                    double distance = Math.sqrt((x - disc.x) * (x - disc.x) + (y - disc.y) * (y - disc.y));
                    if (distance <= reach) {
                        int at = Math.floorMod(y, side) * side + Math.floorMod(x, side);
                        double unit = unitDirections ? Math.max(distance, 1) : disc.radius;
                        channels[0][at] = signed((x - disc.x) / unit);
                        channels[1][at] = signed((y - disc.y) / unit);
                        channels[2][at] = number(i);
                        channels[3][at] = (float) (1 - distance / disc.radius);
                    }
                }
            }
        }
        return Patterns.interleave(channels);
    }

    public static ByteBuffer drips(int side) {
        float[][] channels = blank(side);
        float[] wander = TileNoise.fractal(side, 8, 4, 0.6f, 33);
        float[] stains = TileNoise.fractal(side, 4, 5, 0.7f, 34);
        double pitch = (double) side / TRACKS;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int track = (int) (x / pitch);
                int column = (int) (track * pitch);
                double swerve = 0.3 * wander[y * side + column] + 0.3 * (Seeds.unit(35, track) - 0.5);
                double halfWidth = pitch * (0.16 + 0.09 * Seeds.unit(36, track) + 0.07 * wander[column * side + y]);
                double room = pitch / 2 - halfWidth - MARGIN;
                double offset =
                        (x - (track + 0.5) * pitch - Math.max(-room, Math.min(room, pitch * swerve))) / halfWidth;
                int at = y * side + x;
                channels[0][at] = signed(Math.abs(offset) < 1.5 ? offset : 0);
                // A small loop through the noise draws it out downward, and still tiles.
                double turn = 2 * Math.PI * y / side;
                channels[1][at] = TileNoise.sample(stains, side, x, (float) (0.03 * side * StrictMath.sin(turn)))
                        + 0.25f * stains[at];
                channels[2][at] = number(track);
                channels[3][at] = (float) (1 - Math.abs(offset));
            }
        }
        TileNoise.equalise(channels[1]);
        return Patterns.interleave(channels);
    }

    public static ByteBuffer ground(int side) {
        float[] ripples = TileNoise.fractal(side, 16, 2, 0.35f, 39);
        float[][] slopes = new float[2][side * side];
        float gain = side / 64f;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                float here = ripples[y * side + x];
                slopes[0][y * side + x] = signed(2 * gain * (TileNoise.sample(ripples, side, x + 1, y) - here));
                slopes[1][y * side + x] = signed(2 * gain * (TileNoise.sample(ripples, side, x, y + 1) - here));
            }
        }
        return Patterns.interleave(
                TileNoise.equalise(TileNoise.fractal(side, 8, 5, 0.55f, 37)),
                TileNoise.equalise(TileNoise.fractal(side, 64, 3, 0.9f, 38)),
                slopes[0],
                slopes[1]);
    }

    private static float[][] blank(int side) {
        float[][] channels = new float[4][side * side];
        Arrays.fill(channels[0], 0.5f);
        Arrays.fill(channels[1], 0.5f);
        return channels;
    }

    /** Steps of the golden ratio spread any run of numbers evenly. */
    private static float number(int index) {
        return (float) ((0.3 + 0.6180339887 * index) % 1);
    }

    private static float signed(double value) {
        return (float) (0.5 + 0.5 * value);
    }
}
