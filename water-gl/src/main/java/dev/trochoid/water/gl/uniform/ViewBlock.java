package dev.trochoid.water.gl.uniform;

import dev.trochoid.water.gl.view.Camera;
import dev.trochoid.water.math.Check;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** The camera, as {@code view.glsl} reads it. Shaders work in metres from the camera, along the world's axes. */
public final class ViewBlock extends UniformBlock {
    private static final BlockLayout.Builder MEMBERS = BlockLayout.named("WaterView");
    private static final Member VIEW_PROJECTION = MEMBERS.mat4("waterViewProjection");
    private static final Member FORWARD = MEMBERS.vec3("waterForward");
    private static final Member ORTHOGRAPHIC = MEMBERS.scalar("waterOrthographic");
    private static final Member FAR_DEPTH = MEMBERS.vec4("waterFarDepth");
    private static final Member PIXEL_SCALE = MEMBERS.vec4("waterPixelScale");

    /** The block {@code WaterView}. */
    public static final BlockLayout LAYOUT = MEMBERS.build();

    // Near 1, interpolating depth in floats errs by a few times 6e-8.
    private static final double FLOAT_MARGIN = 1e-6;
    // Reversed float depth has steps to spare near 0.
    private static final double REVERSED_FLOAT_MARGIN = 1e-15;

    /** Water beyond the far plane shares this last part of the far distance, so that its crests still hide in order. */
    private static final double SQUEEZED_SHARE = 0.02;

    /** A block of zeros, until {@link #set}. */
    public ViewBlock() {
        super(LAYOUT);
    }

    /**
     * Takes a camera.
     *
     * @param depthBits the size of the depth buffer, 16 to 32: water beyond the far plane is drawn just inside it
     */
    public ViewBlock set(Camera camera, int depthBits) {
        camera.requirePlaced();
        Check.range("depthBits", depthBits, 16, 32, "give the size of the depth buffer, usually 24");
        double sign = camera.isReversed() ? -1 : 1;
        double step = (camera.isZeroToOne() ? 1.0 : 2.0) / (1L << depthBits);
        double margin = depthBits == 32 && camera.farDeviceDepth() == 0
                ? REVERSED_FLOAT_MARGIN
                : Math.max(FLOAT_MARGIN, 1.25 * step);
        put(VIEW_PROJECTION, camera.viewProjection());
        put(
                FORWARD,
                camera.forward().x(),
                camera.forward().y(),
                camera.forward().z());
        put(ORTHOGRAPHIC, camera.isOrthographic() ? 1 : 0);
        put(
                PIXEL_SCALE,
                camera.pixelFootprint(0),
                camera.pixelFootprint(1) - camera.pixelFootprint(0),
                camera.width(),
                camera.height());

        // Device depths, turned by the sign so that they grow with distance.
        double far = sign * camera.farDeviceDepth();
        double beyond = camera.isOrthographic() ? 0 : Math.max(0, sign * depthAtInfinity(camera) - far);
        double band = SQUEEZED_SHARE * beyond;
        double onset = far - margin - band;
        double slope = band / (beyond + margin + band);
        put(FAR_DEPTH, slope, onset * (1 - slope), far - margin, sign);
        return this;
    }

    private static double depthAtInfinity(Camera camera) {
        Matrix4dc m = camera.preciseViewProjection();
        return (m.m02() * m.m03() + m.m12() * m.m13() + m.m22() * m.m23())
                / Vector3d.lengthSquared(m.m03(), m.m13(), m.m23());
    }
}
