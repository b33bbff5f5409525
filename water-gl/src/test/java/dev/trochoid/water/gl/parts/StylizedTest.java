package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.Shots.FAR_OUT;
import static dev.trochoid.water.gl.parts.Shots.MONTH;
import static org.junit.jupiter.api.Assertions.*;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.material.Blending;
import dev.trochoid.water.gl.material.NormalMap;
import dev.trochoid.water.gl.material.Stylized;
import dev.trochoid.water.gl.material.StylizedCaustics;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.mesh.WaterMesh;
import dev.trochoid.water.gl.view.DryVolume;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.headless.TargetFormat;
import dev.trochoid.water.place.Current;
import dev.trochoid.water.wave.GerstnerWave;
import dev.trochoid.water.wave.SineWave;
import dev.trochoid.water.wave.Waves;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Looks at stylised water through a parallel lens, where each pixel has a closed form in linear light. */
class StylizedTest extends Darkroom {
    private static final int SIDE = 64;
    private static final double PIXEL = 0.125;
    private static final float BACKGROUND = 0.25f;
    private static final NormalMap LEVEL = NormalMap.ofTile(1).withStrength(0);

    /** Red where deep and green where shallow, and nothing else. */
    private static final Stylized BARE = Stylized.standard()
            .withDeepColour(1, 0, 0)
            .withShallowColour(0, 1, 0)
            .withNormalMaps(LEVEL, LEVEL)
            .withGlints(0)
            .withCrestFoam(0);

    private final WaterSurface surface = new WaterSurface(Water.of(Waves.of()));
    private final WaterHandle handle = renderer.add(surface, WaterMaterial.stylized());
    private float clearedDepth;

    StylizedTest() {
        super(SIDE, SIDE, TargetFormat.FLOAT);
    }

    @BeforeEach
    void calm() {
        surface.set(Water.of(Waves.of()));
        surface.update(MONTH);
        handle.setEndless();
        clearedDepth = 1;
    }

    @Test
    void fresnelMixesTheColoursByItsPowerFromAboveAndBelow() {
        for (double down : new double[] {90, 30, -30}) {
            double share = Math.pow(1 - Math.sin(Math.toRadians(Math.abs(down))), 1.5);
            assertColour(draw(BARE.withFresnelPower(1.5), view(down)), 1 - share, share, 0);
        }
        // sRGB (0.078, 0.667, 1) in linear light.
        assertColour(draw(BARE.withDeepColour(0.078, 0.667, 1), view(90)), 0.0069, 0.402, 1);
    }

    @Test
    void aDryVolumeKeepsItOut() {
        WaterView view = view(90);
        Vector3d below = new Vector3d(view.camera().x(), 0, view.camera().z());
        view.scene().add(DryVolume.sphere(1).setPose(below, new Quaterniond()));
        Picture picture = draw(BARE, view);
        assertEquals(BACKGROUND, picture.get(SIDE / 2 + 7, SIDE / 2, 0));
        assertEquals(1, picture.get(SIDE / 2 + 8, SIDE / 2, 0), 0.01);
    }

    @Test
    void blendingFogAndDepthWriteDoAsTheySay() {
        Stylized alpha = BARE.withBlending(Blending.ALPHA).withOpacity(0.6);
        Stylized additive = alpha.withBlending(Blending.ADDITIVE).withDepthWrite(false);
        assertColour(draw(alpha, view(90)), 0.7, 0.1, 0.1);
        assertEquals(0.5, target.readDepth()[0], 1e-4);
        assertColour(draw(additive, view(90)), 0.85, 0.25, 0.25);
        assertEquals(1, target.readDepth()[0]);
        WaterView foggy = view(90).setFog(new Vector3f(0, 0, 1), Math.log(2) / 10);
        assertColour(draw(BARE, foggy), 0.5, 0, 0.5);
        assertColour(draw(additive, foggy), 0.55, 0.25, 0.25);
    }

