package dev.trochoid.water;

import dev.trochoid.water.wave.kernel.WaveState;

/** What a surface shares with its probes: the water at one instant, and a workspace for each thread. */
final class Moment {
    final WaveState waves;
    Water water;

    ThreadLocal<Workspace> workspaces = Workspace.forEachThread();

    Moment(Water water) {
        this.water = water;
        this.waves = new WaveState(water.timeline(), water.shore());
    }

    Workspace workspace() {
        Workspace workspace = workspaces.get();
        workspace.batch().bind(waves);
        return workspace;
    }
}
