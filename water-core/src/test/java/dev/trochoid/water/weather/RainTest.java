package dev.trochoid.water.weather;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RainTest {
    @Test
    void aDownpourSoaksAndFillsInTheStatedTimes() {
        Rain rain = new Rain().setIntensity(1).update(7.5);
        assertEquals(0.5, rain.wetness(), 1e-12);
        assertEquals(1, rain.update(15).wetness());
        assertEquals(0.25, rain.update(30).puddleLevel(), 1e-12);
        assertEquals(0.5, rain.update(3600).puddleLevel());
    }

    @Test
    void drizzleSoaksSlowlyAndLeavesSmallPuddles() {
        Rain rain = new Rain().setIntensity(0.1).update(15);
        assertEquals(0.1, rain.wetness(), 1e-12);
        assertEquals(1, rain.update(3600).wetness());
        assertEquals(0.05, rain.puddleLevel(), 1e-12);
    }

    @Test
    void dripsStopFirstThenSurfacesDryThenPuddlesGo() {
        Rain rain = new Rain().setIntensity(1).update(1000).setIntensity(0);
        assertEquals(0, rain.update(1011).runoff());
        assertEquals(0.5, rain.update(1060).wetness(), 1e-12);
        assertEquals(0, rain.update(1121).wetness());
        assertFalse(rain.update(1299).isDry());
        assertTrue(rain.update(1301).isDry());
    }

    @Test
    void theFrameRateChangesNothing() {
        Rain leap = shower(0.1);
        for (double rate : new double[] {20, 144}) {
            Rain stepped = shower(rate);
            assertEquals(leap.wetness(), stepped.wetness(), 1e-9);
            assertEquals(leap.puddleLevel(), stepped.puddleLevel(), 1e-9);
            assertEquals(leap.driftZ(), stepped.driftZ(), 1e-9);
        }
    }

    private static Rain shower(double framesASecond) {
        Rain rain = new Rain().setWind(3, 70);
        for (int frame = 1; frame <= 60 * framesASecond; frame++) {
            rain.setIntensity(frame <= 40 * framesASecond ? 0.6 : 0).update(frame / framesASecond);
        }
        return rain;
    }

    @Test
    void aJumpBackKeepsTheLevelsAndTheyMoveOnFromThere() {
        Rain rain = new Rain().update(1e6).setIntensity(1).update(1e6 + 3).update(0);
        assertEquals(0.2, rain.wetness(), 1e-9);
        assertEquals(0.4, rain.update(3).wetness(), 1e-9);
    }

    @Test
    void aTurningWindSlantsTheDropsAndLeavesTheAirWhereItWas() {
        Rain rain = new Rain().setWind(4, 0).update(1e6).setWind(2, 90).update(1e6 + 1);
        assertEquals(4e6, rain.driftX(), 20);
        assertEquals(2, rain.driftZ(), 1e-4);
        assertTrue(rain.velocity(new Vector3f()).equals(new Vector3f(0, -8, 2), 1e-4f));
        assertEquals(
                new Vector3f(3, -8, -4), rain.setWind(new Vector3f(3, 9, -4)).velocity(new Vector3f()));
    }

    @Test
    void drainageIsAValueThatSetsThePace() {
        Drainage quick =
                Drainage.standard().withWetting(2, 4).withPuddles(10, 20).withPuddleLimit(1);
        assertEquals(
                quick,
                Drainage.standard().withPuddleLimit(1).withPuddles(10, 20).withWetting(2, 4));
        assertNotEquals(quick, quick.withPuddleLimit(0.9));
        Rain rain = new Rain().setDrainage(quick).setIntensity(1).update(1);
        assertEquals(0.5, rain.wetness(), 1e-12);
        assertEquals(0.1, rain.puddleLevel(), 1e-12);
        assertEquals(0.25, rain.setIntensity(0).update(2).wetness(), 1e-12);
        assertEquals(0.05, rain.puddleLevel(), 1e-12);
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        Rain rain = new Rain().setIntensity(0.5).setWind(2, 0).update(3);
        for (Executable bad : List.<Executable>of(
                () -> rain.setIntensity(50),
                () -> rain.setWetness(-0.1),
                () -> rain.setPuddleLevel(Double.NaN),
                () -> rain.setRunoff(2),
                () -> rain.setWind(-1, 0),
                () -> rain.setWind(9, Double.NaN),
                () -> rain.update(Double.POSITIVE_INFINITY),
                () -> Drainage.standard().withWetting(0, 1),
                () -> Drainage.standard().withPuddleLimit(2))) {
            assertThrows(IllegalArgumentException.class, bad);
        }
        assertEquals(0.5, rain.intensity());
        assertEquals(2, rain.windSpeed(), 1e-4);
        assertEquals(3, rain.time());
        assertEquals(0.1, rain.wetness(), 1e-12);
    }
}
