package dev.trochoid.water.gl.view;

import dev.trochoid.water.math.Check;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The checks that several parts of a view make. */
final class Checks {
    private Checks() {}

    static Vector3fc colour(Vector3fc linearColour) {
        for (int i = 0; i < 3; i++) {
            Check.range(
                    "a channel of linearColour", linearColour.get(i), 0, 1e6, "give linear light, where white is 1");
        }
        return linearColour;
    }

    static Vector3f unitTowardSun(Vector3fc towardSun, Vector3f dest) {
        double length = Check.positive(
                "the length of towardSun",
                Vector3d.length(towardSun.x(), towardSun.y(), towardSun.z()),
                "give the direction from the scene to the sun");
        return dest.set(towardSun.x() / length, towardSun.y() / length, towardSun.z() / length);
    }

    static int textureOrNone(String name, int texture) {
        return Check.range(name, texture, 0, Integer.MAX_VALUE, "give the name from glGenTextures, or 0 for none");
    }

    static int texture(String name, int texture) {
        return Check.range(name, texture, 1, Integer.MAX_VALUE, "give the name from glGenTextures");
    }
}
