package dev.trochoid.water.harbour;

import java.nio.ByteBuffer;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The game's own lights, in linear colour, and its own painted sky. */
@SuppressWarnings("ImmutableEnumChecker") // The vectors are never changed.
public enum Hour {
    DAY(new Vector3f(-0.5f, 0.78f, 0.36f), new Vector3f(0.95f, 0.88f, 0.74f), 0xcfe2f2, 0x2f6fd0, 0xffffff, 0.15f),
    NIGHT(new Vector3f(0.12f, 0.3f, -0.95f), new Vector3f(0.012f, 0.016f, 0.026f), 0x2e3c60, 0x0e1838, 0x424c6a, 0.2f),
    OVERCAST(new Vector3f(0.75f, 0.55f, 0.35f), new Vector3f(0.75f), 0xc3c9cf, 0x9aa4b0, 0x868d98, -0.3f);

    /** Texels along a side of the sky's cube. */
    public static final int SKY_SIDE = 256;

    /** The linear colour of the lamps, which burn at night. */
    public static final Vector3fc LAMPLIGHT = new Vector3f(1, 0.62f, 0.28f);

    /** Unlike any sky, so that a cube map that is read upside down shows at once. */
    private static final int UNDERFOOT = 0x8a6a42;

    private final Vector3fc towardSun;
    private final Vector3fc sun;
    private final int horizon;
    private final int zenith;
    private final int cloud;
    private final float clearness;

    Hour(Vector3f towardSun, Vector3fc sun, int horizon, int zenith, int cloud, float clearness) {
        this.towardSun = towardSun.normalize();
        this.sun = sun;
        this.horizon = horizon;
        this.zenith = zenith;
        this.cloud = cloud;
        this.clearness = clearness;
    }

    /** The unit direction to the sun or the moon. */
    public Vector3fc towardSun() {
        return towardSun;
    }

    public Vector3fc sun() {
        return sun;
    }

    /** What the sky casts on a level surface. */
    public Vector3fc ambient() {
        Vector3f sky = Colours.encoded(Colours.mix(Colours.mix(horizon, zenith, 0.75), cloud, 0.25));
        return sky.set(Math.pow(sky.x, 2.2), Math.pow(sky.y, 2.2), Math.pow(sky.z, 2.2));
    }

    /**
     * A face of the sky as display-encoded RGBA8, in GL's order and layout.
     *
     * @param sign -1 for an engine that looks the sky up by the opposite of the direction, otherwise 1
     */
    public ByteBuffer skyFace(int face, int sign) {
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * SKY_SIDE * SKY_SIDE);
        Vector3f direction = new Vector3f();
        float out = face % 2 == 0 ? 1 : -1;
        for (int row = 0; row < SKY_SIDE; row++) {
            for (int column = 0; column < SKY_SIDE; column++) {
                float s = (2f * column + 1) / SKY_SIDE - 1;
                float t = (2f * row + 1) / SKY_SIDE - 1;
                switch (face / 2) {
                    case 0 -> direction.set(out, -t, -out * s);
                    case 1 -> direction.set(s, out, out * t);
                    default -> direction.set(out * s, -t, out);
                }
                texels.putInt(sky(direction.normalize(sign)) << 8 | 255);
            }
        }
        return texels.flip();
    }

    private int sky(Vector3f direction) {
        if (direction.y < 0) {
            return Colours.mix(horizon, UNDERFOOT, -3 * direction.y - 0.3);
        }
        int clear = Colours.mix(horizon, zenith, Math.pow(direction.y, 0.55));
        float cover = -clearness;
        for (float size = 1; size > 0.1; size /= 2) {
            float scale = 0.6f / (size * (direction.y + 0.2f));
            cover += 0.5f * size * SimplexNoise.noise(scale * direction.x + 7, scale * direction.z);
        }
        int clouded = Colours.mix(clear, cloud, Math.min(2.2 * cover, 0.9) * Math.min(1, 9 * direction.y));
        double fromSun = 1 - direction.dot(towardSun);
        double disc = 2.5 * Math.exp(-9000 * fromSun) + 0.12 * Math.exp(-120 * fromSun);
        return Colours.mix(clouded, 0xffffff, clearness > 0 ? disc : 0);
    }
}
