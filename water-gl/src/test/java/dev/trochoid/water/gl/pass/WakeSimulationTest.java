package dev.trochoid.water.gl.pass;

import static dev.trochoid.water.gl.pass.RippleTank.FOAM;
import static dev.trochoid.water.gl.pass.RippleTank.HEIGHT;
import static dev.trochoid.water.gl.pass.RippleTank.SLOPES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.place.Outline;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WakeSimulationTest {
    private static final Water STILL = Water.of(Waves.of());
    private static final Hull BOAT = Hull.capsule(0.8, 4.4);
    private static final Quaterniond ALONG_X = new Quaterniond().rotateZ(Math.PI / 2);
    private static final DoubleConsumer NOTHING = seconds -> {};

    private final HeadlessContext context = HeadlessContext.open();
    private final Device device = Device.open();
    private final List<RippleTank> tanks = new ArrayList<>();

    WakeSimulationTest() {
        device.begin();
    }

    private RippleTank tank(Water water, double size) {
        return tank(water, 128, size);
    }

    private RippleTank tank(Water water, int side, double size) {
        tanks.add(new RippleTank(device, water, side, size));
        return tanks.get(tanks.size() - 1);
    }

    /** A model boat, whose wake is steady in fewer steps than a real one's. The window follows it. */
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.4, 0.5})
    void aSteadyWakeHasKelvinsAngleAndWavelength(double froude) {
        double speed = froude * Math.sqrt(9.81);
        double wavelength = 2 * Math.PI * froude * froude;
        double arrival = Math.ceil(15 / speed);
        RippleTank tank = tank(STILL, 256, 12);
        Track boat = tank.record.add(Hull.capsule(0.13, 0.74), false);
        tank.run(arrival, 4, seconds -> {
            boat.place(new Vector3d(speed * (seconds - arrival), 0.05, 0), ALONG_X);
            tank.record.focusX = speed * (seconds - arrival) - 3.5;
        });
        double slope = IntStream.rangeClosed(0, 32)
                .mapToDouble(i -> edgeOfWake(tank, 3 + i / 8.0, wavelength) / (3 + i / 8.0))
                .average()
                .orElseThrow();
        assertEquals(19.5, Math.toDegrees(Math.atan(slope)), 3, "from amidships, over three to seven lengths astern");
        // Waves as long as the hull cancel astern.
        if (Math.abs(wavelength - 1) > 0.1) {
            assertEquals(wavelength, wavelengthAstern(tank), 0.06 * wavelength);
        }
    }

    private static double wavelengthAstern(RippleTank tank) {
        List<Double> rises = new ArrayList<>();
        for (double x = -2.5; x > -8; x -= tank.window.cell) {
            if (tank.at(HEIGHT, x, 0) < 0 && tank.at(HEIGHT, x - tank.window.cell, 0) >= 0) {
                rises.add(x);
            }
        }
        return (rises.get(0) - rises.get(2)) / 2;
    }

    /** Across the edge the slopes follow Airy's function, whose square on the edge itself is 0.44 of its peak. */
    private static double edgeOfWake(RippleTank tank, double astern, double wavelength) {
        double cell = tank.window.cell;
        double[] energies = new double[(int) (4.5 / cell)];
        for (int i = 0; i < 2 * energies.length; i++) {
            int row = i / 2;
            double reach = 0.4 * wavelength;
            energies[row] +=
                    tank.squares(SLOPES + i % 2, -astern - reach, -astern + reach, row * cell, (row + 1) * cell);
        }
        double peak = Arrays.stream(energies).max().orElseThrow();
        int edge = energies.length - 1;
        while (energies[edge] < 0.44 * peak) {
            edge--;
        }
        return edge * cell;
    }

    @Test
    void theFrameRateDoesNotMatterNorDoesAReplay() {
        double[][] totals = new double[3][];
        for (int run = 0; run < 3; run++) {
            RippleTank tank = tank(STILL, 64);
            Track boat = tank.record.add(BOAT, false);
            DoubleConsumer circle = seconds -> {
                Quaterniond turn = new Quaterniond().rotateY(0.5 * seconds);
                boat.place(turn.transform(new Vector3d(0, 0.3, 10)), turn.mul(ALONG_X));
            };
            for (int tick = 0; run == 2 && tick <= 3 * 60; tick++) {
                tank.record.setCatchUp(4);
                tank.surface.update(tick / 60.0);
                circle.accept(tick / 60.0);
                tank.record.record();
            }
            tank.run(run == 2 ? 0 : 3, run == 0 ? 20 : 144, circle);
            totals[run] = new double[] {tank.squares(HEIGHT, -30, 30, -30, 30), tank.squares(FOAM, -30, 30, -30, 30)};
        }
        for (int i = 0; i < 4; i++) {
            assertTrue(totals[0][i % 2] > 0.1);
            assertEquals(totals[0][i % 2], totals[1 + i / 2][i % 2], 0.02 * totals[0][i % 2]);
        }
    }

    @Test
    void aWallReflectsAndTheWindowsEdgeDoesNot() {
        RippleTank open = splashed(tank(STILL, 32));
        RippleTank walled = splashed(tank(STILL, 32));
        walled.record.add(Hull.box(3, 4, 40), true).place(new Vector3d(3.5, 0, 0), new Quaterniond());
        double first = open.run(1, 4, NOTHING).squares(HEIGHT, -15, 15, -15, 15);
        open.run(6, 4, NOTHING);
        walled.run(7, 4, NOTHING);
        assertEquals(0, walled.squares(HEIGHT, 5, 15, -15, 15), 0.02 * open.squares(HEIGHT, 5, 15, -15, 15));
        assertTrue(walled.squares(HEIGHT, -15, 2, -15, 15) > 0.9 * open.squares(HEIGHT, -15, 15, -15, 15));
        assertEquals(0, open.run(25, 4, NOTHING).squares(HEIGHT, -15, 15, -15, 15), 0.03 * first);
    }

    @Test
    void thePoolsSidesKeepTheWavesIn() {
        Outline pool = Outline.polygon(-4, -4, -4, 4, 0, 2, 4, 4, 4, -4).withHole(Outline.circle(2, -2, 1));
        RippleTank tank = splashed(tank(STILL.withOutline(pool), 32));
        double first = tank.run(2, 4, NOTHING).squares(HEIGHT, -15, 15, -15, 15);
        double inside = tank.run(4, 4, NOTHING).squares(HEIGHT, -4.25, 4.25, -4.25, 4.25);
        assertTrue(inside > 0.3 * first, inside + " of " + first);
        assertEquals(inside, tank.squares(HEIGHT, -15, 15, -15, 15), 1e-3 * inside);
        assertEquals(0, tank.squares(HEIGHT, -0.5, 0.5, 3, 4) + tank.squares(HEIGHT, 1.6, 2.4, -2.4, -1.6));
    }

    private static RippleTank splashed(RippleTank tank) {
        tank.record.splash(0, 0, 0.8, 0.15, true);
        return tank;
    }

    @Test
    void whatRidesTheWavesOrLiesStillMakesNoWake() {
        RippleTank tank = tank(Water.of(GerstnerWave.ofLength(80).withSteepness(0.1)), 64);
        Track buoy = tank.record.add(Hull.sphere(0.8), false);
        Vector3f sway = new Vector3f();
        tank.run(6, 10, seconds -> buoy.place(new Vector3d(tank.surface.displacement(0, 0, sway)), new Quaterniond()));
        assertEquals(0, tank.squares(FOAM, -9, 9, -9, 9), 1e-3);
        assertEquals(0, tank.squares(HEIGHT, -4, 4, -4, 4), 2e-3);
    }

    @Test
    void foamDriftsWithTheCurrentFarFromTheOriginAndLateInTime() {
        RippleTank tank = tank(STILL.withCurrent(Current.uniform(2, 90)), 32);
        tank.surface.update(30 * 86_400);
        tank.record.focusX = 1e7;
        tank.record.splash(1e7, -3, 0.6, 0.3, true);
        tank.run(3, 10, NOTHING);
        assertTrue(tank.at(FOAM, 1e7, 3) > 0.1);
        assertEquals(0, tank.at(FOAM, 1e7, -3), 1e-3);
    }

    @Test
    void aJumpOfTheClockOrTheCameraOrAHullLeavesNoTrace() {
        RippleTank tank = splashed(tank(STILL, 32)).run(1, 4, NOTHING);
        tank.record.focusX = 320;
        assertEquals(0, tank.run(0.25, 4, NOTHING).squares(HEIGHT, 305, 335, -15, 15));
        tank.record.focusX = 0;
        for (double seconds : new double[] {500, 20}) {
            assertTrue(splashed(tank).run(1, 4, NOTHING).squares(HEIGHT, -15, 15, -15, 15) > 0);
            tank.surface.update(seconds);
            assertEquals(0, tank.run(0.25, 4, NOTHING).squares(HEIGHT, -15, 15, -15, 15));
        }
        Track boat = tank.record.add(BOAT, false);
        tank.run(1, 60, seconds -> boat.place(new Vector3d(seconds < 20.7 ? -9 : 9, 0.3, 0), ALONG_X));
        assertEquals(0, tank.squares(FOAM, -5, 5, -5, 5));
    }

    @AfterEach
    void closeTanks() {
        tanks.forEach(RippleTank::close);
        tanks.clear();
    }

    @AfterAll
    void close() {
        device.end();
        device.close();
        context.close();
    }
}
