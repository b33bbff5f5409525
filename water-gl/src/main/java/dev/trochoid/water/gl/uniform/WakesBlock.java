package dev.trochoid.water.gl.uniform;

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
        put(WINDOW, cornerX, cornerZ, 1 / size, texels / size);
        return this;
    }
}
