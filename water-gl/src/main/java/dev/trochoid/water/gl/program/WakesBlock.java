package dev.trochoid.water.gl.program;

import dev.trochoid.water.gl.uniform.BlockLayout;
import dev.trochoid.water.gl.uniform.Member;
import dev.trochoid.water.gl.uniform.UniformBlock;
import dev.trochoid.water.math.Check;

/** Where the texture {@code waterWakeField} lies, as {@code wakes.glsl} reads it. */
public final class WakesBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterWakes");
    private static final Member WINDOW = MEMBERS.vec4("waterWakeWindow");

    /** The block {@code WaterWakes}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    /** A block of zeros, until {@link #set}. */
    public WakesBlock() {
        super(LAYOUT);
    }

    /** Takes the texture's least corner in metres from the camera, its side in metres, and its side in texels. */
    public WakesBlock set(double cornerX, double cornerZ, double size, int texels) {
        Check.coordinate("cornerX", cornerX, "give metres from the camera");
        Check.coordinate("cornerZ", cornerZ, "give metres from the camera");
        Check.range("size", size, 1e-3, 1e9, "give the texture's side in metres");
        Check.range("texels", texels, 1, 1 << 16, "give the texture's side in texels");
        put(WINDOW, cornerX, cornerZ, 1 / size, texels / size);
        return this;
    }
}
