package dev.trochoid.water.demo.world;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.spectrum.SeaState;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final Sea GALE = Sea.gerstner(SeaState.beaufort(8), 16);

    private final World world = new World();
    private final WaterSurface gale = new WaterSurface(Water.of(GALE.waves()));

    @Test
    void aNewSeaBlendsInWhileTimeRuns() {
        world.setRunning(true);
        world.setSea(GALE);
        assertEquals(0, world.surface().height(3, 4), 1e-6);
        world.advance(2);
        gale.update(2);
        assertEquals(gale.height(3, 4), world.surface().height(3, 4));
    }

    @Test
    void aNewSeaShowsAtOnceWhilePaused() {
        world.setSea(GALE).advance(2);
        assertEquals(gale.height(3, 4), world.surface().height(3, 4));
    }

    @Test
    void theCameraFliesWhereItLooks() {
        FlyCamera camera = world.camera().at(0, 0, 0).toward(30, 20);
        camera.move(5, 0, 0);
        assertEquals(0, seenFrom(camera).distance(0, 0, -5), 1e-5);
        camera.at(0, 0, 0).move(0, 2, 0);
        assertEquals(0, seenFrom(camera).distance(2, 0, 0), 1e-5);
        camera.at(0, 0, 0).toward(90, 0).move(1, 0, 3);
        assertEquals(0, camera.position().distance(new Vector3d(0, 3, 1)), 1e-6);
    }

    @Test
    void theCameraNeverTipsOver() {
        world.camera().turn(0, 500);
        assertEquals(90, world.camera().bearing().elevation(), 0.2);
    }

    /** The way that the camera has come from the origin, along its own axes. */
    private static Vector3f seenFrom(FlyCamera camera) {
        return camera.rotation(new Matrix4f()).transformDirection(new Vector3f().set(camera.position()));
    }
}
