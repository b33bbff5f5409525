package dev.trochoid.water.wave.kernel;

import java.util.stream.Stream;

/** One thread's workspace for ray casts. Each ray is marched through the slab that the waves can reach, all in step. */
public final class Rays {
    /** The number of slots. */
    public static final int SLOTS = 512;

    /** No ray goes farther inside the slab, in metres. */
    private static final double LONGEST_MARCH = 1e6;

    private static final double LEAST_STEP = 1e-4;
    private static final double LEAST_STEP_OF_HEIGHT = 0.01;

    private final Batch batch;
    private final March[] rays = Stream.generate(March::new).limit(SLOTS).toArray(March[]::new);
    private final March[] open = new March[SLOTS];

    /** Shares the batch with the thread's other queries. */
    public Rays(Batch batch) {
        this.batch = batch;
    }

    /** To aim before a run, and to read after it. */
    public March get(int slot) {
        return rays[slot];
    }

    /** Casts the first {@code count} rays. */
    public void run(int count, double maxDistance, double shortestWavelength) {
        WaveState state = batch.state();
        double reach = 1.001 * state.verticalReach() + 10 * LEAST_STEP;
        double slope = state.steepestSlope();
        double leastStep = Math.max(LEAST_STEP, LEAST_STEP_OF_HEIGHT * state.significantHeight());
        int left = 0;
        for (int slot = 0; slot < count; slot++) {
            rays[slot].expect(slope, leastStep);
            if (rays[slot].enter(-reach, reach, maxDistance, LONGEST_MARCH)) {
                open[left++] = rays[slot];
            }
        }
        while (left > 0) {
            for (int i = 0; i < left; i++) {
                March ray = open[i];
                batch.put(i, ray.x + ray.distance * ray.along.x, ray.z + ray.distance * ray.along.z);
            }
            batch.run(Batch.Question.HEIGHT, left, shortestWavelength, 0);
            int tried = left;
            left = 0;
            for (int i = 0; i < tried; i++) {
                March ray = open[i];
                if (ray.advance(ray.y + ray.distance * ray.along.y - batch.height(i))) {
                    open[left++] = ray;
                }
            }
        }
    }
}
