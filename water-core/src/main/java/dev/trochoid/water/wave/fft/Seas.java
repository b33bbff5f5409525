package dev.trochoid.water.wave.fft;

import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.blend.Fade;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The FFT seas on one surface at one instant. Moving in time transforms nothing: queries do that, as they need it. */
public final class Seas {
    private final List<Sea> seas = new ArrayList<>();
    private @Nullable Workshop workshop;
    private int count;

    /** Makes room for this many seas at once. Water without any costs no memory. */
    public void reserve(int most) {
        while (seas.size() < most) {
            workshop = workshop == null ? new Workshop() : workshop;
            seas.add(new Sea(workshop));
        }
    }

    /** Takes the seas of another fade. One that stays keeps its tables. */
    public void load(Fade fade) {
        count = fade.tiledTracks().size();
        for (int i = 0; i < count; i++) {
            FftWaves waves = fade.tiledTracks().get(i).layer();
            for (int other = 0; other < seas.size() && !seas.get(i).holds(waves); other++) {
                if (seas.get(other).holds(waves) && !isPlaced(other, i, fade)) {
                    Collections.swap(seas, i, other);
                }
            }
        }
        for (int i = 0; i < count; i++) {
            seas.get(i).setWaves(fade.tiledTracks().get(i).layer());
        }
    }

    private boolean isPlaced(int index, int placed, Fade fade) {
        return index < placed
                && seas.get(index).holds(fade.tiledTracks().get(index).layer());
    }

    /** Moves to a time in the fade last loaded. {@code pace} is the square root of gravity over its standard value. */
    public void advance(Fade fade, double seconds, double pace) {
        for (int i = 0; i < count; i++) {
            Fade.TiledTrack track = fade.tiledTracks().get(i);
            Sea sea = seas.get(i);
            sea.weight = track.weight(fade.progress(seconds));
            double powerRate = (track.lastPower() - track.firstPower()) * fade.progressRate(seconds);
            sea.weightRate = sea.weight > 0 ? powerRate / (2 * sea.weight) : 0;
            sea.setTime(seconds, pace);
        }
    }

    public int count() {
        return count;
    }

    public int mostGeometricCascades() {
        int most = 0;
        for (int i = 0; i < count; i++) {
            most = Math.max(most, seas.get(i).tileCount);
        }
        return most;
    }

    public FftInstant get(int index) {
        return sea(index);
    }

    Sea sea(int index) {
        return seas.get(Objects.checkIndex(index, count));
    }
}
