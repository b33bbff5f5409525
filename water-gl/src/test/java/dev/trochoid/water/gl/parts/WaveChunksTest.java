package dev.trochoid.water.gl.parts;

import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.mesh.VertexAttribute;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.math.Sampling;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.NoiseWaves;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Holds {@code waves.glsl}, in a host's own vertex shader, to the Java that it mirrors. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WaveChunksTest {
    private static final WaterMesh PROBES = WaterMesh.grid(60, 60, 16, 16);
    private static final Waves MIXED = Waves.of(
            SineWave.ofLength(20).withAmplitude(0.5).towardDegrees(90),
            GerstnerWave.ofLength(60).withSteepness(0.25).towardDegrees(30).withPhase(1),
            GerstnerWave.ofLength(7).withSteepness(0.2).towardDegrees(200),
            NoiseWaves.ofSize(16).withOctaves(3).withJitter(3).withModulation(0.6));

    private final HeadlessContext context = HeadlessContext.open();
    private final OffscreenTarget target = new OffscreenTarget(context, 1, 1, TargetFormat.DISPLAY);

    @AfterAll
    void close() {
        target.close();
        context.close();
    }

    @Test
    void motionAndNormalsMatchTheQueriesInEveryUniformStyle() {
        for (UniformStyle style : UniformStyle.values()) {
            assertMatchesQueries(MIXED, style, Set.of());
        }
        assertMatchesQueries(MIXED, UniformStyle.PLAIN, Set.of(Feature.WAVE_TEXTURE));
    }

    @Test
    void theBlockHoldsItsCapacityAndTheTextureHoldsTheLimit() {
        SeaState sea = SeaState.beaufort(5);
        assertMatchesQueries(sea.asGerstner(WavesBlock.CAPACITY), UniformStyle.BLOCKS, Set.of());
        for (int count : new int[] {WavesBlock.CAPACITY + 1, 1025, Waves.MAX_COUNT}) {
            assertMatchesQueries(sea.asGerstner(count), UniformStyle.BLOCKS, Set.of(Feature.WAVE_TEXTURE));
        }
    }

    private static void assertMatchesQueries(Waves waves, UniformStyle style, Set<Feature> features) {
        WaterSurface surface = Shots.surface(waves, Shots.MONTH);
        double centreX = Shots.FAR_OUT + 0.37;
        double centreZ = -Shots.FAR_OUT;
        Camera camera = Shots.view(centreX + 5, 3, centreZ - 2, 0, 0).camera();
        probe(style, features, "0.0")
                .set(new WavesBlock().set(surface, camera), new MeshBlock().set(PROBES, centreX, centreZ, camera));
        float[] drawn = RawProgram.capture(PROBES, 6);
        float[] rest = positions(PROBES);
        for (int i = 0; i < PROBES.vertexCount(); i++) {
            double x = centreX + rest[3 * i];
            double z = centreZ + rest[3 * i + 2];
            Vector3f moved = surface.displacement(x, z, new Vector3f());
            assertEquals(0, moved.distance(drawn[6 * i], drawn[6 * i + 1], drawn[6 * i + 2]), 2e-4);
            WaterSample sample = surface.sample(x + moved.x, z + moved.z, new WaterSample());
            float apart = sample.normal().distance(drawn[6 * i + 3], drawn[6 * i + 4], drawn[6 * i + 5]);
            assertEquals(0, Math.toDegrees(apart), 0.1);
        }
    }

    @Test
    void aWaveFadesAsTheMeshCoarsensAndIsGoneAtTheNyquistLimit() {
        WaterSurface surface =
                Shots.surface(SineWave.ofLength(10).withAmplitude(1).withPhase(0.4), 0);
        Camera camera = Shots.view(0, 3, 0, 0, 0).camera();
        RawProgram program = probe(UniformStyle.BLOCKS, Set.of(), "waterMeshSpacing");
        for (double spacing : new double[] {1, 2.5, 2.9, 3.5, 4.2, 4.9, 5, 5.1, 9.5, 10, 31}) {
            WaterMesh mesh = WaterMesh.grid(40 * spacing, spacing, 40, 1);
            program.set(new WavesBlock().set(surface, camera), new MeshBlock().set(mesh, 0, 0, camera));
            float[] drawn = RawProgram.capture(mesh, 6);
            float[] rest = positions(mesh);
            double share = spacing >= 5 ? 0 : spacing <= 2.5 ? 1 : Sampling.resolvedShare(10, spacing);
            for (int i = 0; i < mesh.vertexCount(); i++) {
                assertEquals(share * Math.sin(Math.PI / 5 * rest[3 * i] + 0.4), drawn[6 * i + 1], 1e-4);
            }
        }
    }

    @Test
    void bandsCanBeScaledPointByPoint() {
        Waves swell = SineWave.ofLength(40).withAmplitude(1);
        Waves chop = Waves.of(
                SineWave.ofLength(9).withAmplitude(0.2), SineWave.ofLength(4).withAmplitude(0.1));
        Camera camera = Shots.view(0, 3, 0, 0, 0).camera();
        new RawProgram(UniformStyle.BLOCKS, Set.of())
                .stage(GL_VERTEX_SHADER, """
                        layout(location = 0) in vec3 corner;
                        out float height;
                        void main() {
                            ivec2 all = waterWaveRange();
                            int cut = waterFirstShorter(all, 10.0);
                            WaterMotion chop = waterSumWaves(ivec2(cut, all.y), corner.xz, 0.0);
                            WaterMotion swell = waterSumWaves(ivec2(all.x, cut), corner.xz, 0.0);
                            height = waterAdd(chop, swell, corner.z / 30.0).offset.y;
                        }""", "waves.glsl")
                .link("height")
                .set(new WavesBlock().set(Shots.surface(Waves.of(chop, swell), 2), camera));
        float[] drawn = RawProgram.capture(PROBES, 1);
        float[] rest = positions(PROBES);
        WaterSurface swellAlone = Shots.surface(swell, 2);
        WaterSurface chopAlone = Shots.surface(chop, 2);
        for (int i = 0; i < drawn.length; i++) {
            double x = rest[3 * i];
            double z = rest[3 * i + 2];
            assertEquals(chopAlone.height(x, z) + z / 30 * swellAlone.height(x, z), drawn[i], 2e-4);
        }
    }

    private static RawProgram probe(UniformStyle style, Set<Feature> features, String spacing) {
        String main = """
                layout(location = 0) in vec3 corner;
                out vec3 offset;
                out vec3 normal;
                void main() {
                    WaterMotion motion = waterMotion(corner.xz + waterMeshFocus.xz, SPACING);
                    offset = motion.offset;
                    normal = waterNormal(motion);
                }""".replace("SPACING", spacing);
        return new RawProgram(style, features)
                .stage(GL_VERTEX_SHADER, main, "waves.glsl", "WaterMesh.block")
                .link("offset", "normal");
    }

    private static float[] positions(WaterMesh mesh) {
        return mesh.vertices(List.of(VertexAttribute.POSITION), FloatBuffer.allocate(3 * mesh.vertexCount()))
                .array();
    }
}
