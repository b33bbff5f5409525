package dev.trochoid.water.harbour;

import dev.trochoid.water.gl.view.DryVolume;
import org.joml.Vector3f;

/** An open boat whose floor lies under the waterline. Its bow points along +X. */
final class Dinghy {
    private static final int STATIONS = 7;
    private static final float PLANK = 0.07f;
    private static final int HULL = 0xf0ede2;
    private static final int INSIDE = 0xd9863c;
    private static final int FLOOR = 0xa8502a;
    private static final int TRIM = 0x1f4e79;

    private Dinghy() {}

    /**
     * A point of the hull's skin, some way inside it: {@code along} runs from stern to bow, {@code across} from -1 to
     * 1, and {@code up} from the floor to the rail.
     */
    private static Vector3f skin(float along, float across, float up, float inset) {
        float fullness = along < 0.4f ? 1 - 1.3f * square(0.4f - along) : 1 - 0.88f * square((along - 0.4f) / 0.6f);
        float halfBeam = (0.6f + 0.25f * up) * fullness - inset;
        float floor = -0.3f + inset;
        float rail = 0.36f + 0.12f * along;
        return new Vector3f(
                (2 * along - 1) * (1.75f + 0.25f * up - inset), floor + up * (rail - floor), across * halfBeam);
    }

    private static float square(float value) {
        return value * value;
    }

    static Shape shape() {
        Shape boat = new Shape();
        for (float inset : new float[] {0, PLANK}) {
            int colour = inset == 0 ? HULL : INSIDE;
            boat.bothSides(STATIONS, 1, (u, v) -> skin(u, 2 * v - 1, 0, inset), inset == 0 ? HULL : FLOOR);
            for (int side = 0; side < 2; side++) {
                float end = side;
                boat.bothSides(STATIONS, 2, (u, v) -> skin(u, 2 * end - 1, v, inset), colour)
                        .bothSides(1, 1, (u, v) -> skin(end, 2 * u - 1, v, inset), colour);
            }
        }
        for (int side = 0; side < 2; side++) {
            float end = side;
            boat.bothSides(STATIONS, 1, (u, v) -> skin(u, 2 * end - 1, 1, 0.11f * v - 0.03f), TRIM)
                    .bothSides(STATIONS, 1, (u, v) -> skin(u, 2 * end - 1, 1 - 0.14f * v, -0.03f), TRIM)
                    .bothSides(1, 1, (u, v) -> skin(end, 2 * u - 1, 1, 0.11f * v - 0.03f), TRIM);
        }
        return boat.box(-1.5f, 0.2f, 0, 0.4f, 0.04f, 1.25f, 0xc4ab86)
                .box(0.75f, 0.2f, 0, 0.28f, 0.04f, 1.15f, 0xc4ab86);
    }

    /** It ends halfway through the planks, and reaches up to the rail. */
    static DryVolume inside() {
        float[] corners = new float[3 * 4 * (STATIONS + 1)];
        for (int i = 0; i < corners.length; i++) {
            int corner = i / 3;
            int station = corner / 4;
            int up = corner / 2 % 2;
            corners[i] = skin((float) station / STATIONS, corner % 2 * 2 - 1, up, PLANK / 2)
                    .get(i % 3);
        }
        return DryVolume.hull(corners);
    }
}
