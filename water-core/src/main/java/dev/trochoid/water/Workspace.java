package dev.trochoid.water;

import dev.trochoid.water.math.Dispersion;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.wave.blend.Timeline;
import dev.trochoid.water.wave.kernel.Batch;
import dev.trochoid.water.wave.kernel.Rays;
import dev.trochoid.water.wave.kernel.WaveState;

/** One thread's room for queries, about half a megabyte. The surfaces of one {@link Waters} share it. */
record Workspace(Batch batch, Rays rays, Flow flow) {
    /** No workspace holds a path back to the thread-local, so a dropped one can be collected. */
    static ThreadLocal<Workspace> forEachThread() {
        return ThreadLocal.withInitial(() -> {
            Batch batch = new Batch(new WaveState(Timeline.of(Waves.of(), Dispersion.GRAVITY), null));
            return new Workspace(batch, new Rays(batch), new Flow());
        });
    }
}
