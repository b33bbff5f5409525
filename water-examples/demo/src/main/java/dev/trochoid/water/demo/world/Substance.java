package dev.trochoid.water.demo.world;

/** What a shape is made of, which chooses the pattern on its finish. {@code substances.glsl} follows this order. */
public enum Substance {
    PAINT,
    /** Sand, with weed under water and grass above it. Its y must be the height above the water. */
    GROUND,
    /** Stone, overgrown below its y = 0. */
    ROCK,
    WOOD,
    /** Thin, so that the sun shines through. */
    LEAF,
    /** Shingle by the water, then turf, with bare rock where it is steep and snow where it is high. */
    HILLSIDE,
    /** Glazed squares of 20 cm, along the axes. */
    TILES,
    /** Stone slabs of 60 cm. */
    PAVING
}
