package dev.trochoid.water.harbour;

/** What a game adds to the plain water. Each is on unless {@code --without} names it, and a key turns it over. */
public enum Extra {
    /** The water takes the engine's shadow map. The engine's own shadows stay either way. */
    SHADOWS('H'),
    /** The engine draws a planar reflection. Without it the water mirrors the screen. */
    MIRROR('M'),
    /** The dinghy has a dry volume. */
    DRY('Y'),
    /** The waves feel the ground. */
    SEABED('B'),
    /** The water takes the engine's point lights. */
    LAMPS('L'),
    /** Transparent models are fogged under water. */
    FOG('F'),
    /** The water itself, with all of the above. */
    WATER('X');

    private final char key;

    Extra(char key) {
        this.key = key;
    }

    char key() {
        return key;
    }
}
