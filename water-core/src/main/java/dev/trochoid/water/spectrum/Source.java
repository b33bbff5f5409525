package dev.trochoid.water.spectrum;

/** What a sea was described by. Its {@code toString} is the Java that makes it. */
sealed interface Source permits WindSea, GivenSea, MeasuredSea {
    FrequencyTable table(Spectrum spectrum, double depth);

    /** In m/s at 10 m. */
    double windSpeed();

    SeaOrigin origin();
}