    @Test
    void eachNormalMapScrollsAtItsOwnSpeedAndVertexWeightsScaleIt() {
        NormalMap east = NormalMap.ofTile(3.3).withSpeed(2 * PIXEL).withStrength(2);
        NormalMap south =
                NormalMap.ofTile(7.1).towardDegrees(90).withSpeed(3 * PIXEL).withStrength(2);
        for (boolean first : new boolean[] {true, false}) {
            Stylized style = BARE.withFresnelPower(0.5).withNormalMaps(first ? east : LEVEL, first ? LEVEL : south);
            surface.update(MONTH);
            Picture before = draw(style, view(90));
            surface.update(MONTH + 2);
            Picture after = draw(style, view(90));
            assertTrue(before.meanDifference(after) > 0.02);
            Picture moved = after.crop(first ? 4 : 0, first ? 6 : 0, 56, 56);
            assertEquals(0, before.crop(0, 6, 56, 56).meanDifference(moved), 1e-3);
        }
        handle.setMesh(WaterMesh.grid(9, 9, 9, 9).withWeights((x, z) -> x < 0 ? 0 : 1), FAR_OUT, 0);
        Picture weighted = draw(BARE.withFresnelPower(0.5).withNormalMaps(east, south), view(90));
        assertEquals(0, green(weighted.crop(0, 0, 24, SIDE)), 0.002);
        assertTrue(green(weighted.crop(40, 0, 24, SIDE)) > 0.1);
    }

    @Test
    void onACurrentTheMapsRideIt() {
        surface.set(Water.of(Waves.of()).withCurrent(Current.uniform(4 * PIXEL / 0.1, 0)));
        Stylized style =
                BARE.withFresnelPower(0.5).withNormalMaps(NormalMap.ofTile(4).withStrength(2), LEVEL);
        Picture before = draw(style, view(90)).crop(0, 0, 56, 56);
        surface.update(MONTH + 0.1);
        Picture after = draw(style, view(90));
        assertTrue(before.meanDifference(after.crop(4, 0, 56, 56))
                < 0.6 * before.meanDifference(after.crop(0, 0, 56, 56)));
    }

    @Test
    void theTintFloatsWithTheWater() {
        surface.set(Water.of(GerstnerWave.ofLength(16).withSteepness(0.4)));
        Picture picture = draw(BARE.withShallowColour(1, 0, 0).withTint(stripes(), 5), view(90));
        for (int x = 0; x < SIDE; x++) {
            double rest = worldX(x);
            for (int step = 0; step < 30; step++) {
                rest = worldX(x) - surface.displacement(rest, 0, new Vector3f()).x;
            }
            assertEquals(stripe(rest / 5), picture.get(x, 9, 0), 0.02);
        }
    }

    @Test
    void causticsAreTheLesserOfTwoMirroredLayersWithTheirColoursSplit() {
        StylizedCaustics caustics =
                StylizedCaustics.standard().withTile(7).withColourSplit(0.05).withTexture(stripes());
        Stylized black = BARE.withDeepColour(0, 0, 0).withShallowColour(0, 0, 0).withEdgeFoam(0);
        Stylized style = black.withCaustics(caustics.withColour(1, 1, 1)).withDepthCopy(true);
        // The bed is at the surface's depth of 0.5 plus a twentieth for each metre.
        for (double depth : new double[] {0.25, 1.1}) {
            clearedDepth = (float) (0.5 + depth / 20);
            Picture picture = draw(style, view(90));
            double scroll = 0.8 * 0.1 * MONTH;
            for (int x = 0; x < SIDE; x++) {
                for (int channel : new int[] {0, 2}) {
                    double shift = (channel == 0 ? 0.05 : -0.05) - scroll;
                    double pattern = Math.min(stripe(worldX(x) / 7 + shift), stripe(-worldX(x) / 7 + shift));
                    assertEquals(2 * pattern * Math.max(0, 1 - depth), picture.get(x, 9, channel), 0.03);
                }
            }
        }
    }

