package dev.trochoid.water.gl.view;

import dev.trochoid.water.weather.Rain;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rain that one view sees on its waters and in its air. What is set is kept, and read anew at each render. */
public final class RainView {
    private @Nullable Rain rain;
    private @Nullable Shelter shelter;
    private int shelterTexture;
    private int ringTexture;

    RainView() {}

    /** Sets the rain, or null, the default, for none. */
    public RainView set(@Nullable Rain rain) {
        this.rain = rain;
        return this;
    }

    /**
     * Keeps rings and streaks from under roofs.
     *
     * @param depthTexture the name of a {@code GL_TEXTURE_2D} of a depth format, drawn through the shelter's camera so
     *     that it holds 0 at the near plane and 1 at the far
     */
    public RainView setShelter(Shelter shelter, int depthTexture) {
        Objects.requireNonNull(shelter, "shelter");
        shelterTexture = Checks.texture("depthTexture", depthTexture);
        this.shelter = shelter;
        return this;
    }

    /** Lets the rain fall everywhere, as it does by default. */
    public RainView clearShelter() {
        shelter = null;
        shelterTexture = 0;
        return this;
    }

    /** Names a {@code GL_TEXTURE_2D} with the channels of {@code RainTexture.RINGS}; 0, the default, is that one. */
    public RainView setRingTexture(int texture) {
        ringTexture = Checks.textureOrNone("texture", texture);
        return this;
    }

    /** The rain, or null. */
    public @Nullable Rain rain() {
        return rain;
    }

    /** How hard it rains, from 0 to 1; 0 without a rain. */
    public double intensity() {
        return rain == null ? 0 : rain.intensity();
    }

    /** The shelter's camera, or null. */
    public @Nullable Shelter shelter() {
        return shelter;
    }

    /** The shelter's depth texture, or 0. */
    public int shelterTexture() {
        return shelterTexture;
    }

    /** The host's ring texture, or 0. */
    public int ringTexture() {
        return ringTexture;
    }
}
