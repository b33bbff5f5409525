package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;

/** Where the texture {@code waterWakeField} lies, as {@code wakes.glsl} reads it. */
public final class WakesBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterWakes");
    private static final Member WINDOW = MEMBERS.vec4("waterWakeWindow");

    private static final Member LIMITS = MEMBERS.vec4("waterWakeLimits");

    /** The block {@code WaterWakes}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** A block of zeros, until {@link #set}. */
    public WakesBlock() {
        super(LAYOUT);
    }

    /** Takes the texture's least corner from the camera, its side, the most that wakes lift, all in metres, and its texels. */
    public WakesBlock set(double cornerX, double cornerZ, double size, double reach, int texels) {
        put(LIMITS, reach, 0, 0, 0);
        put(WINDOW, cornerX, cornerZ, 1 / size, texels / size);
        return this;
    }
}
