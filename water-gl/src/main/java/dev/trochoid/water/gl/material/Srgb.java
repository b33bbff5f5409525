package dev.trochoid.water.gl.material;

import dev.trochoid.water.math.Check;

/** A colour as a colour picker gives it: encoded for an sRGB display, each channel from 0 to 1. */
public record Srgb(double red, double green, double blue) {
    /** Refuses a channel outside 0 to 1. */
    public Srgb {
        red = Check.range("red", red, 0, 1, "divide 8-bit values by 255");
        green = Check.range("green", green, 0, 1, "divide 8-bit values by 255");
        blue = Check.range("blue", blue, 0, 1, "divide 8-bit values by 255");
    }

    /** One channel as linear light. */
    public static double decode(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    String arguments() {
        return Calls.arguments(red, green, blue);
    }
}
