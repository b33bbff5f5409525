package dev.trochoid.water.gl.pass;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The waters that one body stands for in the frame under way; see {@link Companies}. */
final class Company {
    /** Equal for bodies whose waters differ only in place. */
    int kind;

    /** The body's own water when its kind was found. */
    @Nullable
    Water sorted;

    private final List<Water> waters = new ArrayList<>();
    private @Nullable WaterSurface nearest;
    private double least;

    void disband() {
        waters.clear();
        nearest = null;
        least = Double.POSITIVE_INFINITY;
    }

    /** A water that is out of view joins too, infinitely far off, so that turning the camera uploads nothing. */
    void join(WaterSurface surface, double distance) {
        waters.add(surface.water());
        if (distance < least) {
            least = distance;
            nearest = surface;
        }
    }

    boolean isSeen() {
        return nearest != null;
    }

    @Nullable
    WaterSurface nearest() {
        return nearest;
    }

    List<Water> waters() {
        return waters;
    }
}