    @Test
    void foamLinesShallowWaterOnlyWhereDepthIsKnownAndCapsCrests() {
        Stylized style = BARE.withShallowColour(1, 0, 0).withEdgeFoam(0.6);
        clearedDepth = 0.5f + 0.1f / 20;
        assertEquals(0, green(draw(style, view(90))));
        assertEquals(1, green(draw(style.withDepthCopy(true), view(90))), 1e-3);
        clearedDepth = 0.5f + 0.7f / 20;
        assertEquals(0, green(draw(style.withDepthCopy(true), view(90))));

        clearedDepth = 1;
        surface.set(Water.of(SineWave.ofLength(8).withAmplitude(0.5)));
        surface.update(0);
        Picture crests = draw(style.withCrestFoam(0.8), view(90));
        assertEquals(0, green(crests.crop(0, 0, SIDE / 2, SIDE)), "the trough");
        assertTrue(green(crests.crop(44, 0, 8, SIDE)) > 0.3, "the crest");
    }

    @Test
    void aLookIsAValueThatPrintsAsJavaAndRefusesNonsense() {
        Stylized style = Stylized.standard().withBlending(Blending.ALPHA).withCaustics(StylizedCaustics.standard());
        assertEquals(
                "WaterMaterial.stylized(Stylized.standard().withBlending(Blending.ALPHA)"
                        + ".withCaustics(StylizedCaustics.standard()))",
                WaterMaterial.stylized(style).toString());
        assertEquals(
                WaterMaterial.stylized(),
                WaterMaterial.stylized(Stylized.standard().withOpacity(0.8)));
        assertNotEquals(WaterMaterial.stylized(), WaterMaterial.ocean());
        assertThrows(IllegalArgumentException.class, () -> style.withDeepColour(0, 128, 255));
        assertThrows(IllegalArgumentException.class, () -> style.withFresnelPower(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> NormalMap.ofTile(0));
        assertThrows(IllegalStateException.class, () -> WaterMaterial.stylized().withRoughness(0.1));
        assertThrows(IllegalArgumentException.class, () -> draw(style.withTint(123_456, 1), view(90)));
    }

    /** From 10 m along the line of sight, which is halfway between the planes. */
    private static WaterView view(double downDegrees) {
        float width = (float) (SIDE * PIXEL);
        Matrix4f lens = new Matrix4f().setOrthoSymmetric(width, width, 0, 20);
        return Shots.view(FAR_OUT, 10 * Math.sin(Math.toRadians(downDegrees)), 0, Shots.turned(0, downDegrees), lens);
    }

    private static double worldX(int column) {
        return FAR_OUT + PIXEL * (column + 0.5 - SIDE / 2.0);
    }

    private Picture draw(Stylized style, WaterView view) {
        handle.setMaterial(WaterMaterial.stylized(style));
        target.clear(BACKGROUND, BACKGROUND, BACKGROUND, clearedDepth);
        renderer.render(view);
        return target.read();
    }

    private static void assertColour(Picture picture, double... expected) {
        for (int channel = 0; channel < 3; channel++) {
            assertEquals(expected[channel], picture.get(SIDE / 2, SIDE / 2, channel), 2e-3);
        }
    }

    private static double green(Picture picture) {
        double sum = 0;
        for (int i = 0; i < picture.width() * picture.height(); i++) {
            sum += picture.get(i % picture.width(), i / picture.width(), 1);
        }
        return sum / (picture.width() * picture.height());
    }

    private static double stripe(double u) {
        return 0.5 + 0.5 * Math.sin(2 * Math.PI * u);
    }

    private static int stripes() {
        float[] texels = new float[SIDE];
        for (int i = 0; i < SIDE; i++) {
            texels[i] = (float) stripe((i + 0.5) / SIDE);
        }
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, SIDE, 1, 0, GL_RED, GL_FLOAT, texels);
        glGenerateMipmap(GL_TEXTURE_2D);
        return texture;
    }
}
