package dev.trochoid.water.demo.scene;

import dev.trochoid.water.demo.world.World;

/** One thing that the demo shows. Add a new one to {@link Scenes#ALL}. */
public interface Scene {
    /** What {@code --scene} takes. */
    String name();

    /** One line for {@code --list} and the panel. */
    String description();

    /** Fills a new world with water, light and actors, and places its camera. */
    void build(World world);
}
