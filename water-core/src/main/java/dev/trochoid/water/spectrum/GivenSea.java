package dev.trochoid.water.spectrum;

import dev.trochoid.water.math.Check;

/** A sea of a wanted significant height and peak period, which it keeps at any depth. */
record GivenSea(double height, double period) implements Source {
    static double checkHeight(double metres) {
        return Check.range("significantHeight", metres, 0, 100, "give metres from trough to crest");
    }

    static double checkPeriod(double seconds) {
        return Check.range("peakPeriod", seconds, 0.2, 100, "give seconds from crest to crest; the sea has 3 to 20");
    }

    @Override
    public FrequencyTable table(Spectrum spectrum, double depth) {
        double variance = height * height / 16;
        FrequencyTable deep = FrequencyTable.peaked(2 * Math.PI / period, WindSea.enhancement(spectrum), variance);
        return spectrum == Spectrum.TMA ? deep.shoaled(depth).withVariance(variance) : deep;
    }

    @Override
    public double windSpeed() {
        return WindSea.speedToRaise(height);
    }

    @Override
    public SeaOrigin origin() {
        return new SeaOrigin.Given(height, period);
    }

    @Override
    public String toString() {
        return "SeaState.ofHeight(" + Check.text(height) + ", " + Check.text(period) + ")";
    }
}
