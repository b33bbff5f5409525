package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import dev.trochoid.water.weather.Rain;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The orthographic camera that looks along the rain. The host draws its roofs through it into a depth texture, as for
 * a shadow map, and what they hide stays dry. Nothing here allocates after construction.
 */
public final class Shelter {
    private final double size;
    private final int texels;
    private final Vector3f velocity = new Vector3f();
    private final Vector3d eye = new Vector3d();
    private final Matrix4d rotation = new Matrix4d();
    private final Matrix4d scratch = new Matrix4d();

    /**
     * A camera that looks straight down on the world's origin, until it is {@linkplain #aim aimed}.
     *
     * @param size the side of the cube that it sees, from 1 to 10,000 m; all beside that cube stands in the rain
     * @param texels the side of the depth texture, from 2 to 16,384. The soft edge of a dry patch is two to three
     *     texels wide, so 0.1 to 0.25 m a texel looks right.
     */
    public Shelter(double size, int texels) {
        this.size = Check.range("size", size, 1, 10_000, "give the metres that the depth map spans, such as 48");
        this.texels = Check.range("texels", texels, 2, 16_384, "give the side of the depth map, such as 256");
        aim(new Rain(), 0, 0, 0);
    }

    /**
     * Turns the camera along the rain and centres it on a world point, within ±10³⁰ m, to the nearest texel so that edges do not crawl
     * as it follows a player. Draw the map again afterwards.
     */
    public Shelter aim(Rain rain, double x, double y, double z) {
        String cure = "give the world position of the map's centre in metres";
        eye.set(Check.coordinate("x", x, cure), Check.coordinate("y", y, cure), Check.coordinate("z", z, cure));
        rain.velocity(velocity);
        rotation.setLookAlong(velocity.x, velocity.y, velocity.z, 0, 0, -1);
        rotation.transformDirection(eye).div(texelSize()).round().mul(texelSize());
        rotation.transpose(scratch).transformDirection(eye.add(0, 0, size / 2));
        return this;
    }

    /** Writes the view matrix for a host whose (0, 0, 0) is at a world position, and returns {@code dest}. */
    public Matrix4f viewMatrix(double originX, double originY, double originZ, Matrix4f dest) {
        return dest.set(rotation.translate(originX - eye.x, originY - eye.y, originZ - eye.z, scratch));
    }

    /** Writes the projection, for GL's default depth: near 0, far {@link #size}, and as wide and high. */
    public Matrix4f projectionMatrix(Matrix4f dest) {
        return dest.setOrthoSymmetric((float) size, (float) size, 0, (float) size);
    }

    /** The side of the cube that the camera sees, in metres. */
    public double size() {
        return size;
    }

    /** The side of the depth texture. */
    public int texels() {
        return texels;
    }

    /** Metres that a texel spans. */
    public double texelSize() {
        return size / texels;
    }
}
