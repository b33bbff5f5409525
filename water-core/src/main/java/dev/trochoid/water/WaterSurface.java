package dev.trochoid.water;

import dev.trochoid.water.wave.WaveInstant;
import java.util.Objects;

/**
 * A {@link Water} at one instant; keep one for each clock. It starts at time 0.
 *
 * <p>Between two calls of {@link #update} or {@link #set}, any number of threads may query it.
 */
public final class WaterSurface extends WaterProbe {
    /** At time 0. */
    public WaterSurface(Water water) {
        super(new Moment(Objects.requireNonNull(water, "water")), 0);
    }

    /** Swaps the description and keeps the time. To change waves without a jump, see {@link Water#withBlend}. */
    public void set(Water water) {
        Water old = moment.water;
        boolean sameBed = Objects.requireNonNull(water, "water").level() == old.level()
                && Objects.equals(water.seabed(), old.seabed());
        moment.waves.set(water.timeline(), sameBed ? moment.waves.shore() : water.shore());
        moment.water = water;
    }

    /** Moves to an absolute time within ±10¹⁰ s. It may skip, repeat or go back: answers depend on the time alone. */
    public void update(double seconds) {
        moment.waves.update(Water.checkTime("seconds", seconds));
    }

    /** A live, read-only view of the waves, for drawing them. */
    public WaveInstant waves() {
        return moment.waves;
    }
}
