package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.HEIGHT;
import static dev.trochoid.water.gl.parts.Shots.WIDTH;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.gl.uniform.FftTexels;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Draws the surface from its parts, with no renderer, and reads back what each pixel is told about it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SurfaceChunksTest {
    private final HeadlessContext context = HeadlessContext.open();
    private final OffscreenTarget target = new OffscreenTarget(context, WIDTH, HEIGHT, TargetFormat.FLOAT);
    private final RawProgram positions = program("vec4(point.position, 0.0)", Set.of());
    private final RawProgram slopes = program("vec4(point.normal, point.slopeVariance)", Set.of());

    @AfterAll
    void close() {
        target.close();
        context.close();
    }

    @Test
    void nearPixelsHaveTheQueriedNormal() {
        Waves plain = Waves.of(
                GerstnerWave.ofLength(60).withSteepness(0.25).towardDegrees(30),
                GerstnerWave.ofLength(11).withSteepness(0.2).towardDegrees(140),
                SineWave.ofLength(3).withAmplitude(0.04).towardDegrees(80),
                NoiseWaves.ofSize(5));
        for (Waves waves : List.of(
                plain, Waves.of(plain, NoiseWaves.ofSize(14).withJitter(2).withModulation(0.5)))) {
            WaterSurface surface = Shots.surface(waves, Shots.MONTH);
            Camera camera = Shots.view(Shots.FAR_OUT, 5, 0, 20, 65).camera();
            Picture at = draw(positions, surface, camera);
            Picture normals = draw(slopes, surface, camera);
            double worst = 0;
            for (int y = 0; y < HEIGHT; y += 3) {
                for (int x = 0; x < WIDTH; x += 3) {
                    double worldX = camera.x() + at.get(x, y, 0);
                    WaterSample sample = surface.sample(worldX, camera.z() + at.get(x, y, 2), new WaterSample());
                    float apart =
                            sample.normal().distance(normals.get(x, y, 0), normals.get(x, y, 1), normals.get(x, y, 2));
                    worst = Math.max(worst, Math.toDegrees(apart));
                }
            }
            assertEquals(0, worst, 0.5);
        }
    }

    @Test
    void slopeThatPixelsCannotShowBecomesRoughnessAndNeverAliases() {
        double amplitude = 0.05;
        double meanSquareSlope = Math.pow(2 * Math.PI * amplitude / 4, 2) / 2;
        WaterSurface surface = Shots.surface(SineWave.ofLength(4).withAmplitude(amplitude), 0.3);
        for (double pixelsAWave : new double[] {40, 9.7, 4.1, 3.3, 2.7, 1.99, 1.02, 0.49}) {
            float halfWidth = (float) (WIDTH * 2 / pixelsAWave);
            Matrix4f lens = new Matrix4f().setOrthoSymmetric(2 * halfWidth, 2 * halfWidth * HEIGHT / WIDTH, 1, 200);
            Picture picture = draw(
                    slopes,
                    surface,
                    Shots.view(0, 100, 0, Shots.turned(0, 90), lens).camera());
            double shown = 0;
            double rough = 0;
            for (int x = 0; x < WIDTH; x++) {
                shown += Math.pow(picture.get(x, 70, 0) / picture.get(x, 70, 1), 2) / WIDTH;
                rough += picture.get(x, 70, 3) / WIDTH;
            }
            assertEquals(meanSquareSlope, shown + rough, 0.04 * meanSquareSlope, pixelsAWave + " pixels a wave");
            if (pixelsAWave < 2 || pixelsAWave > 4) {
                assertEquals(0, pixelsAWave < 2 ? shown : rough, 1e-9);
            }
        }
    }

    @Test
    void fftSeasInABlendAreDrawnFromTheGridsOfTheCpu() {
        Waves next = SeaState.beaufort(6).towardDegrees(90).asFft();
        WaterSurface surface =
                new WaterSurface(Water.of(SeaState.beaufort(5).asFft()).withBlend(next, Shots.MONTH - 4, 10));
        surface.update(Shots.MONTH);
        Camera camera = Shots.view(Shots.FAR_OUT, 6, 0, 20, 80).camera();
        FftBlock seas = new FftBlock().set(surface, camera, 1);
        Set<Feature> features = Set.of(Feature.FFT_SEAS, Feature.NO_HARMONICS, Feature.NO_NOISE);
        FftTexels texels = new FftTexels();
        Picture at =
                draw(program("vec4(point.position, 0.0)", features).set(seas).set(texels, surface), surface, camera);
        Picture normals =
                draw(program("vec4(point.normal, 0.0)", features).set(seas).set(texels, surface), surface, camera);
        // Ripples only shade, so the drawn slopes hold the queried ones and more: regression finds them whole.
        double shared = 0;
        double queried = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            WaterSample sample = surface.sample(camera.x() + at.get(x, y, 0), at.get(x, y, 2), new WaterSample());
            assertEquals(
                    sample.height(), 6 + at.get(x, y, 1), 0.01 * surface.waves().significantHeight());
            shared +=
                    sample.normal().x() * normals.get(x, y, 0) + sample.normal().z() * normals.get(x, y, 2);
            queried += 1 - Math.pow(sample.normal().y(), 2);
        }
        assertEquals(1, shared / queried, 0.15);
    }

    @Test
    void weightsScaleTheWavesOfADisc() {
        WaterSurface surface =
                Shots.surface(SineWave.ofLength(12).withAmplitude(0.5).towardDegrees(70), 1);
        WaterMesh disc = WaterMesh.disc(10, 0.2).withWeights((x, z) -> 0.5 + x / 21);
        Camera camera = Shots.view(500, 25, -40, 0, 90).camera();
        program("vec4(point.position, 0.0)", Set.of(Feature.OWN_MESH))
                .set(
                        new ViewBlock().set(camera, 32),
                        new WavesBlock().set(surface, camera),
                        new MeshBlock().set(disc, 503, -41, camera));
        target.clear(0, 0, 0, 1);
        RawProgram.draw(disc);
        Picture at = target.read();
        int covered = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (at.get(x, y, 3) == 0) {
                    double east = at.get(x, y, 0) - 3;
                    assertTrue(Math.hypot(east, at.get(x, y, 2) + 1) < 10.001);
                    double height = surface.height(503 + east, -40 + at.get(x, y, 2));
                    assertEquals((0.5 + east / 21) * height, 25 + at.get(x, y, 1), 0.003);
                    covered++;
                }
            }
        }
        double pixel = camera.pixelFootprint(25);
        assertEquals(100 * Math.PI, covered * pixel * pixel, 6);
    }

    private static RawProgram program(String output, Set<Feature> features) {
        String main =
                "out vec4 colour; void main() { WaterPoint point = waterSurfacePoint(); colour = " + output + "; }";
        return new RawProgram(UniformStyle.PLAIN, features)
                .stage(GL_VERTEX_SHADER, "", "surface.vert")
                .stage(GL_FRAGMENT_SHADER, main, "surface/pixel.glsl")
                .link();
    }

    private Picture draw(RawProgram program, WaterSurface surface, Camera camera) {
        EndlessMesh mesh = new EndlessMesh().update(surface, camera);
        program.set(new ViewBlock().set(camera, 32), new WavesBlock().set(surface, camera), new MeshBlock().set(mesh));
        target.clear(0, 0, 0, 1);
        glEnable(GL_DEPTH_TEST);
        RawProgram.draw(mesh);
        return target.read();
    }
}
