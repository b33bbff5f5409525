package dev.trochoid.water;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.function.Executable;

/** Assertions on how bad parameters are refused. */
public final class Refusals {
    private Refusals() {}

    /** Returns the message, which must give the parameter, its value, what is allowed and a cure. */
    public static String assertRefused(String parameter, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(parameter) && message.matches(".+ is .+ but must be .+: .+"), message);
        return message;
    }

    /** NaN, negative infinity and each of the bad values must be refused. */
    public static void assertRefusesEach(String parameter, DoubleConsumer setter, double... bad) {
        assertRefused(parameter, () -> setter.accept(Double.NaN));
        assertRefused(parameter, () -> setter.accept(Double.NEGATIVE_INFINITY));
        for (double value : bad) {
            assertRefused(parameter, () -> setter.accept(value));
        }
    }
}
