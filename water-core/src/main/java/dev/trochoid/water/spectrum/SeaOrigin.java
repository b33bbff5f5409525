package dev.trochoid.water.spectrum;

import java.nio.DoubleBuffer;

/** What sets the size of a {@link SeaState}: the numbers that its factory was given. */
public sealed interface SeaOrigin {
    /**
     * From {@link SeaState#wind(double)}.
     *
     * @param speed m/s at 10 m
     * @param fetch metres; infinite for a fully developed sea
     */
    record Blown(double speed, double fetch) implements SeaOrigin {}

    /**
     * From {@link SeaState#beaufort}.
     *
     * @param force 0 to 12
     * @param fetch metres; infinite for the table's own height
     */
    record Beaufort(double force, double fetch) implements SeaOrigin {}

    /**
     * From {@link SeaState#ofHeight}.
     *
     * @param significantHeight metres
     * @param peakPeriod seconds
     */
    record Given(double significantHeight, double peakPeriod) implements SeaOrigin {}

    /**
     * From {@link SeaState#measured}, in read-only views.
     *
     * @param frequenciesHz rising
     * @param squareMetresPerHz one for each frequency
     */
    record Measured(DoubleBuffer frequenciesHz, DoubleBuffer squareMetresPerHz) implements SeaOrigin {}
}
