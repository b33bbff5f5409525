package dev.trochoid.water.demo.prop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.demo.world.Painter;
import dev.trochoid.water.demo.world.Shape;
import dev.trochoid.water.wave.GerstnerWave;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BuoyTest {
    @Test
    void aBallFollowsTheTrochoidAndLeansWithIt() {
        double k = 2 * Math.PI / 40;
        double steepness = 0.3;
        WaterSurface surface = new WaterSurface(
                Water.of(GerstnerWave.ofLength(40).withSteepness(steepness).towardDegrees(90)));
        Buoy buoy = new Buoy(BuoyModel.mooringBall(), 5, 7);
        for (double t = 0; t < 6; t += 0.37) {
            surface.update(t);
            Matrix4d pose = poseOf(buoy, surface);
            double angle = k * 7 - Math.sqrt(9.81 * k) * t;
            assertEquals(5, pose.m30(), 1e-3);
            assertEquals(steepness / k * Math.sin(angle), pose.m31(), 3e-3);
            assertEquals(7 + steepness / k * Math.cos(angle), pose.m32(), 1e-3);
            double slope = steepness * Math.cos(angle) / (1 - steepness * Math.sin(angle));
            assertEquals(-slope, pose.m12() / pose.m11(), 5e-3);
        }
    }

    @Test
    void everyTriangleOfAModelFacesTheWayOfItsNormals() {
        int stride = 3 * Shape.ATTRIBUTES;
        for (BuoyModel model :
                List.of(BuoyModel.port(), BuoyModel.starboard(), BuoyModel.cardinal(), BuoyModel.mooringBall())) {
            FloatBuffer data = model.shape().vertices();
            for (int i = 0; i < data.limit(); i += 3 * stride) {
                Vector3f a = triple(data, i);
                Vector3f facing = triple(data, i + stride)
                        .sub(a)
                        .cross(triple(data, i + 2 * stride).sub(a));
                assertEquals(1, triple(data, i + 3).length(), 1e-3);
                assertTrue(facing.dot(triple(data, i + 3)) > -1e-7);
            }
        }
    }

    private static Vector3f triple(FloatBuffer data, int index) {
        return new Vector3f(data.get(index), data.get(index + 1), data.get(index + 2));
    }

    private static Matrix4d poseOf(Buoy buoy, WaterSurface surface) {
        Matrix4d seen = new Matrix4d();
        buoy.draw(surface, new Painter() {
            @Override
            public void draw(Shape shape, Matrix4dc pose) {
                seen.set(pose);
            }

            @Override
            public void label(String text, double x, double y, double z) {}
        });
        return seen;
    }
}
