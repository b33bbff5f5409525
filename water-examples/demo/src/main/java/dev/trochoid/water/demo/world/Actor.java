package dev.trochoid.water.demo.world;

import dev.trochoid.water.WaterSurface;

/** Something solid in a scene. */
public interface Actor {
    /** Draws it as it is at the surface's last update. */
    void draw(WaterSurface surface, Painter painter);
}
