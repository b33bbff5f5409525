package dev.trochoid.water;

import dev.trochoid.water.wave.kernel.Batch;
import dev.trochoid.water.wave.kernel.Rays;
import dev.trochoid.water.wave.kernel.WaveState;

/** What a surface shares with its probes: the water at one instant, and a workspace for each thread. */
final class Moment {
    final WaveState waves;
    Water water;

    private final ThreadLocal<Workspace> workspaces;

    /** It holds no path back to the thread-local, so a dropped surface can be collected. */
    record Workspace(Batch batch, Rays rays, Flow flow, RiverRay riverRay) {
        static Workspace of(WaveState waves) {
            Batch batch = new Batch(waves);
            return new Workspace(batch, new Rays(waves, batch), new Flow(waves), new RiverRay(waves));
        }
    }

    Moment(Water water) {
        WaveState state = new WaveState(water.timeline(), water.shore());
        this.water = water;
        this.waves = state;
        this.workspaces = ThreadLocal.withInitial(() -> Workspace.of(state));
    }

    Batch batch() {
        return workspaces.get().batch();
    }

    Flow flow() {
        return workspaces.get().flow();
    }

    RiverRay riverRay() {
        return workspaces.get().riverRay();
    }

    Rays rays() {
        return workspaces.get().rays();
    }
}
