package dev.trochoid.water.gl.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trochoid.water.gl.view.DepthConvention;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.HostScene;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.gl.view.WaterView;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostSceneTest {
    private final WaterView view = new WaterView();
    private final HostScene scene = view.scene();

    private static void assertRefused(String name, Runnable call) {
        String message = assertThrows(IllegalArgumentException.class, call::run).getMessage();
        assertTrue(message.contains(name), message);
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 0.1, 500, -1, 1",
        "STANDARD, 0.1, Infinity, -1, 1",
        "REVERSED, 500, 0.1, 1, -1",
        "ZERO_TO_ONE, 0.1, 500, 0, 1",
        "REVERSED_ZERO_TO_ONE, Infinity, 0.1, 1, 0"
    })
    void theMirroredCameraHasItsNearPlaneOnTheWater(
            DepthConvention convention, float first, float second, double near, double far) {
        Matrix4f look = new Matrix4f().lookAt(3, 9, 12, 0, 4, 0, 0.2f, 1, 0);
        Matrix4f lens = new Matrix4f()
                .perspective(1, 1.5f, first, second, convention.name().endsWith("ZERO_TO_ONE"));
        view.setDepthConvention(convention).setOrigin(0, 100, 0).setCamera(look, lens);
        MirrorCamera mirror = new MirrorCamera().set(view, 105);
        Matrix4f toClip = new Matrix4f(mirror.projectionMatrix()).mul(mirror.viewMatrix());
        for (float rise : new float[] {-1, 0, 1, 3}) {
            Vector3f drawn = toClip.transformProject(new Vector3f(1, 5 + rise, -2));
            Vector3f image = new Matrix4f(lens).mul(look).transformProject(new Vector3f(1, 5 - rise, -2));
            assertEquals(0, Math.hypot(drawn.x - image.x, drawn.y - image.y), 1e-5);
            double share = (drawn.z - near) / (far - near);
            assertTrue(rise == 0 ? Math.abs(share) < 1e-5 : rise > 0 == share > 0 && share < 1, rise + ": " + share);
        }
    }

    @Test
    void aHullHoldsItsPointsAndEachFaceTouchesThree() {
        Random random = new Random(3);
        float[] corners = new float[3 * DryVolume.MAX_CORNERS];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (float) random.nextGaussian();
        }
        DryVolume hull = DryVolume.hull(corners);
        boolean[] onHull = new boolean[DryVolume.MAX_CORNERS];
        for (int face = 0; face < hull.faceCount(); face++) {
            Vector4d plane = hull.face(face, new Vector4d());
            int touching = 0;
            for (int i = 0; i < onHull.length; i++) {
                double outside = plane.dot(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2], 1);
                assertTrue(outside < 1e-6);
                touching += outside > -1e-6 ? 1 : 0;
                onHull[i] |= outside > -1e-6;
            }
            assertEquals(3, touching);
        }
        // Euler's formula, for a closed surface of triangles.
        assertEquals(
                2 * IntStream.range(0, onHull.length).filter(i -> onHull[i]).count() - 4, hull.faceCount());
    }

    @Test
    void theHullOfACubeHasSixFaces() {
        float[] corners = new float[24];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (i / 3 >> i % 3) & 1;
        }
        assertEquals(6, DryVolume.hull(corners).faceCount());
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        assertRefused("sizeY", () -> DryVolume.box(1, 0, 1));
        assertRefused("radius", () -> DryVolume.sphere(Double.NaN));
        assertRefused("corners", () -> DryVolume.hull(new float[13]));
        assertRefused("corners", () -> DryVolume.hull(new float[12]));
        assertRefused("corners", () -> DryVolume.hull(new float[] {0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1}));
        assertRefused("corners", () -> DryVolume.hull(new float[3 * DryVolume.MAX_CORNERS + 3]));
        DryVolume ball = DryVolume.sphere(1);
        assertRefused("orientation", () -> ball.setPose(new Vector3d(1), new Quaterniond(0, 0, 0, 0)));
        assertEquals(new Vector3d(), ball.position());
        assertRefused("metres", () -> new PointLight().setRange(0));
        assertRefused("linearColour", () -> new PointLight().setColour(new Vector3f(-1)));
        assertRefused("texture", () -> scene.setMotionTarget(-1));
        assertRefused("lightViewProjection", () -> scene.setShadowMap(3, new Matrix4f().m00(Float.NaN)));
        assertEquals(0, scene.shadowTexture());
        assertThrows(IllegalStateException.class, () -> new MirrorCamera().set(view, 0));
    }

    @Test
    void lampsAndVolumesHaveLimitsAndCountOnce() {
        for (int i = 0; i < HostScene.MAX_DRY_VOLUMES; i++) {
            DryVolume volume = DryVolume.sphere(1);
            scene.add(volume).add(volume);
        }
        assertRefused("dry volumes", () -> scene.add(DryVolume.sphere(1)));
        for (int i = 0; i < HostScene.MAX_LIGHTS; i++) {
            PointLight lamp = new PointLight();
            scene.add(lamp).add(lamp);
        }
        assertRefused("lights", () -> scene.add(new PointLight()));
        assertEquals(HostScene.MAX_LIGHTS, scene.lights().size());
        assertEquals(HostScene.MAX_DRY_VOLUMES, scene.dryVolumes().size());
    }
}
