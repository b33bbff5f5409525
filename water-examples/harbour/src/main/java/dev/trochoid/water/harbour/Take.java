package dev.trochoid.water.harbour;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shot with some extras left out.
 *
 * @param shot the camera, sea and hour
 * @param without the extras that are off
 * @param screenshot where its picture goes, if it is saved
 */
public record Take(Shot shot, Set<Extra> without, @Nullable Path screenshot) {
    public boolean has(Extra extra) {
        return !without.contains(extra);
    }

    Take toggled(Extra extra) {
        Set<Extra> changed = new HashSet<>(without);
        if (!changed.remove(extra)) {
            changed.add(extra);
        }
        return new Take(shot, changed, screenshot);
    }
}
