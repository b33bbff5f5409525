package dev.trochoid.water.wave;

/** What a {@link Harmonic} does to the surface. */
public enum Role {
    /** Shapes the {@link #WAVE} harmonics: its sideways part jitters them, and its amplitude modulates them. */
    SHAPING,
    /** A sine or Gerstner wave. */
    WAVE,
    /** Adds height alone, and is not shaped. */
    NOISE,
    /**
     * Takes over from the others in the shallows of a {@link ShoreField}. It comes in from the sea at half of its
     * wavelength: the travel from the shore supplies the rest of its phase.
     */
    SHORE
}
