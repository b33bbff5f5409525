package dev.trochoid.water.gl.parts;

import static dev.trochoid.water.gl.parts.RainSwatch.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.trochoid.water.gl.Meters;
import dev.trochoid.water.gl.WaterHandle;
import dev.trochoid.water.gl.WaterRenderer;
import dev.trochoid.water.gl.material.WaterMaterial;
import dev.trochoid.water.gl.uniform.RainBlock;
import dev.trochoid.water.gl.view.DebugView;
import dev.trochoid.water.gl.view.Quality;
import dev.trochoid.water.gl.view.Shelter;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import dev.trochoid.water.wave.Waves;
import dev.trochoid.water.weather.Rain;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The renderer's rain: rings on its waters, and streaks in the air. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RainOnWaterTest {
    private static final float METRES = 0.8f;

    private final RainSwatch swatch = new RainSwatch();
    private final WaterRenderer renderer = WaterRenderer.create();
    private final WaterView view = new WaterView().setSky(Sky.clear());
    private final WaterHandle lake = renderer.add(Shots.surface(Waves.of(), 0), WaterMaterial.lake());
    private final Shelter shelter = new Shelter(64, 256);

    @BeforeEach
    void reset() {
        swatch.reset();
        renderer.setQuality(Quality.LOW);
        lake.setMaterial(WaterMaterial.lake());
        view.scene().setAll(false);
        swatch.buildShelter(shelter.aim(new Rain(), 0, 0, 0));
        view.rain().setShelter(shelter, swatch.shelterMap).setRingTexture(0);
    }

    @AfterEach
    void noGlError() {
        assertEquals(GL_NO_ERROR, glGetError());
    }

    @AfterAll
    void close() {
        renderer.close();
        swatch.close();
    }

    /** The water's normals from straight above a point, framed as a swatch of ground is. */
    private Picture normals(Rain rain, double x, double z) {
        view.setCamera(Shots.turned(0, 90), new Matrix4f().orthoSymmetric(METRES, METRES, 0.1f, 10));
        view.setOrigin(x, 2, z).setDebugView(DebugView.NORMALS).rain().set(rain);
        swatch.target.clear(0, 0, 0, 1);
        renderer.render(view);
        return swatch.target.read();
    }

    /** The streaks over black, looking along -Z. */
    private Picture streaks(Rain rain, double x, float storedDepth) {
        view.setCamera(new Matrix4f(), new Matrix4f().perspective(0.4f, 1, 0.1f, 100));
        view.setOrigin(x, 2, 0).setDebugView(DebugView.NONE).rain().set(rain);
        swatch.target.clear(0, 0, 0, storedDepth);
        renderer.renderRain(view);
        return swatch.target.read();
    }

    @Test
    void theWaterHasTheSameRingsAsAPuddleAlsoFarOutAndLate() {
        Rain rain = steady(1, Shots.MONTH + 0.4);
        swatch.origin.set(Shots.FAR_OUT + 7.3, 0, 2.9);
        swatch.centre.zero();
        Picture puddle =
                swatch.draw("result.rgb = 0.5 + 0.5 * normalize(face + waterRainRings(place).tilt)", rain, UP, METRES);
        Picture water = normals(rain, swatch.origin.x, swatch.origin.z);
        assertTrue(largest(water, 0) > 0.55);
        assertEquals(0, puddle.worstDifference(water), 0.01);
    }

    @Test
    void theComputePathDrawsTheSameRings() {
        view.setCamera(Shots.turned(0, 40), new Matrix4f().perspective(0.2f, 1, 0.1f, 100));
        view.setOrigin(0, 2, 0).setDebugView(DebugView.NONE);
        Picture[] pictures = new Picture[3];
        for (int i = 0; i < pictures.length; i++) {
            renderer.setComputeShaders(i > 0);
            view.rain().set(steady(1, i < 2 ? 0.4 : 0.6));
            swatch.target.clear(0, 0, 0, 1);
            renderer.render(view);
            pictures[i] = swatch.target.read();
        }
        assertTrue(pictures[0].meanDifference(pictures[1]) < 0.1 * pictures[1].meanDifference(pictures[2]));
    }

    @Test
    void paintedWaterHasItsRingsInTheSamePlaces() {
        Rain rain = steady(1, 0.4);
        Picture slopes = normals(rain, 0, 0);
        lake.setMaterial(WaterMaterial.stylized());
        Picture calm = normals(new Rain(), 0, 0);
        Picture ringed = normals(rain, 0, 0);
        int painted = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (ringed.get(x, y, 0) > calm.get(x, y, 0) + 0.02) {
                    assertTrue(slopes.get(x, y, 1) < 0.9999);
                    painted++;
                }
            }
        }
        assertTrue(painted > 100, painted + " pixels");
    }

    @Test
    void waterIsSmoothUnderARoofAndOnceTheRainHasStopped() {
        Picture calm = normals(new Rain(), 0, 0);
        assertEquals(0, calm.worstDifference(normals(steady(1, 0).setIntensity(0), 0, 0)));
        swatch.buildShelter(shelter, slab(0, 3, 0, 4));
        assertEquals(0, calm.worstDifference(normals(steady(1, 0), 0, 0)), 1e-6);
        assertTrue(calm.worstDifference(normals(steady(1, 0), 5, 0)) > 0.05);
    }

    @Test
    void aHostsOwnRingTextureTakesThePlaceOfTheGeneratedOne() {
        int noDiscs = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, noDiscs);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_FLOAT, new float[4]);
        glBindTexture(GL_TEXTURE_2D, swatch.shelterMap);
        view.rain().setRingTexture(noDiscs);
        assertEquals(0, normals(new Rain(), 0, 0).worstDifference(normals(steady(1, 0), 0, 0)), 1e-6);
        glDeleteTextures(noDiscs);
        assertThrows(IllegalArgumentException.class, () -> normals(steady(1, 0), 0, 0));
    }

    @Test
    void streaksGrowWithTheRainAndLeaveTheDepthAlone() {
        assertEquals(0, largest(streaks(new Rain().setWetness(1), 0, 1), 1));
        double light = mean(streaks(steady(0.25, 0), 0, 1), 1);
        assertEquals(4, mean(streaks(steady(1, 0), 0, 1), 1) / light, 1.5);
        for (float depth : swatch.target.readDepth()) {
            assertEquals(1, depth);
        }
        assertEquals(0, largest(streaks(steady(1, 0), 0, 0.1f), 1), "behind a wall");
    }

    @Test
    void streaksFallAndSlantWithTheWind() {
        Picture before = streaks(steady(1, 0).setWind(8, 0), 0, 1);
        Picture after = streaks(steady(1, 0).setWind(8, 0).update(0.003), 0, 1);
        assertTrue(offBy(before, before, 2, -2) < 0.5 * offBy(before, before, 2, 2), "they lie at 45 degrees");
        assertTrue(offBy(before, after, 1, -1) < 0.7 * offBy(before, after, -1, 1), "and move down and downwind");
    }

    private static double offBy(Picture first, Picture second, int right, int up) {
        int side = SIDE - 8;
        return first.crop(4, 4, side, side).meanDifference(second.crop(4 + right, 4 + up, side, side));
    }

    @Test
    void noStreakFallsUnderWater() {
        streaks(steady(1, 0), 0, 1);
        swatch.target.clear(0, 0, 0, 1);
        renderer.renderRain(view.setOrigin(0, -1, 0));
        assertEquals(0, largest(swatch.target.read(), 1));
    }

    @Test
    void noStreakFallsUnderARoof() {
        swatch.buildShelter(shelter, slab(0, 12, 0, 60));
        assertEquals(0, largest(streaks(steady(1, 0), 0, 1), 1));
    }

    @Test
    void streaksAreTheSameFarOutAndLateAndDoNotJumpWhenTheClockWraps() {
        Picture home = streaks(steady(1, -1e-5), 0, 1);
        Picture away = streaks(steady(1, Shots.MONTH + 1e-5), Shots.FAR_OUT, 1);
        assertEquals(0, home.meanDifference(away) / mean(home, 1), 0.02);
    }

    @Test
    void weatherShelterAndBlockAllocateNothing() {
        Rain rain = new Rain();
        RainBlock block = new RainBlock();
        long[] bytes = new long[5];
        for (int i = 0; i < bytes.length; i++) {
            long before = Meters.allocatedBytes();
            rain.setIntensity(0.2 * i).setWind(i, 30).update(i);
            block.set(rain, shelter.aim(rain, i, 0, 0), i, 0, 0);
            bytes[i] = Meters.allocatedBytes() - before;
        }
        assertEquals(0, Arrays.stream(bytes).skip(2).sum());
    }
}
