package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;

/** A quantity at three wavelengths of light, about 650, 550 and 450 nm. Linear, never display-encoded. */
public record Rgb(double red, double green, double blue) {
    static Rgb checked(String name, double red, double green, double blue, double min, double max, String cure) {
        return new Rgb(
                Check.range(name + " (red)", red, min, max, cure),
                Check.range(name + " (green)", green, min, max, cure),
                Check.range(name + " (blue)", blue, min, max, cure));
    }
}
