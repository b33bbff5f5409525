package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.HEIGHT;
import static dev.trochoid.water.gl.parts.Shots.WIDTH;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.StylizedCaustics;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.material.WaterTexture;
import dev.trochoid.water.gl.mesh.EndlessMesh;
import dev.trochoid.water.gl.mesh.MeshDetail;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.shader.Feature;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.MeshBlock;
import dev.trochoid.water.gl.uniform.StylizedBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.uniform.WavesBlock;
import dev.trochoid.water.gl.uniform.WindBlock;
import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.grid.GridPlan;
import dev.trochoid.water.headless.HeadlessContext;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.spectrum.SeaState;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.Waves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Does what docs/parts.md says, with the very shaders that it prints. */
class ManualTest {
    @Test
    void itsShadersDrawALitSeaInEveryUniformStyle() throws IOException {
        List<String> shaders = Pattern.compile("(?s)```glsl(.*?)```")
                .matcher(Files.readString(Path.of("../docs/parts.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        try (HeadlessContext context = HeadlessContext.open();
                OffscreenTarget target = new OffscreenTarget(context, WIDTH, HEIGHT, TargetFormat.DISPLAY)) {
            Picture picture = draw(shaders, UniformStyle.BLOCKS, target);
            assertEquals(0, picture.get(WIDTH / 2, HEIGHT - 1, 2), "the sky is left to the host");
            assertTrue(picture.get(WIDTH - 1, 0, 2) > 1.5 * picture.get(WIDTH - 1, 0, 0), "deep water is blue");
            assertTrue(meanRed(picture, 105) > 1.5 * meanRed(picture, 0), "far water mirrors the pale horizon");
            assertEquals(0, picture.worstDifference(draw(shaders, UniformStyle.PLAIN, target)), 1.5 / 255);
            assertEquals(
                    0, picture.worstDifference(draw(shaders, UniformStyle.MATERIAL_PARAMETERS, target)), 1.5 / 255);
        }
    }

    @Test
    void stylisedWaterFromPartsIsTheRenderers() {
        WaterSurface surface = Shots.surface(SeaState.beaufort(4).asGerstner(8), 3);
        Stylized style =
                Stylized.standard().withCaustics(StylizedCaustics.standard().withSpeed(0.3));
        WaterView view = Shots.view(0, 6, 30, 0, 15);
        Camera camera = view.camera();
        try (HeadlessContext context = HeadlessContext.open();
                OffscreenTarget target = new OffscreenTarget(context, WIDTH, HEIGHT, TargetFormat.DISPLAY);
                WaterRenderer renderer = WaterRenderer.create()) {
            renderer.add(surface, WaterMaterial.stylized(style));
            target.clear(0, 0, 0, 1);
            renderer.render(view);
            Picture expected = target.read();

            EndlessMesh mesh = new EndlessMesh().setDetail(MeshDetail.LOW).update(surface, camera);
            new RawProgram(UniformStyle.BLOCKS, Set.of(Feature.STYLE_CAUSTICS))
                    .stage(GL_VERTEX_SHADER, "", "stylized.vert")
                    .stage(GL_FRAGMENT_SHADER, "", "stylized.frag")
                    .link()
                    .set(
                            new ViewBlock().set(camera, 24),
                            new WavesBlock().set(surface, camera),
                            new MeshBlock().set(mesh),
                            new WindBlock().set(surface, camera),
                            new LightBlock().set(view, true),
                            new StylizedBlock().set(style, surface, camera))
                    .set(WaterTexture.STYLIZED_NORMALS, 1, "waterStyleFirstNormals", "waterStyleSecondNormals")
                    .set(WaterTexture.STYLIZED_NET, 2, "waterStyleLace", "waterStyleCausticNet");
            target.clear(0, 0, 0, 1);
            glEnable(GL_DEPTH_TEST);
            RawProgram.draw(mesh);
            assertEquals(0, expected.meanDifference(target.read()), 0.2 / 255);
        }
    }

    private static double meanRed(Picture picture, int row) {
        double sum = 0;
        for (int x = WIDTH / 2; x < WIDTH; x++) {
            sum += picture.get(x, row, 0);
        }
        return sum / (WIDTH / 2.0);
    }

    private static Picture draw(List<String> shaders, UniformStyle style, OffscreenTarget target) {
        Waves waves = Waves.of(
                GerstnerWave.ofLength(9).withSteepness(0.1),
                GerstnerWave.ofLength(5).withSteepness(0.1).towardDegrees(60));
        WaterMesh mesh = WaterMesh.grid(GridPlan.covering(200, waves));
        WaterView view = Shots.view(0, 6, 30, 0, 15);
        new RawProgram(style, Set.of())
                .stage(GL_VERTEX_SHADER, shaders.get(0), "surface/vertex.glsl", "WaterMesh.block")
                .stage(GL_FRAGMENT_SHADER, shaders.get(1), "surface/pixel.glsl", "light.glsl", "view.glsl")
                .link()
                .set(
                        new ViewBlock().set(view.camera(), 24),
                        new WavesBlock().set(Shots.surface(waves, 1), view.camera()),
                        new MeshBlock().set(mesh, 0, 0, view.camera()),
                        new WindBlock().set(Shots.surface(waves, 1), view.camera()),
                        new LightBlock().set(view, true),
                        new MaterialBlock().set(WaterMaterial.ocean()));
        target.clear(0, 0, 0, 1);
        glEnable(GL_DEPTH_TEST);
        RawProgram.draw(mesh);
        return target.read();
    }

    @Test
    void theWorkOfAFrameAllocatesNothing() {
        SeaState sea = SeaState.beaufort(5);
        WaterSurface surface = Shots.surface(Waves.of(sea.asGerstner(300), sea.asFft()), 0);
        Camera camera = Shots.view(0, 6, 30, 0, 15).camera();
        ViewBlock view = new ViewBlock();
        WavesBlock waves = new WavesBlock();
        MeshBlock block = new MeshBlock();
        EndlessMesh mesh = new EndlessMesh();
        float[] values = new float[16];
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            surface.update(frame);
            long before = Meters.allocatedBytes();
            view.set(camera, 24).get(view.layout().members().get(0), values);
            waves.set(surface, camera).texels();
            block.set(mesh.update(surface, camera));
            least = Math.min(least, Meters.allocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
