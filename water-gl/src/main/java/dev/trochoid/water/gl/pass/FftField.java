package dev.trochoid.water.gl.pass;

import dev.trochoid.water.gl.device.Device;
import dev.trochoid.water.gl.device.Format;
import dev.trochoid.water.gl.device.Sampler;
import dev.trochoid.water.gl.device.Target;
import dev.trochoid.water.gl.device.Texture;
import dev.trochoid.water.gl.device.TextureSpec;
import dev.trochoid.water.gl.uniform.FftBlock;
import dev.trochoid.water.wave.FftCascade;

/** One of the two array textures that the simulation fills: the displacements, or the slopes. */
final class FftField implements State {
    final Texture texture;
    final int resolution;

    private final Target[] layers;

    FftField(Device device, int resolution, int seas) {
        this.resolution = resolution;
        layers = new Target[FftBlock.layer(seas, 0)];
        texture = device.texture(TextureSpec.array(Format.RGBA16F, resolution, resolution, layers.length)
                .withLevels(FftBlock.MIP_LEVELS)
                .withSampler(Sampler.LINEAR_REPEAT));
        for (int i = 0; i < layers.length; i++) {
            layers[i] = device.target(texture.image(0, i));
        }
    }

    boolean isGeometry() {
        return resolution == FftCascade.GEOMETRY_RESOLUTION;
    }

    int highestMode() {
        return isGeometry() ? FftCascade.HIGHEST_GEOMETRIC_MODE : FftCascade.HIGHEST_MODE;
    }

    /** The rows of a cascade's spectrum that are not all zero. */
    int rowsInBand() {
        return 2 * highestMode() + 1;
    }

    boolean hasRoomFor(int seas) {
        return layers.length >= FftBlock.layer(seas, 0);
    }

    Target layer(int index) {
        return layers[index];
    }

    @Override
    public void close() {
        for (Target layer : layers) {
            layer.close();
        }
        texture.close();
    }
}
