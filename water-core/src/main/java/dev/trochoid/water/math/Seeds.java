package dev.trochoid.water.math;

/** Random numbers as a pure function of a seed and a key, so that no answer depends on the order of asking. */
public final class Seeds {
    private Seeds() {}

    /** A new seed, unrelated to that of any other seed or key. The mixer is SplitMix64's. */
    public static long mix(long seed, long key) {
        return scramble(scramble(seed) + key);
    }

    /** Uniform in {@code [0, 1)}. */
    public static double unit(long seed, long key) {
        return (mix(seed, key) >>> 11) * 0x1p-53;
    }

    private static long scramble(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
