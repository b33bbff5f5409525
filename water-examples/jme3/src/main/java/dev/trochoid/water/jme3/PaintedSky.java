package dev.trochoid.water.jme3;

import com.jme3.environment.util.EnvMapUtils;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.ArrayList;

/** The game's own sky, laid out as {@code SkyFactory} wants it: blue above, and sand below the horizon. */
final class PaintedSky {
    private static final int SIDE = 128;
    private static final ColorRGBA HORIZON = new ColorRGBA(0.82f, 0.88f, 0.94f, 1);
    private static final ColorRGBA ZENITH = new ColorRGBA(0.16f, 0.38f, 0.8f, 1);
    private static final ColorRGBA GROUND = new ColorRGBA(0.8f, 0.5f, 0.2f, 1);

    private PaintedSky() {}

    static TextureCubeMap paint() {
        ArrayList<ByteBuffer> faces = new ArrayList<>();
        Vector3f lookUp = new Vector3f();
        ColorRGBA colour = new ColorRGBA();
        for (int face = 0; face < 6; face++) {
            ByteBuffer texels = BufferUtils.createByteBuffer(4 * SIDE * SIDE);
            for (int i = 0; i < SIDE * SIDE; i++) {
                EnvMapUtils.getVectorFromCubemapFaceTexCoord(
                        i % SIDE, i / SIDE, SIDE, face, lookUp, EnvMapUtils.FixSeamsMethod.None);
                float up = -lookUp.y;
                colour.interpolateLocal(HORIZON, up > 0 ? ZENITH : GROUND, FastMath.pow(Math.abs(up), 0.6f));
                texels.put(colour.asBytesRGBA());
            }
            faces.add(texels.flip());
        }
        TextureCubeMap sky = new TextureCubeMap(new Image(Image.Format.RGBA8, SIDE, SIDE, 0, faces, ColorSpace.sRGB));
        sky.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return sky;
    }
}
