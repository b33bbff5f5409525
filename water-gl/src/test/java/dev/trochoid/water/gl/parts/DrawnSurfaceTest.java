package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.FAR_OUT;
import static dev.trochoid.water.gl.parts.Shots.HEIGHT;
import static dev.trochoid.water.gl.parts.Shots.MONTH;
import static dev.trochoid.water.gl.parts.Shots.WIDTH;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Seabed;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL30C;

/** What you float on is what you see: the renderer's float depth buffer, read back, against {@code height}. */
class DrawnSurfaceTest extends Darkroom {
    private static final double TOLERANCE = 0.005;
    private static final double RANGE = 10;

    /** With {@code -Dfigures}, every force is drawn and each error is printed, for docs/parts.md. */
    private static final boolean FIGURES = System.getProperty("figures") != null;

    private static final int[] FORCES = FIGURES ? IntStream.rangeClosed(2, 10).toArray() : new int[] {3, 9};

    private final WaterSurface surface = new WaterSurface(Water.of(Waves.of()));
    private final WaterHandle handle = renderer.add(surface, WaterMaterial.ocean());

    DrawnSurfaceTest() {
        super(WIDTH, HEIGHT, TargetFormat.FLOAT.withColour(GL30C.GL_RGBA16F));
    }

    @BeforeAll
    void drawAsAGpuWould() {
        renderer.setComputeShaders(true);
    }

    @Test
    void wavesOfTenMetresAndLongerAreDrawnWithinFiveMillimetres() {
        List<Waves> seas = List.of(
                SineWave.ofLength(10).withAmplitude(1).towardDegrees(45),
                GerstnerWave.ofLength(10).withSteepness(0.8).towardDegrees(45),
                GerstnerWave.ofLength(37).withSteepness(0.9).towardDegrees(225),
                GerstnerWave.ofLength(150).withSteepness(0.5).towardDegrees(10),
                Waves.of(
                        many(24),
                        NoiseWaves.ofSize(15).withAmplitude(0.4).withJitter(4).withModulation(0.7)),
                many(64));
        seas.forEach(this::assertDrawnWhereQueried);
    }

    @Test
    void soAreMoreThanAThousandWavesEvenAtLowQuality() {
        surface.set(Water.of(many(1025)));
        surface.update(MONTH);
        renderer.setQuality(Quality.LOW);
        try {
            assertDrawnWhereQueried(FAR_OUT, 0, 6, 0, 90, Shots.lens(25, 0.25, 500));
        } finally {
            renderer.setQuality(Quality.MEDIUM);
        }
    }

    @Test
    void anFftSeaIsDrawnWithinOnePercentOfItsHeight() {
        for (int force : FORCES) {
            assertDrawnWhereQueried(SeaState.beaufort(force).towardDegrees(40).asFft());
        }
    }

    @Test
    void overASlopingSeabedTheyAgreeAsInDeepWater() {
        // A beach 100 m long and 60 m wide that meets the level at x = 80; the last two places lie beyond its edges.
        float[] heights = new float[51 * 31];
        for (int at = 0; at < heights.length; at++) {
            heights[at] = (float) ((at % 51 - 40) / 9.0 + 0.3 * Math.sin(at / 51 / 3.0));
        }
        Seabed beach = Seabed.ofGrid(heights, 51, 31, 2).withCorner(FAR_OUT, -30);
        for (Waves waves : List.of(many(12), SeaState.beaufort(5).asFft())) {
            surface.set(Water.of(waves).withSeabed(beach));
            surface.update(MONTH);
            for (double[] place : new double[][] {{30, 3}, {58, 0}, {76, 0}, {-3, 0}, {65, 33}}) {
                assertDrawnWhereQueried(FAR_OUT + place[0], place[1], 5, 70, 65);
            }
        }
    }

    @Test
    void pausingSeekingAndBlendingKeepThemTogether() {
        Water harmonic = Water.of(many(8)).withBlend(GerstnerWave.ofLength(25).withSteepness(0.4), 100, 10);
        Water fft = Water.of(SeaState.beaufort(4).asFft())
                .withBlend(SeaState.beaufort(5).asFft(), 100, 10);
        for (Water water : List.of(harmonic, fft)) {
            surface.set(water);
            for (double seconds : new double[] {104, 104, 3, 3.02, 108.5, 500}) {
                surface.update(seconds);
                assertDrawnWhereQueried(20, 7, 3, 90, 45);
            }
        }
    }

    @Test
    void theSurfaceIsDrawnFromBelowToo() {
        surface.set(Water.of(many(8)));
        surface.update(1);
        assertDrawnWhereQueried(1e4, 0, -4, 0, -60);
    }

    @Test
    void aChosenMeshIsDrawnWhereItIsPlacedAndNowhereElse() {
        surface.set(Water.of(many(8)));
        surface.update(MONTH);
        handle.setMesh(WaterMesh.disc(30, 0.25), FAR_OUT + 4, 2);
        try {
            assertDrawnWhereQueried(FAR_OUT, 0, 4, 0, 60);
            target.clear(0, 0, 0, 1);
            renderer.render(Shots.view(FAR_OUT + 60, 5, 0, 0, 90));
            for (float depth : target.readDepth()) {
                assertEquals(1, depth);
            }
        } finally {
            handle.setEndless();
        }
        assertDrawnWhereQueried(FAR_OUT + 60, 0, 4, 0, 60);
    }

    private static Waves many(int count) {
        Random random = new Random(count);
        List<Waves> waves = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            waves.add(GerstnerWave.ofLength(10 * Math.pow(12, i / (count - 1.0)))
                    .withSteepness(0.22 / Math.sqrt(count))
                    .towardDegrees(45 + 50 * random.nextGaussian())
                    .withPhase(7 * random.nextDouble()));
        }
        return Waves.of(waves);
    }

    private void assertDrawnWhereQueried(Waves waves) {
        surface.set(Water.of(waves));
        surface.update(0);
        assertDrawnWhereQueried(3.3, 5, 7, 200, 70);
        surface.set(Water.of(waves).withLevel(1234.5));
        surface.update(MONTH);
        assertDrawnWhereQueried(FAR_OUT, -FAR_OUT, 1.5, 40, 30);
    }

    private void assertDrawnWhereQueried(double x, double z, double above, double right, double down) {
        assertDrawnWhereQueried(x, z, above, right, down, Shots.lens(60, 0.25, 500));
    }

    private void assertDrawnWhereQueried(double x, double z, double above, double right, double down, Matrix4f lens) {
        double y = surface.height(x, z) + above;
        Matrix4f turn = Shots.turned(right, down);
        WaterView view = Shots.view(x, y, z, turn, lens);
        target.clear(0, 0, 0, 1);
        renderer.render(view);
        float[] depths = target.readDepth();

        Matrix4d unproject = new Matrix4d(lens).mul(new Matrix4d(turn)).invert();
        double worst = 0;
        int counted = 0;
        for (int i = 0; i < depths.length; i += 7) {
            Vector3d at = Shots.unproject(unproject, depths, i);
            if (at.length() <= RANGE) {
                worst = Math.max(worst, Math.abs(y + at.y - surface.height(x + at.x, z + at.z)));
                counted++;
            }
        }
        assertTrue(counted > 1000, "only " + counted + " pixels are in range");
        double tolerance =
                surface.waves().fftCount() > 0 ? 0.01 * surface.waves().significantHeight() : TOLERANCE;
        if (FIGURES) {
            System.out.printf("%.1f mm of %.1f allowed%n", 1000 * worst, 1000 * tolerance);
        }
        assertEquals(0, worst, tolerance, surface.water().toString());
    }
}
