package dev.trochoid.water.gl.light;

import static dev.trochoid.water.gl.Meters.triangles;
import static dev.trochoid.water.gl.light.Studio.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.trochoid.water.gl.view.Daylight;
import dev.trochoid.water.gl.view.Sky;
import dev.trochoid.water.gl.view.WaterView;
import dev.trochoid.water.headless.Picture;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SkyTest {
    private final Studio studio = new Studio();

    @AfterAll
    void close() {
        studio.close();
    }

    private Picture skyUnder(Sky sky, double sunDegrees, double rightDegrees, double upDegrees) {
        return studio.shootSky(
                view(sky, 2, rightDegrees, -upDegrees, 20).setSun(direction(0, sunDegrees), new Vector3f(1)));
    }

    @Test
    void theClearSkyIsBlueByDayRedAtSunsetAndDarkAtNight() {
        Picture noon = skyUnder(Sky.clear(), 60, 180, 40);
        assertTrue(middle(noon, 2) > 1.5 * middle(noon, 1) && middle(noon, 1) > 1.5 * middle(noon, 0));
        Picture sunset = skyUnder(Sky.clear(), 2, 15, 1);
        assertTrue(middle(sunset, 0) > 2 * middle(sunset, 2));
        double night = middle(skyUnder(Sky.clear(), -30, 90, 40), 2);
        assertTrue(night > 0 && night < 0.1 * middle(noon, 2));
    }

    @Test
    void anOvercastSkyIsGreyAndHidesTheSun() {
        Picture deck = skyUnder(Sky.overcast(), 30, 0, 30);
        assertTrue(middle(deck, 0) < 1.5 && mean(deck, 2) < 1.4 * mean(deck, 0));
        assertEquals(
                0, new Daylight().set(Sky.overcast(), direction(0, 30)).colour().length());
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 10, 60, -30})
    void theDiscHasTheColourThatDaylightGives(double degrees) {
        Picture disc = skyUnder(Sky.clear(), degrees, degrees < 0 ? 180 : 0, Math.abs(degrees));
        Vector3fc colour =
                new Daylight().set(Sky.clear(), direction(0, degrees)).colour();
        assertEquals(colour.y() / colour.x(), middle(disc, 1) / middle(disc, 0), 0.03);
        assertEquals(colour.z() / colour.x(), middle(disc, 2) / middle(disc, 0), 0.03);
    }

    @Test
    void theLightChangesSmoothlyFromNoonToMidnight() {
        Daylight daylight = new Daylight();
        double last = daylight.set(Sky.fair(), direction(0, 90)).colour().x();
        for (double degrees = 90; degrees > -90; degrees -= 0.01) {
            double red =
                    daylight.set(Sky.fair(), direction(0, degrees)).colour().x();
            assertEquals(last, red, 0.02, "at " + degrees);
            last = red;
        }
    }

    @Test
    void stillWaterMirrorsTheSkyThatIsDrawn() {
        WaterView view =
                view(Sky.clear().withVisibility(1e6), 2, 100, -10, 20).setSun(direction(0, 40), new Vector3f());
        double sky = middle(studio.shootSky(view), 2);
        assertEquals(0.3479 * sky, middle(studio.shootStill(INK, aim(view, 100, 10, 20)), 2), 0.02 * sky);
    }

    @Test
    void theSkyIsBakedOnlyWhenItChanges() {
        WaterView view = view(Sky.fair(), 2, 0, 0, 60).setSun(direction(0, 30), new Vector3f(1));
        assertTrue(triangles(() -> studio.shootSky(view)) > 10);
        view.setOrigin(500, 20, 0).setSky(Sky.fair().withCloudSeed(0));
        assertEquals(1, triangles(() -> studio.shootSky(view)));
        view.setSun(direction(0, 31), new Vector3f(1));
        assertTrue(triangles(() -> studio.shootSky(view)) > 10);
    }

    @Test
    void noTileOfAnEarlierSkyIsLeftInAnyView() {
        WaterView view = view(Sky.clear(), 2, 0, -90, 170);
        for (int shot = 0; shot < 12; shot++) {
            studio.shootSky(aim(view.setSky(Sky.clear()), 0, -90, 179));
            aim(view.setSky(Sky.clear().withBrightness(0)), 77 * shot, 20 - 9 * shot, 5 + 11 * (shot * 5 % 12));
            assertEquals(0, mean(studio.shootSky(view), 2), "shot " + shot);
        }
    }

    @Test
    void theHostsCubeMapIsReflectedByDirectionAndReadAnewEachFrame() {
        int cube = cubeMap(1, 2, 3, 4, 5, 6);
        WaterView view = view(Sky.cubeMap(cube).withVisibility(1e6), 2, 0, 30, 10);
        double[] greys = {6, 1, 5, 2};
        for (int quarter = 0; quarter < 4; quarter++) {
            aim(view, 90 * quarter, 30, 10);
            assertEquals(greys[quarter], middle(studio.shootStill(INK, view), 0) / 0.0597, 0.03);
            assertEquals(greys[quarter], middle(studio.shootSky(view), 0), 0.01);
        }
        paint(cube, 0.5f);
        assertEquals(0.5, middle(studio.shootStill(INK, view), 0) / 0.0597, 0.01);
        view.setSky(Sky.displayEncodedCubeMap(cube).withBrightness(2));
        assertEquals(2 * 0.21404, middle(studio.shootSky(view), 0), 0.001);
    }
}
