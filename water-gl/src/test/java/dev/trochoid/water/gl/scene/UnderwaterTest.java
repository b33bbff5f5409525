package dev.trochoid.water.gl.scene;

import static dev.trochoid.water.gl.light.Studio.evenSky;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.shader.Glsl;
import dev.trochoid.water.gl.shader.UniformStyle;
import dev.trochoid.water.gl.uniform.LightBlock;
import dev.trochoid.water.gl.uniform.MaterialBlock;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.gl.uniform.ViewBlock;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.Effect;
import dev.trochoid.water.gl.view.MirrorCamera;
import dev.trochoid.water.gl.view.PointLight;
import dev.trochoid.water.headless.OffscreenTarget;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Outline;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnderwaterTest extends Tank {
    @ParameterizedTest
    @ValueSource(floats = {1, 5, 20})
    void fogFollowsBeerAndLambert(float metres) {
        water.setMaterial(CLEAR.withAbsorption(0.34, 0.0565, 0.0092).withScattering(0, 0.05, 0));
        aim(-10, 0, 30);
        box(new Vector3f(-50, -50, -metres - 1), new Vector3f(50, -1, -metres), 1, 1, 1);
        Picture picture = shoot();
        double[] extinction = {0.34, 0.1065, 0.0092};
        for (int channel = 0; channel < 3; channel++) {
            double expected = Math.exp(-extinction[channel] * metres);
            assertEquals(expected, middle(picture, channel), 0.005 * expected);
        }
    }

    @Test
    void snellsWindowHasItsHalfAngle() {
        view.setSky(evenSky(1));
        aim(-2, -90 + 48, 10);
        Picture picture = shoot();
        int lit = (int) IntStream.range(0, SIDE)
                .filter(y -> picture.get(MIDDLE, y, 1) > 0.01)
                .count();
        double degrees = 48 + Math.toDegrees(Math.atan((2.0 * lit / SIDE - 1) * Math.tan(Math.toRadians(5))));
        assertEquals(48.61, degrees, 0.1);
    }

    @Test
    void beyondTheWindowTheSurfaceMirrorsTheBedWhole() {
        view.scene().set(Effect.SCREEN_REFLECTIONS, true);
        box(new Vector3f(-50, -50, -13), new Vector3f(50, 0, -12), 0.5f, 0.5f, 0.5f);
        aim(-1, 0, 60);
        assertEquals(0.5, at(shoot(), 0, 0, -6, 1), 0.01);
    }

    @Test
    void waterDarkensWithDepthAndGlowsTowardTheSun() {
        water.setMaterial(WaterMaterial.ocean());
        view.setSun(new Vector3f(0, 1, -1), new Vector3f(1)).scene().set(Effect.CAUSTICS, false);
        aim(-3, 5, 30);
        Picture shallow = shoot();
        viewMatrix.rotateY((float) Math.PI);
        assertTrue(middle(shoot(), 2) < 0.8 * middle(shallow, 2));
        aim(-23, 5, 30);
        Picture deep = shoot();
        assertTrue(middle(deep, 2) < 0.6 * middle(shallow, 2));
        assertTrue(middle(deep, 0) / middle(deep, 2) < 0.1 * middle(shallow, 0) / middle(shallow, 2));
    }

    @Test
    void shaftsStreakTheWaterButKeepItsLight() {
        setWaves(RIPPLES);
        water.setMaterial(WaterMaterial.ocean());
        view.setSun(new Vector3f(0, 1, -0.3f), new Vector3f(1));
        aim(-3, 35, 60);
        Picture streaked = shoot();
        view.scene().set(Effect.LIGHT_SHAFTS, false);
        Picture even = shoot();
        double light = all(even, 2).getAverage();
        assertEquals(light, all(streaked, 2).getAverage(), 0.1 * light);
        assertTrue(streaked.worstDifference(even) > 0.05 * light);
    }

    @Test
    void aCameraBesideAPondAndBelowItsLevelIsDry() {
        water.setMaterial(DYE);
        surface.set(Water.of(CALM).withOutline(Outline.circle(0, 10, 5)));
        background.set(1, 0, 1);
        aim(-1, 0, 60);
        assertEquals(1, all(shoot(), 0).getMin());
        viewMatrix.translate(0, 0, -10);
        assertEquals(0, middle(shoot(), 0), 1e-3);
    }

    @Test
    void dryVolumesCutTheSurfaceAway() {
        water.setMaterial(DYE);
        floor(1);
        aim(10, 90, 60);
        Quaterniond turn = new Quaterniond().rotateY(Math.PI / 4);
        float[] wedge = {-1, -2, -1, 1, -2, -1, -1, -2, 1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -0.5f, 0, -0.5f};
        view.setOrigin(1e6, 0, 0)
                .scene()
                .add(DryVolume.box(3, 4, 1).setPose(new Vector3d(1e6 - 3, 0, 0), turn))
                .add(DryVolume.sphere(1).setPose(new Vector3d(1e6, 0.6, 0), turn))
                .add(DryVolume.hull(wedge).setPose(new Vector3d(1e6 + 3, 0, 0), new Quaterniond()));
        Picture picture = shoot();
        for (double[] dry : new double[][] {{-2.2, -0.8}, {0.7, 0}, {2.8, -0.1}, {3.6, -0.8}}) {
            assertEquals(1, at(picture, dry[0], 0, dry[1], 0), 1e-6, Arrays.toString(dry));
        }
        for (double[] wet : new double[][] {{-2.2, 0.8}, {0.9, 0}, {3.3, 0.2}}) {
            assertEquals(0, at(picture, wet[0], 0, wet[1], 0), 1e-6, Arrays.toString(wet));
        }
    }

    @Test
    void fromASubmarineOnlyTheWaterOutsideFogsAndOverlapsCountOnce() {
        water.setMaterial(CLEAR.withAbsorption(0.3, 0.3, 0.3));
        aim(-10, 0, 30);
        box(new Vector3f(-50, -50, -11), new Vector3f(50, -1, -10), 1, 1, 1);
        view.scene()
                .add(DryVolume.sphere(1).setPose(new Vector3d(0, -10, -7), new Quaterniond()))
                .add(DryVolume.sphere(2).setPose(new Vector3d(0, -10, -2), new Quaterniond()))
                .add(DryVolume.box(2, 2, 6).setPose(new Vector3d(0, -10, 0), new Quaterniond()));
        assertEquals(Math.exp(-0.3 * 4), middle(shoot(), 1), 1e-3);
    }

    @Test
    void fromTheBottomOfAnOpenBoatTheSkyIsClear() {
        water.setMaterial(DYE);
        background.set(1, 0, 1);
        aim(-1, -80, 60);
        view.scene().add(DryVolume.box(4, 4, 4));
        assertEquals(1, all(shoot(), 0).getMin(), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-2, 3})
    void theChunkForTransparentObjectsFogsAsTheRendererDoes(double height) {
        WaterMaterial material = WaterMaterial.coastal().withGlitter(0).withCrestGlow(0);
        water.setMaterial(material);
        view.setSun(new Vector3f(1, 1, 0), new Vector3f(1)).scene().set(Effect.DEPTH_DIMMING, true);
        view.scene().set(Effect.CAUSTICS, false);
        floor(4);
        aim(height, height < 0 ? 30 : 85, 20);
        Picture expected = shoot();
        int program = program(Glsl.chunks(UniformStyle.BLOCKS, Set.of(), "underwater.glsl") + """
                uniform vec3 colour;
                uniform float eye;
                in vec3 position;
                out vec4 result;
                void main() { result = vec4(waterSubmerge(colour, position - vec3(0, eye, 0), -eye, vec3(0)), 1); }
                """);
        List<UniformBlock> blocks = List.of(
                new ViewBlock().set(view.camera(), 32),
                new LightBlock().set(view, false),
                new MaterialBlock().set(material));
        for (int i = 0; i < blocks.size(); i++) {
            glUniformBlockBinding(
                    program,
                    glGetUniformBlockIndex(program, blocks.get(i).layout().name()),
                    i);
            glBindBufferBase(GL_UNIFORM_BUFFER, i, glGenBuffers());
            glBufferData(GL_UNIFORM_BUFFER, blocks.get(i).bytes(), GL_STREAM_DRAW);
        }
        glUseProgram(program);
        glUniform1f(glGetUniformLocation(program, "eye"), (float) height);
        Picture fogged = shoot(() -> {
            glClear(GL_DEPTH_BUFFER_BIT);
            drawBoxes(program, toClip());
        });
        for (int channel = 0; channel < 3; channel++) {
            assertEquals(1, middle(fogged, channel) / middle(expected, channel), 0.03, "channel " + channel);
        }
    }

    @Test
    void aFrameWithEveryEffectAllocatesNothing() {
        setWaves(CHOP);
        view.setSun(new Vector3f(0, 1, 0), new Vector3f(1));
        view.scene().setAll(true).add(new PointLight()).add(DryVolume.box(1, 1, 1));
        aim(surface.height(0, 0), 0, 60);
        view.setOrigin(0, 0, 0).setCamera(viewMatrix, projection);
        MirrorCamera mirror = new MirrorCamera();
        try (OffscreenTarget motion = new OffscreenTarget(context, 16, 16, TargetFormat.FLOAT.withTextures());
                OffscreenTarget target = new OffscreenTarget(context, 16, 16, format)) {
            view.scene().setMotionTarget(motion.colourName());
            target.clear(0, 0, 0, 1);
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 5 && least > 0; frame++) {
                long before = Meters.allocatedBytes();
                mirror.set(view, -1);
                renderer.render(view);
                least = Meters.allocatedBytes() - before;
            }
            assertEquals(0, least);
        }
    }
}
