package dev.trochoid.water.gl.light;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.WakeMaker;
import dev.trochoid.water.gl.Wakes;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.parts.Shots;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.place.River;
import dev.trochoid.water.place.RiverPoint;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.function.Executable;

/** Wakes as a host meets them, seen from straight above. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WakesTest {
    private static final Hull BOAT = Hull.box(4, 1, 1.6);

    private final Studio studio = new Studio();
    private final Vector3d position = new Vector3d();
    private final Quaterniond upright = new Quaterniond();
    private final WaterSurface surface = Shots.surface(Waves.of(), 0);
    private WaterHandle handle;
    private Wakes wakes;

    @BeforeEach
    void addWater() {
        studio.renderer.setQuality(Quality.LOW);
        surface.set(Water.of(Waves.of()));
        surface.update(0);
        handle = studio.renderer.add(surface, WaterMaterial.ocean());
        wakes = handle.wakes().setSize(64).setCatchUp(2);
    }

    private static WaterView above(double x) {
        return Studio.view(Studio.evenSky(1), 20, 0, 90, 60).setOrigin(x, 20, 0);
    }

    /** To x = 6 in two seconds, unseen. */
    private WakeMaker sail() {
        WakeMaker boat = wakes.addHull(BOAT).setChurn(1);
        for (int tick = 0; tick <= 40; tick++) {
            surface.update(tick / 20.0);
            boat.setPose(position.set(6 * (surface.time() - 1), 0.2, 0), upright);
            wakes.record();
        }
        return boat;
    }

    @Test
    void eachViewShowsTheWakeAsIfAloneAndNoQueryFeelsIt() {
        WaterView near = above(0);
        WaterView far = above(5000);
        Picture calm = studio.shoot(far);
        sail();
        Picture wake = studio.shoot(near);
        assertTrue(Studio.middle(wake, 0) > Studio.middle(calm, 0) + 0.05, "foam astern");
        assertEquals(calm.get(Studio.MIDDLE, 3, 0), wake.get(Studio.MIDDLE, 3, 0), 2e-3, "none abeam");
        assertEquals(0, studio.shoot(far).worstDifference(calm), 1e-6);
        assertEquals(0, studio.shoot(near).worstDifference(wake), 1e-6);
        assertEquals(0, studio.shoot(above(0)).worstDifference(wake), 1e-6);
        assertEquals(0, surface.height(2, 0));
    }

    @Test
    void theWindowFollowsTheCamera() {
        WaterView view = above(5000);
        double calm = Studio.middle(studio.shoot(view), 0);
        wakes.splash(5000, 0, 2, 1);
        surface.update(1.5);
        assertTrue(Studio.middle(studio.shoot(view), 0) > calm + 0.05, "foam");
    }

    @Test
    void aFastBowAndASplashThrowSprayAndADropDoesNot() {
        WaterView view = above(0);
        int calm = Meters.triangles(() -> studio.shoot(view));
        WakeMaker boat = sail();
        studio.shoot(view);
        assertTrue(Meters.triangles(() -> studio.shoot(view)) > calm + 500);
        boat.remove();
        surface.update(20);
        wakes.drop(0, 0);
        surface.update(20.2);
        studio.shoot(view);
        int quiet = Meters.triangles(() -> studio.shoot(view));
        assertTrue(quiet <= calm);
        wakes.splash(0, 0, 1, 0.5);
        surface.update(20.4);
        studio.shoot(view);
        assertTrue(Meters.triangles(() -> studio.shoot(view)) > quiet + 100);
    }

    /** The steepest tilt, in the right third of the picture, four seconds after a splash in the left third. */
    private double ripplesBeyond(Water water) {
        surface.set(water);
        surface.update(surface.time() + 100);
        WaterView view = above(0).setDebugView(DebugView.NORMALS);
        Picture calm = studio.shoot(view).crop(86, 0, 43, Studio.SIDE);
        wakes.setCatchUp(5).splash(-5, 0, 2, 1);
        surface.update(surface.time() + 4);
        return studio.shoot(view).crop(86, 0, 43, Studio.SIDE).worstDifference(calm);
    }

    @Test
    void ripplesCrossASunkenBarButNotADryOne() {
        float[] bar = new float[21 * 21];
        for (int i = 0; i < bar.length; i++) {
            bar[i] = i % 21 == 10 ? 3 : -5;
        }
        Water lagoon =
                Water.of(Waves.of()).withSeabed(Seabed.ofGrid(bar, 21, 21, 4).withCorner(-40, -40));
        double sunken = ripplesBeyond(lagoon.withLevel(4));
        assertTrue(sunken > 0.02, "only " + sunken);
        assertEquals(0, ripplesBeyond(lagoon), 0.1 * sunken);
    }

    @Test
    void aRiverShowsThemAboveItsMouthToo() {
        surface.set(Water.of(Waves.of())
                .withRiver(River.of(20, List.of(RiverPoint.at(-90, 2.01, 0, 20), RiverPoint.at(90, 2, 0, 20)))));
        WaterView view = above(0).setDebugView(DebugView.FOAM);
        assertEquals(0, Studio.middle(studio.shoot(view), 0));
        wakes.splash(0, 0, 2, 1);
        surface.update(0.3);
        assertTrue(Studio.middle(studio.shoot(view), 0) > 0.5);
    }

    @Test
    void sprayStaysOutOfADryVolumeAndIsNotSeenFromUnderWater() {
        wakes.splash(0, -4, 2, 1);
        surface.update(0.3);
        WaterView view = Studio.view(Studio.evenSky(1), 1, 0, 0, 60);
        assertTrue(sprayIn(view) > 0.2);
        view.scene().add(DryVolume.sphere(20));
        assertEquals(0, sprayIn(view));

        WaterView diver = Studio.view(Studio.evenSky(1), -0.5, 0, 0, 60);
        assertTrue(sprayIn(diver) > 0.05, "puffs reach below the surface");
        diver.scene().set(Effect.UNDERWATER, true);
        assertEquals(0, sprayIn(diver));
    }

    private double sprayIn(WaterView view) {
        handle.setMaterial(WaterMaterial.ocean().withSprayAmount(0));
        Picture without = studio.shoot(view);
        handle.setMaterial(WaterMaterial.ocean());
        return studio.shoot(view).worstDifference(without);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        WaterView view = above(0);
        WakeMaker boat = sail();
        studio.shoot(view);
        int framesThatAllocated = 0;
        for (int frame = 1; frame <= 20; frame++) {
            long before = Meters.allocatedBytes();
            surface.update(2 + frame / 30.0);
            boat.setPose(position.add(0.2, 0, 0), upright);
            wakes.splash(1, 2, 0.3, 0.1);
            studio.renderer.render(view);
            framesThatAllocated += Meters.allocatedBytes() > before ? 1 : 0;
        }
        // The first splash compiles its program, and the JVM makes a class's strings when it compiles that.
        assertTrue(framesThatAllocated <= 8, framesThatAllocated + " frames allocated");
    }

    @Test
    void badInputIsRefused() {
        WakeMaker boat = wakes.addHull(BOAT);
        for (Executable call : List.<Executable>of(
                () -> wakes.setSize(1),
                () -> wakes.setCatchUp(60),
                () -> wakes.splash(0, 0, 1, 2),
                () -> wakes.drop(Double.NaN, 0),
                () -> wakes.addHull(Hull.ofPoints(new float[600], 1)),
                () -> boat.setChurn(-1),
                () -> boat.setPose(new Vector3d(0, Double.NaN, 0), upright),
                () -> boat.setPose(position, new Quaterniond(0, 0, 0, 0)))) {
            assertTrue(assertThrows(IllegalArgumentException.class, call)
                    .getMessage()
                    .contains("but must be"));
        }
        assertEquals(64, wakes.size());
    }

    @AfterEach
    void removeWater() {
        handle.remove();
        assertEquals(GL_NO_ERROR, glGetError());
    }

    @AfterAll
    void close() {
        studio.close();
    }
}
