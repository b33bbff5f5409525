package dev.trochoid.water.spectrum;

/** The tables of a sea's two wave systems. Wavenumbers are radians a metre. */
record SeaAndSwell(WaveSystem sea, WaveSystem swell) {
    /** Of the height, in m². */
    double variance() {
        return sea.variance() + swell.variance();
    }

    /** The system that holds more of the energy. */
    WaveSystem dominant() {
        return swell.variance() > sea.variance() ? swell : sea;
    }

    /** In m² for each radian a metre. */
    double density(double wavenumber) {
        return sea.density(wavenumber) + swell.density(wavenumber);
    }

    double shareBelow(double wavenumber) {
        double below = sea.variance() * sea.energyShareBelow(wavenumber)
                + swell.variance() * swell.energyShareBelow(wavenumber);
        return below == 0 ? 0 : Math.min(1, below / variance());
    }

    /** Each system's spreading, weighted by its part of the energy at this frequency. */
    double spreading(double angularFrequency, double radians) {
        double ofSea = sea.spreading(angularFrequency, radians);
        double swellDensity = swell.densityAtFrequency(angularFrequency);
        if (swellDensity == 0) {
            return ofSea;
        }
        double swellShare = swellDensity / (swellDensity + sea.densityAtFrequency(angularFrequency));
        return ofSea + swellShare * (swell.spreading(angularFrequency, radians) - ofSea);
    }
}
