package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.HEIGHT;
import static dev.trochoid.water.gl.parts.Shots.WIDTH;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT16;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Faults that users of other water renderers have seen in their pictures. */
class PictureFaultsTest extends Darkroom {
    private static final Waves SEA = SeaState.beaufort(4).asGerstner(12);

    private final WaterSurface surface = Shots.surface(SEA, 12);

    PictureFaultsTest() {
        super(WIDTH, HEIGHT, TargetFormat.DISPLAY);
        renderer.add(surface, WaterMaterial.ocean());
    }

    @Test
    void noBackgroundShowsBelowTheHorizonWhereGridsSnap() {
        for (double x : new double[] {7.999997, 8, -8, 6000}) {
            Matrix4f turn = Shots.turned(x, 0).translate((float) -x, -3, (float) x);
            assertWaterUpToTheHorizon(draw(SEA, Shots.view(0, 0, 0, turn, Shots.lens(60, 0.1, 5000)), target));
        }
    }

    @Test
    void waterMeetsTheHorizonFromAnyHeightWhateverTheFarPlane() {
        try (OffscreenTarget shallow =
                new OffscreenTarget(context, WIDTH, HEIGHT, TargetFormat.DISPLAY.withDepth(GL_DEPTH_COMPONENT16))) {
            for (double height : new double[] {0.5, 70, 10_000}) {
                for (double far : new double[] {20, 5000, Double.POSITIVE_INFINITY}) {
                    // The long lens makes a pixel 1/10,000 radian.
                    Matrix4f lens = Shots.lens(far == 5000 ? 1 : 60, 0.1, far);
                    WaterView view = Shots.view(123, height, 45, Shots.turned(height, 0), lens);
                    assertWaterUpToTheHorizon(draw(height < 1 ? Waves.of() : SEA, view, far < 100 ? shallow : target));
                }
            }
        }
    }

    private static void assertWaterUpToTheHorizon(Picture picture) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                assertEquals(y >= HEIGHT / 2, isBackground(picture, x, y), x + ", " + y);
            }
        }
    }

    @Test
    void waterFillsEveryViewThatLooksDown() {
        List<Matrix4f> lenses = List.of(
                Shots.lens(150, 0.1, 50),
                Shots.lens(0.5, 0.1, 50),
                new Matrix4f().setOrthoSymmetric(4, 2, 0.1f, 100),
                new Matrix4f().setOrtho(9000, 20_000, -300, 5000, 0.1f, 100),
                new Matrix4f().setFrustum(0.2f, 0.3f, -0.4f, -0.3f, 0.1f, 100));
        for (Matrix4f lens : lenses) {
            Picture picture = draw(SEA, Shots.view(-777, 20, 1e5, Shots.turned(33, 90), lens), target);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                assertFalse(isBackground(picture, i % WIDTH, i / WIDTH), lens::toString);
            }
        }
    }

    @Test
    void theFarPlaneChangesNoCrestBeyondIt() {
        Waves swell = GerstnerWave.ofLength(40).withSteepness(0.4).towardDegrees(80);
        for (double right : new double[] {0, 180}) {
            Matrix4f turn = Shots.turned(right, 1);
            Picture whole = draw(swell, Shots.view(0, 4, 0, turn, Shots.lens(20, 0.5, 1e5)), target);
            Picture cut = draw(swell, Shots.view(0, 4, 0, turn, Shots.lens(20, 0.5, 30)), target);
            assertEquals(0, whole.meanDifference(cut), 2e-4);
        }
    }

    @Test
    void shiftingTheOriginTenKilometresChangesNothing() {
        Matrix4f lens = Shots.lens(60, 0.1, 5000);
        Waves foamy = Waves.of(SEA, SeaState.beaufort(7).asFft());
        Picture before = draw(foamy, Shots.view(0, 0, 0, new Matrix4f().translate(-10_002, -4, 3), lens), target);
        Picture after = draw(foamy, Shots.view(10_000, 0, 0, new Matrix4f().translate(-2, -4, 3), lens), target);
        assertEquals(0, before.worstDifference(after), 1.5 / 255);
    }

    @Test
    void nothingPopsAsTheCameraCrossesEverySnappingLine() {
        // At 1024 m the grids of eleven levels snap at once.
        Picture before = draw(SEA, Shots.view(1024 - 1e-6, 3, 512 - 1e-6, 45, 15), target);
        Picture after = draw(SEA, Shots.view(1024 + 1e-6, 3, 512 + 1e-6, 45, 15), target);
        assertEquals(0, before.meanDifference(after), 2e-5);
    }

    @Test
    void lookingStraightUpFromJustAboveTheSurfaceShowsNoWater() {
        surface.set(Water.of(SEA));
        double height = surface.height(10_000, 0);
        for (double above : new double[] {0.05, -0.05}) {
            Matrix4f lens = Shots.lens(60, 0.01, 100);
            Picture picture = draw(SEA, Shots.view(10_000, height + above, 0, Shots.turned(0, -90), lens), target);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                assertEquals(above > 0, isBackground(picture, i % WIDTH, i / WIDTH));
            }
        }
    }

    private Picture draw(Waves waves, WaterView view, OffscreenTarget into) {
        surface.set(Water.of(waves));
        into.clear(1, 0, 1, 1);
        renderer.render(view);
        return into.read();
    }

    private static boolean isBackground(Picture picture, int x, int y) {
        return picture.get(x, y, 0) == 1 && picture.get(x, y, 1) == 0 && picture.get(x, y, 2) == 1;
    }
}
