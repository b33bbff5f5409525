package dev.trochoid.water.demo.rain;

/** What the courtyard is made of. {@code courtyard_stuff.glsl} knows each by its name. */
enum Stuff {
    PAVING,
    BRICK,
    STONE,
    WOOD,
    SLATE,
    COPPER,
    PAINT,
    LEAF,
    PANE
}
