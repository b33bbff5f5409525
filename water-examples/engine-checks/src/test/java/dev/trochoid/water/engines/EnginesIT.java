package dev.trochoid.water.engines;

import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.WaterSample;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.engines.Photo.Patch;
import dev.trochoid.water.harbour.Buildings;
import dev.trochoid.water.harbour.Director;
import dev.trochoid.water.harbour.Harbour;
import dev.trochoid.water.harbour.Hour;
import dev.trochoid.water.harbour.Island;
import dev.trochoid.water.harbour.Shot;
import java.awt.Color;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Both games show one harbour, so one set of checks serves them. Most compare a picture with one that lacks an extra. */
class EnginesIT {
    private static final List<Launch> GAMES = List.of(new Launch("libgdx", "--msaa"), new Launch("jme3", "--filters"));

    private static final String PLAIN = "shallows-shadows,mirror,dry";
    private static final Vector3fc OPEN_SAND = onBed(new Vector3f(2.5f, 0, -4));

    @BeforeAll
    static void shoot() throws Exception {
        for (Launch game : GAMES) {
            game.shoot(
                    "shallows",
                    PLAIN,
                    "shallows-water",
                    "beach",
                    "beach-seabed",
                    "motion",
                    "dive",
                    "dive-fog",
                    "waterline",
                    "night",
                    "night-lamps");
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theWaterLiesBetweenTheGamesOwnLayers(Launch game) {
        checkLayers(game.photo("shallows"));
    }

    @Test
    void soItDoesFromPartsAndInAMultisampledJmeWindow() throws Exception {
        checkLayers(new Launch("libgdx", "--parts").shoot("shallows").photo("shallows"));
        checkLayers(new Launch("jme3", "--msaa").shoot("shallows").photo("shallows"));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void eachHalfOfASplitScreenIsWhatItsCameraShowsAlone(Launch game) throws Exception {
        Photo split =
                new Launch(game.engine(), game.flag(), true).shoot("shallows").photo("shallows");
        List<Photo> alone = List.of(game.photo("dive"), game.photo("shallows"));
        int side = 60;
        for (int x = 0; x < 2 * Photo.WIDTH; x += side) {
            for (int y = 0; y + side < Photo.HEIGHT - Director.CAPTION_HEIGHT; y += side) {
                Patch expected = alone.get(x / Photo.WIDTH).rectangle(x % Photo.WIDTH, y, side, side);
                less(split.rectangle(x, y, side, side).distance(expected), 1, "the difference at " + x + ", " + y);
            }
        }
    }

    private static void checkLayers(Photo photo) {
        assertEquals(1, photo.rectangle(0, 0, 90, 50).share(c -> c.getBlue() > 200), "the game's sky");
        assertEquals(1, photo.at(Buildings.LIGHTHOUSE, 3, 2).share(EnginesIT::isRed), "the lighthouse");
        Patch sea = photo.rectangle(430, 76, 50, 10);
        assertTrue(sea.share(c -> c.getBlue() > c.getRed() + 25) > 0.9, "far water, blue with the sky's upper half");
        assertTrue(photo.rectangle(430, 130, 50, 20).spread(Color::getRed) > 3, "waves");
        Patch glass = photo.at(new Vector3f(Buildings.PANE).add(-0.8f, 0.25f, 0), 3, 1);
        assertEquals(1, glass.share(c -> c.getGreen() > c.getBlue() + 20), "glass over the water");
        assertTrue(glass.mean(Color::getBlue) > 100, "the water through the glass");
        Patch caption =
                photo.rectangle(0, Photo.HEIGHT - Director.CAPTION_HEIGHT, Photo.WIDTH, Director.CAPTION_HEIGHT);
        assertTrue(caption.share(Color.BLACK::equals) > 0.6, "the interface's panel");
        assertTrue(caption.share(c -> c.getRed() > 200) > 0.02, "its text");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void sandShowsThroughTheShallowsWithoutItsRedAndWithCaustics(Launch game) {
        Patch wet = game.photo("shallows").at(OPEN_SAND, 12, 5);
        Patch dry = game.photo("shallows-water").at(OPEN_SAND, 12, 5);
        less(wet.mean(Color::getRed), 0.75 * dry.mean(Color::getRed), "red");
        less(0.8 * wet.mean(Color::getBlue), wet.mean(Color::getGreen), "the sand's green, which deep water lacks");
        Vector3fc near = onBed(new Vector3f(0.3f, 0, 8.8f));
        less(10, game.photo("dive").at(near, 40, 8).spread(Color::getGreen), "caustics");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theEnginesShadowMapPutsOutTheCaustics(Launch game) {
        Vector3fc sun = Hour.DAY.towardSun();
        Vector3fc shadow =
                new Vector3f(Harbour.MOORING).fma(onBed(Harbour.MOORING).y() / sun.y(), sun);
        Patch with = game.photo("shallows").at(shadow, 9, 6);
        Patch without = game.photo(PLAIN).at(shadow, 9, 6);
        Patch lit = game.photo("shallows").at(OPEN_SAND, 12, 5);
        less(with.mean(Color::getGreen), 0.8 * lit.mean(Color::getGreen), "the engine's own shadow on the bed");
        less(with.spread(Color::getGreen), 0.7 * without.spread(Color::getGreen), "caustics in the dinghy's shadow");
        less(lit.distance(game.photo(PLAIN).at(OPEN_SAND, 12, 5)), 3, "the change to sunlit sand");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void thePlanarMirrorShowsTheLighthouseAndWhatTheScreenLacks(Launch game) {
        Photo photo = game.photo("shallows");
        Vector3f image = new Vector3f(Buildings.LIGHTHOUSE).add(0, 2.9f, 0).mul(1, -1, 1);
        double redness = photo.at(image, 5, 4).mean(c -> c.getRed() - c.getGreen());
        double beside = photo.at(image.add(-4, 0, 0), 5, 4).mean(c -> c.getRed() - c.getGreen());
        less(beside + 8, redness, "the lighthouse's middle band in the water");
        Vector3fc balloon = new Vector3f(Buildings.BALLOON).mul(1, -1, 1);
        less(
                photo.at(balloon, 10, 8).mean(Color::getBlue) + 3,
                game.photo(PLAIN).at(balloon, 10, 8).mean(Color::getBlue),
                "the red balloon above the screen, in place of the sky");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theDinghysFloorIsDry(Launch game) {
        Vector3fc floor = new Vector3f(Harbour.MOORING).add(0, -0.23f, 0);
        Patch inAir = game.photo("shallows-water").at(floor, 4, 3);
        less(game.photo("shallows").at(floor, 4, 3).distance(inAir), 1, "with a dry volume");
        less(4, game.photo(PLAIN).at(floor, 4, 3).distance(inAir), "without");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void wavesBreakOnTheSeabed(Launch game) {
        double surf = whiteWater(game.photo("beach"));
        less(0.02, surf, "white water");
        less(3 * whiteWater(game.photo("beach-seabed")), surf, "white water where the waves feel no bed");
    }

    /** Away from the sand, where foam would gather anyway. */
    private static double whiteWater(Photo photo) {
        return photo.rectangle(380, 125, 100, 70).share(c -> c.getRed() > 175 && c.getBlue() > 200);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void motionVectorsFollowTheQueriedVelocity(Launch game) {
        Photo photo = game.photo("motion");
        WaterSurface surface = surface(Shot.MOTION);
        WaterSample sample = new WaterSample();
        double error = 0;
        double size = 0;
        for (float x = 22; x < 30; x++) {
            for (float z = -58; z < -46; z++) {
                Vector3f now = new Vector3f(x, Harbour.height(surface, x, z), z);
                surface.sample(Harbour.ORIGIN.x() + x, Harbour.ORIGIN.z() + z, sample);
                Vector3f before = new Vector3f(now).fma((float) -Director.STEP, sample.velocity());
                Vector3f moved = photo.project(now).sub(photo.project(before)).mul(255 * Shot.MOTION_GAIN);
                Patch shown = photo.at(now, 0, 0);
                error += Math.hypot(
                        shown.mean(Color::getRed) - 127.5 - moved.x, shown.mean(Color::getGreen) - 127.5 - moved.y);
                size += Math.hypot(moved.x, moved.y);
            }
        }
        less(error, 0.25 * size, "the error");
        assertEquals(127.5, photo.rectangle(0, 0, 400, 50).mean(Color::getRed), 1, "the sky");
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aDiverSeesTransparentThingsFadeIntoTheWater(Launch game) {
        Photo fogged = game.photo("dive");
        assertEquals(1, fogged.rectangle(0, 110, 60, 30).share(c -> c.getBlue() > c.getRed() + 40), "murk");
        less(70, jellyfishContrast(game.photo("dive-fog"), 3), "a far jellyfish without the chunk");
        less(jellyfishContrast(fogged, 3), 25, "a far jellyfish");
        less(40, jellyfishContrast(fogged, 0), "a near one");
    }

    /** How far its bell is from the water beside it, summed over red, green and blue. */
    private static double jellyfishContrast(Photo photo, int index) {
        Vector3f bell = new Vector3f(Harbour.JELLYFISH.get(index)).add(0, 0.07f, 0);
        return 3 * photo.at(bell, 1, 0).distance(photo.at(bell.add(-0.55f, 0, 0), 1, 0));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theWaterlineCrossesTheLensAtTheQueriedHeight(Launch game) {
        Photo photo = game.photo("waterline");
        WaterSurface surface = surface(Shot.WATERLINE);
        for (float across : new float[] {-0.95f, 0.3f, 0.9f}) {
            Vector3f lens = photo.camera().invert().transformProject(new Vector3f(across, 0, -1));
            lens.y = Harbour.height(surface, lens.x, lens.z);
            float fourPixels = 4 * Shot.NEAR / Photo.HEIGHT;
            less(120, photo.at(lens.add(0, fourPixels, 0), 1, 0).mean(Color::getRed), "the sky above the line");
            less(photo.at(lens.add(0, -2 * fourPixels, 0), 1, 0).mean(Color::getRed), 90, "the water below it");
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theEnginesLampsGlintAtNight(Launch game) {
        Vector3fc image = new Vector3f(Buildings.LAMPS.get(0)).mul(1, -1, 1);
        double with = warmth(game.photo("night").at(image, 40, 30));
        less(0.03, with, "glints");
        less(5 * warmth(game.photo("night-lamps").at(image, 40, 30)), with, "glints without the lamps");
    }

    private static double warmth(Patch patch) {
        return patch.share(c -> c.getRed() > 80 && c.getRed() > c.getBlue() + 20);
    }

    @Test
    void rainWetsTheEnginesOwnMaterialExceptUnderARoof() throws Exception {
        Photo photo = new Launch("jme3", "--rain").shoot("shallows").photo("shallows");
        double dry = photo.rectangle(30, 165, 75, 40).mean(Color::getRed);
        double wet = photo.rectangle(195, 190, 35, 40).mean(Color::getRed);
        less(wet, 0.85 * dry, "wet stone beside the roof");
        less(photo.rectangle(270, 190, 30, 20).mean(Color::getRed), 0.92 * wet, "a puddle");
    }

    private static WaterSurface surface(Shot shot) {
        WaterSurface surface =
                new WaterSurface(Harbour.water(shot.sea().asFft()).withSeabed(Island.seabed()));
        surface.update(Director.SCREENSHOT_TIME);
        return surface;
    }

    private static Vector3fc onBed(Vector3fc place) {
        return new Vector3f(place.x(), Island.height(place.x(), place.z()), place.z());
    }

    private static boolean isRed(Color colour) {
        return colour.getRed() > 110 && colour.getGreen() < 60 && colour.getBlue() < 60;
    }

    private static void less(double smaller, double larger, String what) {
        assertTrue(smaller < larger, what + ": " + smaller + " is not below " + larger);
    }
}
