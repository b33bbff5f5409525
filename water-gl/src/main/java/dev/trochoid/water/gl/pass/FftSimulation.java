package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.model.Whitecaps;
import dev.trochoid.water.wave.FftCascade;
import dev.trochoid.water.wave.FftInstant;
import dev.trochoid.water.wave.FftWaves;
import dev.trochoid.water.wave.WaveInstant;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The FFT seas of one water on the GPU, and the two textures that show them. */
final class FftSimulation implements State {
    /** A sea that enters with less weight than this shows no foam yet, and has time to make its own. */
    private static final double WEIGHT_WORTH_A_REPLAY = 0.1;

    private final Device device;
    private final List<FftSea> seas = new ArrayList<>();
    private @Nullable FftField displacements;
    private @Nullable FftField slopes;

    FftSimulation(Device device) {
        this.device = device;
    }

    /** Brings the textures to the waves' time. {@code scratch} is for {@link FftSea#load}. */
    void run(WaveInstant waves, FftTransform transform, FloatBuffer scratch) {
        int count = waves.fftCount();
        displacements = fitted(displacements, FftCascade.GEOMETRY_RESOLUTION, count);
        slopes = fitted(slopes, FftCascade.SHADING_RESOLUTION, count);
        for (int i = 0; i < count; i++) {
            FftInstant instant = waves.fft(i);
            boolean entering = !findRoom(waves, i);
            FftSea sea = seas.get(i);
            if (entering) {
                sea.load(instant.waves(), scratch);
            }
            boolean replay = !entering || instant.weight() >= WEIGHT_WORTH_A_REPLAY;
            shade(sea, i, instant.seconds(), replay, transform);
            transform.run(sea, i, sea.geometricCascades(), instant.seconds(), 0, displacements);
        }
        transform.makeMipmaps(count, slopes);
        transform.makeMipmaps(count, displacements);
    }

    FftField displacements() {
        return Objects.requireNonNull(displacements);
    }

    FftField slopes() {
        return Objects.requireNonNull(slopes);
    }

    /** Foam has a history, so a long step is taken as several, on the cascades that keep it. */
    private void shade(FftSea sea, int index, double seconds, boolean replay, FftTransform transform) {
        int cascades = sea.waves().cascades().size();
        int last = sea.clock.advance(seconds) - 1;
        if (replay && Whitecaps.coverage(sea.waves().wind().speed()) > 0) {
            int foamy = Math.min(cascades, Whitecaps.CASCADES);
            for (int step = 0; step < last; step++) {
                transform.run(sea, index, foamy, sea.clock.time(step), sea.clock.elapsed(step), slopes());
            }
        }
        transform.run(sea, index, cascades, seconds, last < 0 ? 0 : sea.clock.elapsed(last), slopes());
    }

    /** Brings to an index the room that holds that sea and returns true, or else room that no other sea needs. */
    private boolean findRoom(WaveInstant waves, int index) {
        int spare = seas.size();
        for (int i = index; i < seas.size(); i++) {
            if (seas.get(i).holds(waves.fft(index).waves())) {
                Collections.swap(seas, index, i);
                return true;
            }
            spare = isNeededAfter(seas.get(i), waves, index) ? spare : i;
        }
        if (spare == seas.size()) {
            seas.add(new FftSea(device));
        }
        Collections.swap(seas, index, spare);
        return false;
    }

    private static boolean isNeededAfter(FftSea sea, WaveInstant waves, int index) {
        for (int i = index + 1; i < waves.fftCount(); i++) {
            FftWaves later = waves.fft(i).waves();
            if (sea.holds(later)) {
                return true;
            }
        }
        return false;
    }

    private FftField fitted(@Nullable FftField field, int resolution, int count) {
        if (field != null && field.hasRoomFor(count)) {
            return field;
        }
        if (field != null) {
            field.close();
        }
        return new FftField(device, resolution, count);
    }

    @Override
    public void close() {
        seas.forEach(FftSea::close);
        if (displacements != null) {
            displacements.close();
        }
        if (slopes != null) {
            slopes.close();
        }
    }
}
