package dev.trochoid.water.math;

import static dev.trochoid.water.Refusals.assertRefused;
import static dev.trochoid.water.Refusals.assertRefusesEach;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class CheckTest {
    @Test
    void aRefusalNamesParameterValueRangeAndCure() {
        assertEquals(
                "depth is -0.25 but must be from 0.01 to 10000: give metres",
                assertRefused("depth", () -> Check.range("depth", -0.25, 0.01, 1e4, "give metres")));
    }

    @Test
    void rangesIncludeTheirEndsAndNothingElse() {
        assertEquals(1, Check.range("x", 1.0, 1, 2, "cure"));
        assertEquals(2, Check.range("x", 2, 1, 2, "cure"));
        assertRefusesEach("x", x -> Check.range("x", x, 1, 2, "cure"), Math.nextDown(1.0), Math.nextUp(2.0));
        assertRefusesEach("x", x -> Check.positive("x", x, "cure"), 0, Double.POSITIVE_INFINITY);
        assertRefusesEach("x", x -> Check.finite("x", x, "cure"), Double.POSITIVE_INFINITY);
    }

    @Test
    void negativeZeroBecomesZero() {
        assertEquals(0.0, Check.range("x", -0.0, 0, 1, "cure"));
        assertEquals(0.0, Check.finite("x", -0.0, "cure"));
        assertEquals(0.0, Check.degrees("x", -720));
    }

    @Test
    void directionsComeIntoOneTurn() {
        assertEquals(270, Check.degrees("x", -90));
        assertEquals(30, Check.degrees("x", 750));
        assertEquals(0, Check.degrees("x", -1e-20));
    }

    @Test
    void numbersReadAsTheyWereTyped() {
        assertEquals("0.3", Check.text(0.1 + 0.2));
        assertEquals("100000", Check.text(1e5));
        assertEquals("1.0E-9", Check.text(1e-9));
        assertEquals("NaN", Check.text(Double.NaN));
    }

    @Test
    void aRangeWithNoUpperEndNamesOnlyTheLower() {
        Exception refusal = assertThrows(
                IllegalArgumentException.class, () -> Check.range("dt", -1, 0, Double.MAX_VALUE, "give seconds"));
        assertEquals("dt is -1 but must be finite and at least 0: give seconds", refusal.getMessage());
    }
}
