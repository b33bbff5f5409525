package dev.trochoid.water.gl.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.wave.GerstnerWave;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MotionVectorsTest extends Tank {
    @Test
    void motionVectorsFollowTheWaterAndTheCamera() {
        GerstnerWave wave = GerstnerWave.ofLength(12).withSteepness(0.3).towardDegrees(20);
        setWaves(wave);
        box(new Vector3f(1, -1, -6), new Vector3f(2, 2, -5), 0, 0, 0);
        try (OffscreenTarget motion = new OffscreenTarget(context, SIDE, SIDE, TargetFormat.FLOAT.withTextures())) {
            view.setOrigin(1e6, 0, 0).scene().setMotionTarget(motion.colourName());
            aim(4, 40, 50);
            shoot();
            Vector3f[] before = new Vector3f[5];
            Vector2d[] seen = new Vector2d[before.length];
            for (int i = 0; i < before.length; i++) {
                before[i] = surface.displacement(1e6 - 0.4 * i, -4 - i, new Vector3f())
                        .add(-0.4f * i, 0, -4 - i);
                seen[i] = pixelOf(before[i].x, before[i].y, before[i].z);
            }
            surface.update(0.1);
            viewMatrix.translate(0.1f, 0, 0.05f).rotateY(0.01f);
            motion.clear(7, 7, 7, 1);
            shoot();
            Picture vectors = motion.read();
            for (int i = 0; i < before.length; i++) {
                Vector3f now = surface.displacement(1e6 - 0.4 * i, -4 - i, new Vector3f())
                        .add(-0.4f * i, 0, -4 - i);
                Vector2d moved = pixelOf(now.x, now.y, now.z).sub(seen[i]);
                assertTrue(now.distance(before[i]) > 0.1);
                assertEquals(moved.x, SIDE * at(vectors, now.x, now.y, now.z, 0), 0.1);
                assertEquals(moved.y, SIDE * at(vectors, now.x, now.y, now.z, 1), 0.1);
            }
            assertEquals(7, at(vectors, 1.5, 1.5, -5, 0));
        }
    }
}
