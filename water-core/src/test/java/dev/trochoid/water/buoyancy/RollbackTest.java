package dev.trochoid.water.buoyancy;

import static dev.trochoid.water.buoyancy.Tank.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RollbackTest {
    /** Pins the bits across JVMs and machines. It changes only when the arithmetic is changed on purpose. */
    private static final int FINGERPRINT = 1243936125;

    private final WaterSurface sea = new WaterSurface(Water.of(Waves.of(
            GerstnerWave.ofLength(30).withSteepness(0.2),
            SineWave.ofLength(7).withAmplitude(0.1).towardDegrees(50))));
    private final Buoyancy buoyancy = new Buoyancy();
    private final FloatingBody[] fleet = fleet();

    /** More soundings than one query takes. */
    private static FloatingBody[] fleet() {
        Hull[] hulls = {Hull.box(1, 1, 1), Hull.sphere(0.3), Hull.capsule(0.3, 3), wedge(6, 1)};
        FloatingBody[] fleet = new FloatingBody[80];
        for (int i = 0; i < fleet.length; i++) {
            fleet[i] = body(hulls[i % 4], 0.4, 0);
            fleet[i].setPose(new Vector3d(1e6 + 3 * i, i % 5 - 2, -i), new Quaterniond(i, 1, 2, 3));
        }
        return fleet;
    }

    private void play(int from, int to, boolean batched) {
        for (int tick = from; tick < to; tick++) {
            double dt = tick % 7 == 3 ? 0.12 : 0.03;
            sea.update(0.04 * tick);
            if (batched) {
                buoyancy.step(sea, fleet, 0, fleet.length, dt);
            }
            for (FloatingBody body : fleet) {
                if (!batched) {
                    body.step(sea, dt);
                }
                body.addTorque(new Vector3d(0, tick, 0));
            }
        }
    }

    private double[] save() {
        double[] state = new double[fleet.length * FloatingBody.STATE_SIZE];
        for (int i = 0; i < fleet.length; i++) {
            fleet[i].saveState(i * FloatingBody.STATE_SIZE, state);
        }
        return state;
    }

    @Test
    void aReplayHasTheSameBitsAloneOrInABatch() {
        play(0, 10, true);
        double[] saved = save();
        play(10, 30, true);
        double[] end = save();
        Vector3d position = new Vector3d(fleet[3].position());
        for (int i = 0; i < fleet.length; i++) {
            fleet[i] = body(fleet[i].hull(), 0.4, 0);
            fleet[i].restoreState(i * FloatingBody.STATE_SIZE, saved);
        }
        play(10, 30, false);
        assertArrayEquals(end, save());
        assertEquals(position, fleet[3].position());
        assertEquals(FINGERPRINT, Arrays.hashCode(end));
    }

    @Test
    void stepsAndForcesAllocateNothing() {
        WaterForces[] forces = Stream.generate(WaterForces::new).limit(80).toArray(WaterForces[]::new);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int ticksThatAllocated = 0;
        for (int tick = 0; tick < 40; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            buoyancy.step(sea, fleet, 0, fleet.length, 0.02);
            buoyancy.compute(sea, fleet, 0, fleet.length, 0.02, forces);
            fleet[0].step(sea, 0.02);
            ticksThatAllocated += tick > 0 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        // The JVM itself makes a class's strings when it first compiles it.
        assertTrue(ticksThatAllocated <= 10, ticksThatAllocated + " ticks allocated");
    }
}
